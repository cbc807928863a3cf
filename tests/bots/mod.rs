//! The classic game's computer players: that their model is the game, and that they play fair.

mod coach;
mod daily;
mod puzzles;
mod reasons;
mod requests;
mod winning;

use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use cordon::testing::{
    bots::{Bot, classic::*},
    engine::{Chance, Game},
    *,
};

use crate::support::{
    continuations::midgame,
    model::play_on_both,
    players::{advised, kind, mixed, play_out, random_deal},
    table::{card, city, parse, read, table, written},
};

#[test]
fn the_model_lists_the_same_moves_as_the_entities_and_reaches_the_same_positions() {
    let mut kinds = BTreeSet::new();
    let mut outcomes = BTreeSet::new();
    for seed in 0..240 {
        let mut history = random_deal(seed).history;
        // The computer's own games go on longest, and are the ones that are won.
        if seed % 8 == 0 {
            play_on_both(&mut history, advised(Advisor::with_beam(8)));
        } else {
            play_on_both(&mut history, mixed(seed, [2, 5, 30][seed as usize / 9 % 3]));
        }
        kinds.extend(history.moves().map(kind));
        outcomes.insert(history.outcome().unwrap().name());
    }
    assert!(
        kinds.len() >= 24 && outcomes.len() == 4,
        "{kinds:?} {outcomes:?}"
    );
}

#[test]
fn reordering_the_hidden_decks_and_changing_the_seed_changes_no_advice() {
    for seed in 1..4 {
        let position = midgame(seed);
        let other = position.reshuffled(&mut Chance::new(seed + 99));
        assert_ne!(position.infection_deck(), other.infection_deck());
        for advisor in [Advisor::quick(), Advisor::strong()] {
            let [one, two] = [&position, &other]
                .map(|position| advisor.advise(&Classic::start(position).view()));
            assert!(!one.is_empty() && one == two, "{one:?} {two:?}");
        }
    }
}

#[test]
fn quick_wins_most_introductory_games_and_uses_every_ability_and_event() {
    let conditions = Conditions {
        fieldwork: Fieldwork::default(),
        roles: vec![None; 4],
        epidemics: 4,
        events: true,
    };
    let mut kinds = BTreeSet::new();
    let mut won = 0;
    for seed in 0..40 {
        let (record, tally) = play(seed, &conditions, Bot::Quick);
        won += tally.won;
        kinds.extend(record().history.moves().map(kind));
    }
    assert!(won > 20, "{won}");
    let wanted = Ruleset::base().events.iter().map(Event::name).chain([
        "redeploy",
        "store",
        "dispatch drive",
        "dispatch join",
        "give",
        "take",
        "build",
        "order",
    ]);
    wanted.for_each(|kind| assert!(kinds.contains(kind), "{kind} is not among {kinds:?}"));
}

/// Whether a pawn that could have flown anywhere lands, and drives straight on. The Medic may have
/// cubes to clear on the way.
fn lands_short(view: &View, moves: &[Move]) -> bool {
    let pawn = |trip: Trip| trip.dispatched.unwrap_or(view.active().role);
    let flown = |chosen| match chosen {
        Move::Travel(trip) => {
            let is_free = matches!(trip.by, Transport::Charter | Transport::Role(_, Some(_)));
            is_free.then(|| pawn(trip))
        }
        Move::Play(play) if play.event() == Some(Event::Airlift) => play.pawn(),
        _ => None,
    };
    moves.windows(2).any(|pair| {
        matches!(pair[1], Move::Travel(trip)
            if trip.by == Transport::Drive
                && flown(pair[0]) == Some(pawn(trip))
                && pawn(trip) != Role::Medic)
    })
}

