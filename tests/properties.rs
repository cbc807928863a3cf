//! What holds at every move of seeded random games.

use std::collections::{BTreeSet, HashSet};

use cordon::testing::{
    ability::{Kind, Pick},
    engine::{Chance, Game, History},
    *,
};

use crate::support::{
    players::{field_deal, kind, mixed, play_out, random_deal},
    table::{city, parse, world, written},
};

/// Calls `inspect` before each move of `games` games, with the move about to be made.
fn at_every_move(games: u64, inspect: impl FnMut(&mut History<Classic>, Option<Move>)) {
    // Each of the 32 mixes of Fieldwork comes once in as many of its games.
    let deals = (0..games)
        .map(random_deal)
        .chain((0..(games / 2).max(32)).map(field_deal));
    at_every_move_of(deals, inspect);
}

fn at_every_move_of(
    deals: impl Iterator<Item = Record>,
    mut inspect: impl FnMut(&mut History<Classic>, Option<Move>),
) {
    for Record { mut history, .. } in deals {
        let seed = history.start().seed();
        let mut choose = mixed(seed, 1 + (seed % 4) as usize * 3);
        loop {
            let chosen = choose(&history.view());
            inspect(&mut history, chosen);
            let Some(chosen) = chosen else { break };
            history.play(chosen).unwrap();
        }
    }
}

#[test]
fn every_game_ends_and_the_sample_uses_every_kind_of_move() {
    let mut kinds = BTreeSet::new();
    let mut outcomes = HashSet::new();
    at_every_move(200, |history, chosen| {
        assert!(history.moves().len() < 500);
        assert_eq!(chosen.is_none(), history.view().turn.outcome().is_some());
        kinds.extend(chosen.map(kind));
        outcomes.extend(history.view().turn.outcome());
    });
    assert_eq!(kinds.len(), 37, "{kinds:?}");
    assert!(outcomes.len() >= 3, "{outcomes:?}");
}

/// Where each piece should be, going by the view and the order of the decks.
fn expected_locations(view: &View, spent: &[Card], removed: &[City]) -> Vec<Location> {
    use rules::Pile;
    let mut expected = Vec::new();
    for colour in Colour::CLASSIC {
        let placed = world()
            .cities()
            .iter()
            .flat_map(|city| vec![Some(city); view.cubes[colour][city].into()]);
        expected.extend(
            placed
                .chain([None; 24])
                .take(24)
                .map(|at| Location::Cube(colour, at)),
        );
    }
    expected.extend(
        view.stations
            .iter()
            .map(Some)
            .chain([None; 6])
            .take(6)
            .map(Location::Station),
    );
    let mut cards = |cards: Vec<Card>, pile| {
        expected.extend(
            cards
                .into_iter()
                .map(|card| Location::PlayerCard(card, pile)),
        )
    };
    for seat in view.seats() {
        cards(view.hand(seat).sorted(world()).collect(), Pile::Hand(seat));
        cards(
            view.stored(seat).map(Card::Event).into_iter().collect(),
            Pile::Stored(seat),
        );
    }
    let stacked: u8 = view.player_piles.iter().map(|pile| pile.epidemics).sum();
    let epidemics = |count: u8| vec![Card::Epidemic; count.into()];
    cards(
        [
            view.player_deck.sorted(world()).collect(),
            epidemics(stacked),
        ]
        .concat(),
        Pile::Deck,
    );
    cards(view.player_discard.to_vec(), Pile::Discard);
    cards(epidemics(view.epidemics_drawn), Pile::Resolving);
    cards(
        [
            spent,
            &epidemics(view.epidemics - stacked - view.epidemics_drawn),
        ]
        .concat(),
        Pile::Removed,
    );
    for (cities, pile) in [
        (view.infection_deck(), Pile::Deck),
        (view.infection_discard(), Pile::Discard),
        (removed.iter().copied().collect(), Pile::Removed),
    ] {
        expected.extend(
            cities
                .iter()
                .map(|city| Location::InfectionCard(city, pile)),
        );
    }
    expected.extend(
        view.seats()
            .map(|seat| Location::Pawn(seat, Some(view.city(seat)))),
    );
    expected
}

