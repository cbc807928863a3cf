//! What holds at every move of seeded random games.

use std::collections::{BTreeSet, HashSet};

use cordon::testing::{
    engine::{Chance, Game, History},
    *,
};

use crate::support::players::{kind, mixed, play_out, random_deal};

/// Calls `inspect` before each move of `games` games, with the move about to be made.
fn at_every_move(games: u64, mut inspect: impl FnMut(&mut History<Classic>, Option<Move>)) {
    for seed in 0..games {
        let (mut history, mut choose) = (
            random_deal(seed).history,
            mixed(seed, 1 + (seed % 4) as usize * 3),
        );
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
    let (mut kinds, mut outcomes) = (BTreeSet::new(), HashSet::new());
    at_every_move(200, |history, chosen| {
        assert!(history.moves().len() < 500);
        assert_eq!(chosen.is_none(), history.view().turn.outcome().is_some());
        kinds.extend(chosen.map(kind));
        outcomes.extend(history.view().turn.outcome());
    });
    assert_eq!(kinds.len(), 25, "{kinds:?}");
    assert!(outcomes.len() >= 3, "{outcomes:?}");
}

#[test]
fn pieces_and_cards_are_conserved() {
    for seed in 0..120 {
        let mut game = Classic::start(random_deal(seed).history.start());
        let mut choose = mixed(seed, 3);
        let (mut spent_events, mut removed_infections) = (0, 0);
        while let Some(chosen) = choose(&game.view()) {
            let before = game.view();
            game.play(chosen).unwrap();
            if let Move::Play(play) = chosen {
                spent_events += usize::from(
                    before
                        .players
                        .iter()
                        .any(|player| player.stored == Some(play.event())),
                );
                removed_infections += usize::from(play.event() == Event::ResilientPopulation);
            }
            let view = game.view();
            assert_eq!(
                game.census(),
                [
                    48,
                    96,
                    view.players.len(),
                    6,
                    53 + usize::from(view.epidemics),
                    48
                ]
            );
            assert!(
                Colour::CLASSIC
                    .iter()
                    .all(|&colour| view.cubes[colour].values().all(|&cubes| cubes <= 3))
            );

            let held = view
                .players
                .iter()
                .flat_map(|player| player.hand.iter().chain(player.stored.map(Card::Event)));
            let cards: Vec<_> = held
                .chain(view.player_deck.iter())
                .chain(view.player_discard)
                .collect();
            assert_eq!(
                (cards.len(), cards.iter().collect::<HashSet<_>>().len()),
                (53 - spent_events, 53 - spent_events)
            );
            let infections: Vec<_> = view
                .infection_deck()
                .iter()
                .chain(view.infection_discard)
                .collect();
            let expected = 48 - removed_infections;
            assert_eq!(
                (
                    infections.len(),
                    infections.iter().collect::<HashSet<_>>().len()
                ),
                (expected, expected)
            );
        }
    }
}

/// Every move that can be written, but for cures and orders, of which there are too many.
fn every_move() -> Vec<Move> {
    let (cities, mut moves) = (|| world().cities().iter(), vec![Move::End, Move::Continue]);
    let sources = || cities().map(Some).chain([None]);
    for to in cities() {
        let plain = [
            Transport::Drive,
            Transport::Direct,
            Transport::Charter,
            Transport::Shuttle,
        ];
        let own = plain.into_iter().chain(cities().map(Transport::Redeploy));
        moves.extend(own.map(|by| {
            Move::Travel(Trip {
                dispatched: None,
                by,
                to,
            })
        }));
        for role in Role::ALL {
            moves.extend(plain.into_iter().chain([Transport::Join]).map(|by| {
                Move::Travel(Trip {
                    dispatched: Some(role),
                    by,
                    to,
                })
            }));
            moves.push(Move::Play(Play::Airlift { pawn: role, to }));
        }
        moves.extend(sources().map(|from| Move::Play(Play::GovernmentGrant { city: to, from })));
        moves.push(Move::Play(Play::ResilientPopulation(to)));
    }
    for card in CardSet::all().iter().chain([Card::Epidemic]) {
        moves.push(Move::Discard(card));
        moves.extend(Role::ALL.into_iter().flat_map(|role| {
            [
                Move::Give { card, to: role },
                Move::Take { card, from: role },
            ]
        }));
    }
    moves.extend(sources().map(|from| Move::Build { from }));
    moves.extend(
        Colour::CLASSIC
            .map(Move::Treat)
            .into_iter()
            .chain(Event::ALL.map(Move::Store)),
    );
    moves.extend([Play::Forecast, Play::OneQuietNight].map(Move::Play));
    moves
}

#[test]
fn the_list_of_moves_and_the_validator_agree() {
    let candidates = every_move();
    at_every_move(40, |history, _| {
        let (view, legal) = (history.view(), history.legal_moves());
        assert!(legal.iter().all(|&chosen| check(&view, chosen).is_ok()));
        let listed: HashSet<_> = legal.iter().collect();
        assert_eq!(listed.len(), legal.len(), "no move is listed twice");
        let unlisted = candidates
            .iter()
            .find(|&chosen| check(&view, *chosen).is_ok() && !listed.contains(chosen));
        assert_eq!(unlisted, None);
    });
}

#[test]
fn every_move_reads_back_as_it_is_written() {
    every_move()
        .into_iter()
        .for_each(|chosen| assert_eq!(chosen.to_string().parse(), Ok(chosen), "{chosen}"));
}

#[test]
fn a_refused_move_changes_nothing() {
    let (candidates, mut chance) = (every_move(), Chance::new(1));
    at_every_move(30, |history, _| {
        let (position, entries) = (history.position(), history.journal().len());
        for _ in 0..20 {
            let chosen = candidates[chance.below(candidates.len())];
            if let Err(reason) = check(&history.view(), chosen) {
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
            .play_all(&["drive Miami", "drive Tokyo"].map(|typed| typed.parse().unwrap()))
            .is_err()
    );
    assert_eq!((history.position(), history.moves().len()), (before, 0));
}

#[test]
fn undo_restores_and_never_crosses_a_revealed_card() {
    let mut undone = 0;
    at_every_move(12, |history, chosen| {
        let Some(chosen) = chosen else { return };
        let mut trial = history.branch(usize::MAX);
        let (before, journal) = (trial.position(), trial.journal().to_vec());
        trial.play(chosen).unwrap();
        let after = trial.position();
        let shows_a_card = |entry: &Entry| {
            matches!(
                entry.what,
                Happening::Drew(_)
                    | Happening::Turned(_)
                    | Happening::Struck(_)
                    | Happening::Played {
                        play: Play::Forecast,
                        ..
                    }
            )
        };
        let revealed =
            trial.journal()[journal.len()..].iter().any(shows_a_card) || chosen == Move::Continue;
        assert_eq!(trial.undo(), !revealed, "{chosen}");
        if !revealed {
            assert_eq!((trial.position(), trial.journal()), (before, &journal[..]));
            assert!(trial.redo() && !trial.can_redo());
            assert_eq!(trial.position(), after);
            undone += 1;
        }
    });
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
                .position()
                .unwrap(),
        );
        assert_eq!(
            (restored.view(), restored.position()),
            (history.view(), history.position())
        );
        phases.insert(history.view().phase);
        if chosen.is_some_and(|chosen| !chosen.is_action()) {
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
        let (last, now) = (history.journal().last().unwrap().view, history.view());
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
