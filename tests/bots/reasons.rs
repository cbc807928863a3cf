//! What a teammate says of its plan is true of the moves, as the rules then play them.

use super::*;

/// `done` is the journal of the moves from `before`, up to the draw.
fn is_true(reason: Reason, before: &View, done: &[Entry], moves: &[Move]) -> bool {
    let after = done.last().map_or(before, |entry| &entry.view);
    let happened = |wanted: &dyn Fn(&Entry) -> bool| done.iter().any(wanted);
    let is_in = |entry: &Entry, city| entry.view.active().city == city;
    match reason {
        Reason::Cure { city, colour, wins } => {
            let cures = |entry: &Entry| matches!(entry.what, Happening::Cured { colour: cured, .. } if cured == colour);
            happened(&|entry| cures(entry) && is_in(entry, city))
                && wins == (after.turn.outcome() == Some(Outcome::Won))
        }
        Reason::Share {
            city,
            giver,
            taker,
            held,
            needed,
        } => happened(&|entry| match entry.what {
            Happening::Shared {
                giver: from,
                taker: to,
                card,
            } => {
                let colour = card.colour(after.map()).unwrap();
                (from, to) == (giver, taker)
                    && is_in(entry, city)
                    && after.hand(taker).of_colour(after.map(), colour).len() == held
                    && after.ruleset.cure_cost(after.role(taker)) == needed
            }
            _ => false,
        }),
        Reason::Defuse {
            city,
            colour,
            chance,
            chain,
        } => {
            let risk = before.risk();
            let [calm, stormy] = [risk.calm.outbreak[city], risk.stormy.outbreak[city]];
            (before.cubes[colour][city], after.cubes[colour][city] < 3) == (3, true)
                && (chance - (calm + risk.epidemic * (stormy - calm))).abs() < 1e-9
                && Story::of_one_cube(before, city, Some(colour)).outbreaks() == chain
        }
        Reason::Treat {
            city,
            colour,
            cubes,
            left,
        } => left < cubes && [before, after].map(|view| view.cubes[colour][city]) == [cubes, left],
        Reason::Station(city) => after.stations.contains(city) && !before.stations.contains(city),
        Reason::Ability(play) => moves.contains(&Move::Play(play)),
        Reason::Position { pawn, city, near } => {
            let is_full = |(full, _)| {
                Colour::CLASSIC
                    .iter()
                    .any(|&colour| after.cubes[colour][full] == 3)
            };
            after.city(pawn) == city && near.is_none_or(is_full)
        }
        Reason::PassOn(seat, actions) => {
            (seat, actions)
                == (
                    after.turn.active.next(after.players.len()),
                    after.actions_to_pass_on(),
                )
        }
        Reason::Order => matches!(moves, [Move::Order(_)]),
        Reason::Discard => matches!(moves, [Move::Discard(_), ..]),
        Reason::Stay => {
            after.cubes == before.cubes && !moves.iter().any(|chosen| chosen.trip().is_some())
        }
        Reason::KeepEvents => moves == [Move::Continue],
        Reason::Restock {
            colour,
            left,
            cubes,
        } => [before, after].map(|view| view.supply(colour)) == [left, left + cubes],
        Reason::Asked { .. } | Reason::Over => false,
    }
}

#[test]
fn every_city_card_and_figure_of_every_reason_in_whole_games_is_true_of_the_moves() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..16 {
        let mut history = random_deal(seed).history;
        while history.outcome().is_none() {
            let start = history.view();
            let moves = Advisor::with_beam(12).advise(&start);
            let (first, mut views) = (history.moves().len(), Vec::new());
            for &chosen in &moves {
                views.push(history.view());
                history.play(chosen).unwrap();
            }
            for (made, before) in views.iter().enumerate() {
                let reason = Reason::of(&start, &moves, made, &[]);
                let journal = history.journal_after(first + made);
                let is_drawn =
                    |entry: &Entry| matches!(entry.what, Happening::Drew(_) | Happening::Turned(_));
                let done = &journal[..journal.iter().position(is_drawn).unwrap_or(journal.len())];
                assert!(
                    is_true(reason, before, done, &moves[made..]),
                    "{reason:?} of {:?}",
                    &moves[made..]
                );
                kinds.insert(std::mem::discriminant(&reason));
                let names = ["Ann", "Ben", "Cal", "Dee"].map(String::from);
                for locale in Locale::ALL {
                    let told = reason.told(&start, &names, Words::of(locale));
                    assert!(
                        !told.contains(['{', '$', '\n']) && !told.starts_with("why-"),
                        "{told}"
                    );
                }
            }
        }
    }
    assert!(kinds.len() >= 11, "{kinds:?}");
}

#[test]
fn a_recap_sums_a_turn_up_by_the_players_names() {
    let mut game = table(
        r#"cubes: [("Atlanta", "blue", 2), ("Miami", "yellow", 1)], players: [(role: "Medic"), (role: "Researcher", hand: ["Paris"])]"#,
    );
    let names = ["Ann", "Ben"].map(String::from);
    let narrator = Narrator {
        words: Words::ENGLISH,
        names: &names,
        private_hands: false,
    };
    game.play("treat blue; take Paris from Researcher; drive Miami; treat yellow");
    assert_eq!(
        narrator.recap(game.0.history.journal(), Seat::default()),
        None
    );
    assert_eq!(
        narrator
            .recap(game.play("end").0.history.journal(), Seat::default())
            .unwrap(),
        "Ann's turn: removed 3 cubes from Atlanta and Miami, took a card from Ben, ended in Miami."
    );
}

#[test]
fn a_reason_names_a_city_in_the_language_of_the_player() {
    let view = table(r#"players: [(role: "Medic", city: "Madrid"), (role: "Scientist")]"#).view();
    let moves = ["drive London", "end"].map(parse);
    for (locale, london) in [(Locale::Spanish, "Londres"), (Locale::Japanese, "ロンドン")] {
        let why = reason(&view, &moves, &[], Words::of(locale));
        assert!(why.contains(london), "{why}");
    }
}

#[test]
fn a_favour_is_explained_by_what_it_does_and_a_low_supply_by_its_figures() {
    let view = table(r#"cubes: [("Miami", "yellow", 3), ("Cairo", "black", 3)], players: [(role: "Dispatcher", hand: ["Airlift"]), (role: "Medic")]"#).view();
    let moves = [
        "play Airlift Medic to Istanbul",
        "drive Miami",
        "treat yellow",
        "end",
    ]
    .map(parse);
    let (pawn, near) = (Seat::default().next(2), Some((city("Cairo"), 1)));
    assert!(matches!(
        Reason::of(&view, &moves, 0, &[]),
        Reason::Defuse { .. }
    ));
    assert_eq!(
        Reason::for_favour(&view, &moves, 0, Favour::Pawn(pawn)),
        Reason::Position {
            pawn,
            city: city("Istanbul"),
            near
        }
    );
    let full = [
        "Atlanta", "Essen", "London", "Madrid", "Milan", "Paris", "Chicago", "New York",
    ]
    .map(|name| (name, "blue", 3));
    let view = table(&format!("cubes: {full:?}")).view();
    assert_eq!(
        Reason::of(&view, &[parse("treat blue")], 0, &[]),
        Reason::Restock {
            colour: Colour::Blue,
            left: 0,
            cubes: 1
        }
    );
}