#[test]
fn every_piece_is_where_the_view_says_and_none_is_lost() {
    let sorted = |locations: Vec<Location>| {
        let mut texts: Vec<_> = locations
            .iter()
            .map(|location| format!("{location:?}"))
            .collect();
        texts.sort();
        texts
    };
    for seed in 0..120 {
        let mut game = Classic::start(random_deal(seed).history.start());
        let mut choose = mixed(seed, 3);
        let mut spent = Vec::new();
        let mut removed = Vec::new();
        while let Some(chosen) = choose(&game.view()) {
            let before = game.view();
            game.play(chosen).unwrap();
            if let (Move::Play(play), Some(event)) = (chosen, chosen.event()) {
                let stored = before
                    .players
                    .iter()
                    .any(|player| player.stored == Some(event));
                spent.extend(stored.then_some(Card::Event(event)));
                removed.extend(play.city().filter(|_| event == Event::ResilientPopulation));
            }
            let view = game.view();
            let locations = game.locations();
            assert_eq!(
                locations.len(),
                96 + 6 + view.players.len() + 53 + usize::from(view.epidemics) + 48
            );
            assert_eq!(
                sorted(locations),
                sorted(expected_locations(&view, &spent, &removed)),
                "seed {seed}"
            );
            assert!(
                Colour::CLASSIC
                    .iter()
                    .all(|&colour| view.cubes[colour].values().all(|&cubes| cubes <= 3))
            );
        }
    }
}

#[test]
fn a_game_on_the_pieces_of_a_finished_one_is_the_same_game() {
    let mut finished = None;
    // Every ninth seed deals the same number of players and epidemics.
    for seed in (0..40).map(|game| game * 9 + game / 20) {
        let mut history = random_deal(seed).history;
        let mut game = Classic::unrecorded(history.start(), finished.take());
        let mut choose = mixed(seed, 3);
        while let Some(chosen) = choose(&history.view()) {
            assert_eq!(
                (game.view(), game.position()),
                (history.view(), history.position()),
                "seed {seed}"
            );
            history.play(chosen).unwrap();
            game.play(chosen).unwrap();
        }
        finished = Some(game);
    }
}

/// Every way to answer an ability's asks, legal or not.
fn every_play(source: Source) -> Vec<Play> {
    let mut plays = vec![Play::of(source)];
    for (index, ask) in source.ability().asks.iter().enumerate() {
        let picks: Vec<_> = match ask.kind {
            Kind::Pawn(_) => Role::ALL.map(Pick::Pawn).into(),
            // Whole lists of cities would be too many. These are linked to each other, or not.
            Kind::City(..) if source.ability().asks.iter().any(|ask| ask.repeats) => {
                ["Algiers", "Cairo", "Istanbul", "Baghdad"]
                    .map(|name| Pick::City(city(name)))
                    .into()
            }
            Kind::City(..) => world().cities().iter().map(Pick::City).collect(),
            Kind::Colour(_) => Colour::CLASSIC.map(Pick::Colour).into(),
            Kind::DiscardedEvent(_) => Event::ALL.map(Pick::Event).into(),
        };
        let answers = || {
            picks
                .iter()
                .copied()
                .map(Some)
                .chain(ask.optional.map(|_| None))
        };
        let answered = |play: Play| {
            answers().map(move |pick| Play {
                picks: play.picks.with(index, pick),
                ..play
            })
        };
        plays = plays.into_iter().flat_map(answered).collect();
        // A list has no gap.
        plays.retain(|play| {
            !ask.repeats || play.picks.get(index).is_none() || play.picks.get(index - 1).is_some()
        });
    }
    plays
}

/// Every move that can be written, but for cures and orders, of which there are too many.
fn every_move() -> Vec<Move> {
    let cities = || world().cities().iter();
    let mut moves = vec![Move::End, Move::Continue];
    let sources = || cities().map(Some).chain([None]);
    let mut transports = Vec::from(Transport::COMMON);
    for role in Role::ALL {
        match &role.card().transport {
            Some(own) if own.costs_a_card => {
                transports.extend(cities().map(|card| Transport::Role(role, Some(card))))
            }
            Some(_) => transports.push(Transport::Role(role, None)),
            None => {}
        }
    }
    for (by, to) in transports
        .into_iter()
        .flat_map(|by| cities().map(move |to| (by, to)))
    {
        let own = (!by.is_always_dispatched()).then_some(None);
        let sent = Role::ALL
            .into_iter()
            .filter(|_| by.of_role().is_none() || by.is_always_dispatched());
        moves.extend(
            sent.map(Some)
                .chain(own)
                .map(|dispatched| Move::Travel(Trip { dispatched, by, to })),
        );
    }
    for card in Ruleset::base()
        .cards()
        .sorted(world())
        .chain([Card::Epidemic])
    {
        moves.push(Move::Discard(card));
        moves.extend(Role::ALL.into_iter().flat_map(|role| {
            [
                Move::Give { card, to: role },
                Move::Take { card, from: role },
            ]
        }));
    }
    moves.extend(sources().map(|from| Move::Build { from }));
    moves.extend(Colour::CLASSIC.map(Move::Treat));
    moves.extend(Source::all().flat_map(every_play).map(Move::Play));
    moves
}

