//! The classic game's computer players: that their model is the game, and that they play fair.

use std::{
    collections::{BTreeSet, HashSet, VecDeque},
    sync::atomic::AtomicBool,
};

use cordon::testing::{
    bots::{Bot, classic::*},
    engine::{Chance, Game},
    *,
};

use crate::support::{
    continuations::midgame,
    players::{kind, mixed, random_deal},
    table::table,
};

/// The cards that the rules turned up.
#[derive(Default)]
struct Script {
    player: VecDeque<Card>,
    infection: VecDeque<City>,
}

impl Draws for Script {
    fn player_card(&mut self, _: DeckPile, _: CardSet) -> Card {
        self.player.pop_front().unwrap()
    }

    fn infection_card(&mut self, layer: CitySet) -> City {
        self.infection
            .pop_front()
            .filter(|&city| layer.contains(city))
            .expect("the card comes from the layer that the model expects")
    }
}

#[test]
fn the_model_lists_the_same_moves_as_the_rules_and_reaches_the_same_positions() {
    let (mut kinds, mut outcomes, mut legal) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for seed in 0..240 {
        let (mut history, mut choose) = (
            random_deal(seed).history,
            mixed(seed, [2, 5, 30][seed as usize / 9 % 3]),
        );
        let (mut model, mut plan) = (Model::of(&history.view()), Vec::new());
        // The computer's own games go on longest, and are the ones that are won.
        let mut next = |view: &View| {
            if seed % 8 > 0 {
                return choose(view);
            }
            if plan.is_empty() {
                plan.extend(
                    Advisor::new(Network::built_in(), 8)
                        .advise(view)
                        .into_iter()
                        .rev(),
                );
            }
            plan.pop()
        };
        while let Some(chosen) = next(&history.view()) {
            model.legal_moves(&mut legal);
            assert_eq!(
                (legal.len(), HashSet::<Move>::from_iter(legal.clone())),
                (
                    history.legal_moves().len(),
                    HashSet::from_iter(history.legal_moves())
                ),
                "seed {seed}"
            );
            let (known, mut script) = (history.journal().len(), Script::default());
            history.play(chosen).unwrap();
            for entry in &history.journal()[known..] {
                match entry.what {
                    Happening::Drew(cards) => script.player.extend(cards),
                    Happening::Turned(city) | Happening::Struck(city) => {
                        script.infection.push_back(city)
                    }
                    Happening::Played {
                        play: Play::Forecast,
                        ..
                    } => script.infection.extend(entry.view.forecast()),
                    _ => {}
                }
            }
            model.play(chosen, &mut script);
            let real = Model::of(&history.view());
            assert_eq!(
                (model.board, model.outcome()),
                (real.board, real.outcome()),
                "seed {seed}, after {chosen}"
            );
            assert!(
                model == real || real.outcome().is_some(),
                "seed {seed}, after {chosen}: {model:?} is not {real:?}"
            );
            kinds.insert(kind(chosen));
        }
        outcomes.insert(model.outcome().unwrap().name());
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
    let (conditions, mut kinds, mut won) = (
        Conditions {
            roles: vec![None; 4],
            epidemics: 4,
            events: true,
        },
        BTreeSet::new(),
        0,
    );
    for seed in 0..40 {
        let (record, tally) = play(seed, &conditions, Bot::Quick);
        won += tally.won;
        kinds.extend(record().history.moves().map(kind));
    }
    assert!(won > 20, "{won}");
    let wanted = Event::ALL.map(Event::name).into_iter().chain([
        "redeploy",
        "store",
        "Drive true",
        "Join true",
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
        .map(Move::to_string)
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
    let vetoes = [false, true, false, false];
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
    let (mut game, cancelled) = (Classic::start(&midgame(1)), AtomicBool::new(true));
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
