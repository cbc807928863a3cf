//! Games from the first move to the last, by pointer events only.

use std::collections::BTreeSet;

use super::*;
use crate::support::{
    players::{kind, mixed, random_deal},
    project_file,
};

#[test]
fn a_whole_game_is_won_and_a_new_deal_follows() {
    let won = Document::read(&project_file("tests/fixtures/v1/won.ron"))
        .unwrap()
        .into_record::<Classic>()
        .unwrap();
    let mut window = Window::menu();
    window.click("New game > Scientist for player 1 > Researcher for player 2");
    window
        .type_into("Seed", &won.history.start().seed().to_string())
        .click("Start the game");
    for chosen in won
        .history
        .moves()
        .filter(|&chosen| chosen != Move::Continue)
    {
        assert!(window.perform(chosen));
    }
    window
        .expect("You win!")
        .expect("All four cures are found")
        .click("New deal");
    assert_eq!(
        (window.moves().as_str(), window.view().turn.outcome()),
        ("", None)
    );
    assert_ne!(
        window.record().history.start().seed(),
        won.history.start().seed()
    );
}

#[test]
fn a_whole_game_is_lost_and_the_same_deal_is_played_again() {
    let mut window = Window::of(&mut TestGame(random_deal(6)));
    let first = window.view();
    while window.view().turn.outcome().is_none() {
        let legal = window.view().legal_moves();
        window.perform(
            legal
                .into_iter()
                .find(|chosen| matches!(chosen, Move::End | Move::Discard(_) | Move::Continue))
                .unwrap(),
        );
    }
    window
        .expect("The game is lost")
        .click("See the board > Result > Same deal again");
    assert_eq!(
        (window.view(), window.record().notes.practice),
        (first, true)
    );
}

#[test]
fn the_end_screen_says_which_loss_it_was() {
    let blue = [
        "Essen", "London", "Madrid", "Milan", "Paris", "Moscow", "Cairo", "Lagos",
    ]
    .map(|city| format!(r#"("{city}", "blue", 3)"#))
    .join(",");
    for (fields, reason) in [
        (
            r#"outbreaks: 7, cubes: [("Osaka", "red", 3)], infection_deck: ["Osaka"]"#.into(),
            "Outbreak number 8 happened in Osaka",
        ),
        (
            format!(r#"cubes: [{blue}], infection_deck: ["Chicago"]"#),
            "Chicago needed a blue cube, and the supply was empty",
        ),
        ("player_deck_size: 1".into(), "the player deck had run out"),
    ] {
        playing("Medic", "", "", &fields)
            .click("End turn > End the turn")
            .expect(reason);
    }
}

#[test]
fn random_games_reach_every_kind_of_move_by_pointer() {
    let mut kinds = BTreeSet::new();
    for seed in 0..14 {
        let mut window = Window::of(&mut TestGame(random_deal(seed)));
        window.click("Menu > Stop every time > Back to the game");
        let mut choose = mixed(seed, 1 + seed as usize % 2);
        while let Some(chosen) = choose(&window.view()) {
            kinds.extend(window.perform(chosen).then(|| kind(chosen)));
        }
    }
    assert!(kinds.len() >= 20, "{kinds:?}");
}
