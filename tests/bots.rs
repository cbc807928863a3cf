//! The classic game's computer players: that their model is the game, and that they play fair.

use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use cordon::testing::{
    bots::{Bot, classic::*},
    engine::{Chance, Game},
    *,
};

use crate::support::{
    continuations::midgame,
    model::play_on_both,
    players::{advised, kind, mixed, random_deal},
    table::{table, written},
};

#[test]
fn the_model_lists_the_same_moves_as_the_entities_and_reaches_the_same_positions() {
    let mut kinds = BTreeSet::new();
    let mut outcomes = BTreeSet::new();
    for seed in 0..240 {
        let mut history = random_deal(seed).history;
        // The computer's own games go on longest, and are the ones that are won.
        if seed % 8 == 0 {
            play_on_both(&mut history, advised(Advisor::new(Network::built_in(), 8)));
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
fn a_player_who_has_said_no_is_left_alone() {
    let vetoes = Seat::all(2).skip(1).collect();
    assert!(
        !advice(
            Advisor {
                vetoes,
                ..Advisor::strong()
            },
            ONE_CARD_SHORT
        )
        .contains("take")
    );
    let dispatcher = r#"cubes: [("Lima", "yellow", 3), ("Bogotá", "yellow", 3)], cured: ["yellow"],
        players: [(role: "Dispatcher", city: "Moscow"), (role: "Medic", city: "Miami", hand: ["Airlift"])]"#;
    assert!(advice(Advisor::quick(), dispatcher).contains("Medic"));
    let refused = advice(
        Advisor {
            vetoes,
            ..Advisor::quick()
        },
        dispatcher,
    );
    assert!(
        !refused.contains("Medic") && !refused.contains("Airlift"),
        "{refused}"
    );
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

#[test]
fn the_coach_doubts_a_missed_win_most_and_points_at_the_start_of_that_turn() {
    let mut game = table(&format!(
        r#"outbreaks: 6, cubes: [("Lima", "yellow", 3)], player_deck_size: 6, {ONE_CARD_SHORT}"#
    ));
    game.play("drive Miami; end; drive Chicago; end");
    let critiques = Advisor::quick().critiques(&played_turns(&game.0.history));
    let missed = critiques
        .iter()
        .find(|doubt| doubt.turn.start.turn.number == 1)
        .unwrap();
    assert_eq!(
        (
            missed.turn.after_moves,
            missed.chances[0],
            missed.instead.len()
        ),
        (0, 1.0, 2)
    );
    assert!(
        critiques.is_sorted_by(|a, b| a.chances[0] - a.chances[1] >= b.chances[0] - b.chances[1])
    );
    assert_eq!(played_turns(&game.0.history)[1].after_moves, 2);
}

#[test]
fn on_the_last_turn_the_coach_counts_only_a_win() {
    let critiques = |fields: &str| {
        let mut game = table(&format!("player_deck_size: 0, {fields}"));
        game.play("end");
        Advisor::quick().critiques(&played_turns(&game.0.history))
    };
    assert_eq!(critiques(ONE_CARD_SHORT)[0].chances, [1.0, 0.0]);
    assert!(
        critiques(r#"cured: ["red", "black", "yellow"], cubes: [("Atlanta", "blue", 3)]"#)
            .is_empty()
    );
}

#[test]
fn a_reason_names_a_city_in_the_language_of_the_player() {
    let view = table(r#"players: [(role: "Medic", city: "Madrid"), (role: "Scientist")]"#).view();
    let moves = ["drive London", "end"].map(crate::support::table::parse);
    for (locale, london) in [(Locale::Spanish, "Londres"), (Locale::Japanese, "ロンドン")] {
        let why = reason(&view, &moves, Words::of(locale));
        assert!(why.contains(london), "{why}");
    }
}
