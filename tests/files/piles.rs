//! Scenarios that say how the decks' piles lie.

use super::*;

const MIDGAME: &str = "epidemics: 5, epidemics_resolved: 2";

#[test]
fn the_piles_set_the_odds_and_hold_their_epidemics_whatever_the_seed() {
    for seed in 0..20 {
        let piles =
            "player_piles: [(cards: 1, epidemics: 0), (cards: 10), (cards: 10), (cards: 9)]";
        let mut game = table(&format!(
            r#"seed: {seed}, {MIDGAME}, {piles}, player_deck: ["Lima", "Paris"]"#
        ));
        let deck = game.position().player_deck();
        let epidemics = [0..2, 2..11, 11..21, 21..30].map(|pile| {
            deck[pile]
                .iter()
                .filter(|&&card| card == Card::Epidemic)
                .count()
        });
        assert_eq!(
            (deck.len(), &deck[..2], epidemics),
            (30, &[card("Lima"), card("Paris")][..], [0, 1, 1, 1])
        );
        assert!((game.view().risk().epidemic - 0.1).abs() < 1e-9);
    }
}

#[test]
fn infection_piles_are_known_to_the_table() {
    let game = table(
        r#"infection_deck: ["Lima", "Paris", "Essen", "Cairo", "Delhi"], infection_piles: [1, 3]"#,
    );
    let drawn = game.view().risk().calm.drawn;
    let thirds =
        ["Lima", "Paris", "Cairo", "Delhi"].map(|name| (drawn[city(name)] * 3e6).round() / 1e6);
    assert_eq!(thirds, [3.0, 1.0, 1.0, 0.0]);
}

#[test]
fn piles_that_cannot_be_are_refused_with_the_reason() {
    for (fields, cause) in [
        (
            "player_piles: [(cards: 10), (cards: 10)]",
            "The piles hold 2 epidemics, but `epidemics` less `epidemics_resolved` leaves 3",
        ),
        (
            "player_piles: [(cards: 57, epidemics: 3)]",
            "57 cards, and there are only 56",
        ),
        (
            "player_piles: [(cards: 2, epidemics: 3)]",
            "In `epidemics`: 3 is out of range",
        ),
        (
            r#"player_piles: [(cards: 1), (cards: 9, epidemics: 2)], player_deck: ["Lima"]"#,
            "cannot have that many epidemics",
        ),
        ("player_piles: []", "must have from 1 to 5"),
        (
            "player_piles: [(cards: 9, epidemics: 3)], player_deck_size: 9",
            "cannot be used with `player_piles`",
        ),
        (
            r#"infection_piles: [2], infection_deck: ["Lima"]"#,
            "2 cards, and there are only 1",
        ),
        ("version: 1, infection_piles: []", "needs `version: 2`"),
    ] {
        let message = message(&format!("({MIDGAME}, {fields})"));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_scenario_from_the_middle_of_a_game_has_that_games_odds() {
    let mut compared = 0;
    for seed in 0..8 {
        let mut history = random_deal(seed).history;
        play_out(&mut history, mixed(seed, 8));
        let starts = history
            .journal()
            .iter()
            .filter(|entry| entry.what == Happening::TurnBegan);
        for view in starts
            .map(|entry| entry.view)
            .filter(|view| !view.turn.skips_infections)
        {
            let text = to_text(&SandboxPosition::of(&view, 1).scenario());
            let loaded = read(&text).unwrap().history.view();
            assert_eq!(
                (loaded.player_piles, loaded.infection_layers),
                (view.player_piles, view.infection_layers)
            );
            assert_eq!(text.contains("version: 2"), text.contains("_piles"));
            compared += usize::from(view.infection_deck_layers().len() > 1);
        }
    }
    assert!(compared > 10, "{compared}");
}

#[test]
fn a_save_is_version_2_only_if_version_1_would_refuse_it() {
    for (fields, version) in [
        (
            r#"title: "東京", players: [(role: "Medic", name: "Pekín"), (role: "Scientist")], moves: ["drive マイアミ"]"#,
            1,
        ),
        (r#"stations: ["Pekín"]"#, 2),
        (r#"game: "クラシック""#, 2),
        ("player_piles: [(cards: 19, epidemics: 4)]", 2),
        ("infection_piles: []", 2),
    ] {
        let save = table(fields).0.to_save();
        assert!(save.contains(&format!("version: {version},")), "{save}");
        assert!(!open(save.as_bytes()).unwrap().notes.history_lost);
    }
}