#[test]
fn the_list_of_moves_and_the_validator_agree() {
    let candidates = every_move();
    at_every_move(40, |history, _| {
        let view = history.view();
        let legal = history.legal_moves();
        assert!(legal.iter().all(|&chosen| view.check(chosen).is_ok()));
        let listed: HashSet<_> = legal.iter().collect();
        assert_eq!(listed.len(), legal.len(), "no move is listed twice");
        let unlisted = candidates
            .iter()
            .find(|&chosen| view.check(*chosen).is_ok() && !listed.contains(chosen));
        assert_eq!(unlisted, None);
    });
}

#[test]
fn every_move_reads_back_as_it_is_written() {
    every_move()
        .into_iter()
        .for_each(|chosen| assert_eq!(parse(&written(&chosen)), chosen));
}

#[test]
fn a_refused_move_changes_nothing() {
    let candidates = every_move();
    let mut chance = Chance::new(1);
    at_every_move(30, |history, _| {
        let position = history.position();
        let entries = history.journal().len();
        for _ in 0..20 {
            let chosen = candidates[chance.below(candidates.len())];
            if let Err(reason) = history.view().check(chosen) {
                assert_eq!(history.play(chosen), Err(reason));
            }
        }
        assert_eq!(
            (history.position(), history.journal().len()),
            (position, entries)
        );
    });
}

#[test]
fn a_gesture_with_a_refused_step_is_taken_back_whole() {
    let mut history = random_deal(0).history;
    let before = history.position();
    assert!(
        history
            .play_all(&["drive Miami", "drive Tokyo"].map(|typed| parse(typed)))
            .is_err()
    );
    assert_eq!((history.position(), history.moves().len()), (before, 0));
}

#[test]
fn undo_restores_and_never_crosses_a_revealed_card() {
    let mut undone = 0;
    at_every_move_of(
        (0..12).map(random_deal).chain((26..32).map(field_deal)),
        |history, chosen| {
            let Some(chosen) = chosen else { return };
            let mut trial = history.branch(usize::MAX);
            let before = trial.position();
            let journal = trial.journal().to_vec();
            trial.play(chosen).unwrap();
            let after = trial.position();
            let shows_a_card = |entry: &Entry| {
                matches!(
                    entry.what,
                    Happening::Drew(_) | Happening::Turned(_) | Happening::Struck(_)
                ) || matches!(entry.what, Happening::Played { play, .. } if ["Forecast", "Wastewater Survey", "test"].contains(&play.source.name()))
                    || matches!(
                        entry.what,
                        Happening::Field(News::DrewFaceDown(_) | News::Surfaced(_))
                    )
            };
            let revealed = trial.journal()[journal.len()..].iter().any(shows_a_card)
                || chosen == Move::Continue;
            assert_eq!(trial.undo(), !revealed, "{chosen:?}");
            if !revealed {
                assert_eq!((trial.position(), trial.journal()), (before, &journal[..]));
                assert!(trial.redo() && !trial.can_redo());
                assert_eq!(trial.position(), after);
                undone += 1;
            }
        },
    );
    assert!(undone > 200);
}

#[test]
fn a_restored_snapshot_plays_on_alike() {
    let mut phases = HashSet::new();
    at_every_move(25, |history, chosen| {
        let text = ron::to_string(&Snapshot::from(&history.position())).unwrap();
        let mut restored = History::<Classic>::new(
            ron::from_str::<Snapshot>(&text)
                .unwrap()
                .position(history.view().ruleset)
                .unwrap(),
        );
        assert_eq!(
            (restored.view(), restored.position()),
            (history.view(), history.position())
        );
        phases.insert(history.view().phase);
        let is_tried = history.view().ruleset.fieldwork.is_none() || history.moves().len() % 5 == 0;
        if is_tried && chosen.is_some_and(|chosen| !chosen.is_action()) {
            let mut original = history.branch(usize::MAX);
            play_out(&mut original, mixed(9, 1));
            play_out(&mut restored, mixed(9, 1));
            assert_eq!(original.position(), restored.position());
        }
    });
    assert_eq!(phases.len(), 5);
}

#[test]
fn the_journal_ends_on_the_present_board() {
    at_every_move(30, |history, _| {
        let last = history.journal().last().unwrap().view;
        let now = history.view();
        assert_eq!(
            View {
                turn: now.turn,
                phase: now.phase,
                ..last
            },
            now
        );
    });
}