#[test]
fn a_hint_flies_straight_to_a_city_that_quick_reaches_by_a_flight_and_a_drive() {
    let mut detours = Vec::new();
    // It happens in about one game of fifty.
    for seed in [46, 67] {
        let mut history = random_deal(seed).history;
        while history.outcome().is_none() {
            let view = history.view();
            let moves = Advisor::quick().advise(&view);
            history.play_all(&moves).unwrap();
            detours.extend(lands_short(&view, &moves).then_some(view));
        }
    }
    assert!(!detours.is_empty());
    for view in &detours {
        let moves = Advisor::strong().advise(view);
        assert!(!lands_short(view, &moves), "{moves:?}");
    }
}

fn advice(advisor: Advisor, fields: &str) -> String {
    advisor
        .advise(&table(fields).view())
        .iter()
        .map(written)
        .collect::<Vec<_>>()
        .join("; ")
}

const ONE_CARD_SHORT: &str = r#"cured: ["yellow", "black", "red"],
    players: [(role: "Scientist", hand: ["Essen", "London", "Milan"]), (role: "Researcher", hand: ["Paris"])]"#;

#[test]
fn a_win_is_taken_by_the_shortest_way() {
    for advisor in [Advisor::quick(), Advisor::strong()] {
        assert_eq!(
            advice(advisor, ONE_CARD_SHORT),
            "take Paris from Researcher; cure blue with Essen, London, Milan, Paris"
        );
    }
}

#[test]
fn a_favour_that_was_refused_is_not_needed_and_another_still_can_be() {
    let refusing = |favours: &[Favour], fields| {
        let mut refused = Favours::default();
        favours.iter().for_each(|&favour| refused.insert(favour));
        advice(
            Advisor {
                refused,
                ..Advisor::quick()
            },
            fields,
        )
    };
    let other = Seat::default().next(2);
    let paris = Favour::Card(other, card("Paris"));
    assert!(!refusing(&[paris], ONE_CARD_SHORT).contains("take"));
    let two_cards = ONE_CARD_SHORT.replace(r#"["Paris"]"#, r#"["Paris", "Madrid"]"#);
    assert!(refusing(&[paris], &two_cards).starts_with("take Madrid"));
    let dispatcher = r#"cubes: [("Lima", "yellow", 3), ("Bogotá", "yellow", 3)], cured: ["yellow"],
        players: [(role: "Dispatcher", city: "Moscow"), (role: "Medic", city: "Miami", hand: ["Airlift"])]"#;
    let airlift = Favour::Card(other, card("Airlift"));
    let without_the_event = refusing(&[airlift], dispatcher);
    assert!(without_the_event.contains("Medic") && !without_the_event.contains("Airlift"));
    assert!(!refusing(&[Favour::Pawn(other)], dispatcher).contains("Medic"));
}

#[test]
fn an_event_is_played_to_stop_a_certain_loss() {
    let mut game = table(
        r#"outbreaks: 7, cubes: [("Lima", "yellow", 3), ("Lagos", "yellow", 3)], epidemics_resolved: 1, infection_deck: [],
        players: [(role: "Scientist", hand: ["Forecast", "One Quiet Night"]), (role: "Medic")], infection_discard: ["Lima"], player_deck: ["Epidemic", "Essen"], infection_bottom: ["Milan"]"#,
    );
    game.play("end");
    while game.view().turn.number == 1 && game.outcome().is_none() {
        Advisor::strong()
            .advise(&game.view())
            .into_iter()
            .for_each(|chosen| game.0.history.play(chosen).unwrap());
    }
    assert_eq!((game.outcome(), game.view().outbreaks), (None, 7));
}

#[test]
fn cancelled_thinking_still_gives_legal_moves() {
    let mut game = Classic::start(&midgame(1));
    let cancelled = AtomicBool::new(true);
    let moves = Advisor {
        cancelled: Some(&cancelled),
        ..Advisor::strong()
    }
    .advise(&game.view());
    assert!(
        moves.last() == Some(&Move::End)
            && moves.into_iter().all(|chosen| game.play(chosen).is_ok())
    );
}
