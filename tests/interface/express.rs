//! Infection Express by pointer.

use cordon::testing::{
    bots::express::quick::advice,
    express::{Event, Express, Move, Step, View},
};

use super::*;
use crate::support::{dice::solo, window::instant_home};

fn window(fields: &str) -> Window {
    Window::opening(instant_home(), &solo(fields).0.to_save())
}

fn record(window: &Window) -> &Record<Express> {
    express_record(&window.app).unwrap()
}

fn made(window: &Window) -> String {
    record(window)
        .written(record(window).history.moves())
        .join("; ")
}

pub fn perform(window: &mut Window, view: &View, chosen: Move) {
    let name = |city| view.board.map.name(city);
    match chosen {
        Move::Drive(city) | Move::Fly(city) => window.click(name(city)),
        Move::Treat(colour) => {
            window.click(&format!("{} cubes in {}", colour.name(), name(view.pawn)))
        }
        Move::Cure(colour) => window.click(&format!("Cure {}", colour.name())),
        Move::End if view.turn.actions_left == 0 => window.click("Roll for research"),
        Move::End => window.click("Roll for research > Confirm"),
        Move::Reroll => window.click("Reroll the black"),
        Move::Keep(faces) => {
            let rolls_on = faces.len() + view.faces(true).count() < 2;
            let faces = Words::ENGLISH.express_faces(faces);
            window.click(&format!(
                "Keep {faces}{}",
                if rolls_on { ", and roll on" } else { "" }
            ))
        }
        Move::Airlift(city) | Move::Quarantine(city) => window.click(name(city)).click("Confirm"),
        Move::Remove(colour, city) => window.click(&format!(
            "{} cubes in {} > Confirm",
            colour.name(),
            name(city)
        )),
        Move::Breakthrough(colour) => window.click(&format!("Add {}", colour.name())),
        Move::Forgo(colour) => window.click(&format!("Give up {}", colour.name())),
        Move::Role(role) => window.click(role.name()),
    };
}

#[test]
fn a_whole_game_is_won_by_pointer() {
    let seed = (0..)
        .find(|&seed| {
            bots::express::play(
                seed,
                cordon::testing::express::Level::Standard,
                bots::Bot::Quick,
            )
            .1
            .won == 1
        })
        .unwrap();
    let mut window = Window::menu();
    window
        .click("Infection Express > Standard")
        .type_into("Seed", &seed.to_string())
        .click("Start the game")
        .expect("held, cap 7");
    while let Some(&chosen) = advice(&record(window.settle()).history.view()).first() {
        let view = record(&window).history.view();
        let before = record(&window).history.moves().len();
        perform(&mut window, &view, chosen);
        assert_eq!(
            record(&window).history.moves().nth(before),
            Some(chosen),
            "{:?}",
            window.painted().texts
        );
    }
    window
        .expect("You win!")
        .click("Replay the game > Step back > Play from here")
        .expect("new branch");
}

#[test]
fn every_event_is_settled_by_pointer() {
    for event in [
        Event::Airlift,
        Event::ResilientPopulation,
        Event::Breakthrough,
        Event::Quarantine,
    ] {
        let mut window = window(&format!(
            r#"phase: "event", event: "{}", cubes: [("Boise", "blue", 3)]"#,
            event.name()
        ));
        let view = record(&window).history.view();
        perform(&mut window, &view, advice(&view)[0]);
        assert_ne!(record(&window).history.view().turn.step, Step::Event(event));
    }
}

#[test]
fn a_die_that_must_be_kept_or_cannot_be_says_why_and_a_restart_changes_none() {
    let mut window = window(r#"cured: ["red"], colour_dice: ["black", "red", "blue"]"#);
    window
        .click("Roll for research > Confirm")
        .refuses("Undo", "never crosses a roll");
    let mut window = window.restart();
    window
        .expect("Infection Express, Introductory")
        .click("Continue > Die 1: black")
        .expect("must be kept")
        .click("Die 2: red")
        .expect("Red is cured");
    assert_eq!(
        made(window.click("Die 3: blue > Keep blue and black")),
        "end; keep blue, black"
    );
}

#[test]
fn one_click_walks_a_route_and_a_hint_can_be_taken_and_undone() {
    let mut window =
        window(r#"cubes: [("Boston", "red", 3)], role: "Dispatcher", number_dice: [6]"#);
    assert_eq!(
        made(window.click("New York")),
        "drive Pittsburgh; drive New York"
    );
    assert_eq!(
        made(
            window
                .click("Undo > Hint")
                .expect("fly to Boston")
                .click("Do it")
        ),
        "fly Boston; treat red; treat red; treat red"
    );
}

#[test]
fn a_choice_that_is_no_choice_is_played_and_shown() {
    let save = solo(r#"actions_left: 0, colour_dice: ["black", "black", "red"]"#)
        .0
        .to_save();
    let mut window = Window::opening(tempfile::tempdir().unwrap(), &save);
    window
        .click("Hint")
        .expect("roll for research")
        .click("Roll for research");
    window.until("You keep black and black").expect("Kept");
    assert_eq!(made(&window), "end; keep black, black");
}

#[test]
fn each_research_choice_has_its_odds_on_its_button_and_the_events_are_one_hover_away() {
    let mut window = window(r#"marker: 2, colour_dice: ["blue", "red", "white"]"#);
    window
        .click("Roll for research > Confirm > Risk > Die 1: blue")
        .expect("+1 blue · +1 red")
        .expect("31%")
        .expect("25% each");
    assert!(!window.shows("One black kept"));
    window
        .hover("Keep blue, and roll on")
        .until("31%: black (+1 blue · an epidemic)");
    window
        .hover("The six events")
        .expect("1. Airlift")
        .expect("6. Reemergence");
    assert_eq!(
        made(window.keys("Ctrl+Enter")).split("; ").nth(1),
        Some("keep blue")
    );
}

#[test]
fn the_researcher_is_offered_the_second_chance_first() {
    let mut window = window(r#"role: "Researcher", colour_dice: ["black", "red", "blue", "red"]"#);
    window
        .click("Roll for research > Confirm")
        .expect("Can reroll")
        .expect("83% to end with no black");
    assert!(!window.shows("Must keep"));
    assert_eq!(made(window.keys("Ctrl+Enter")), "end; reroll");
}

#[test]
fn clicks_that_keep_coming_through_a_roll_take_neither_the_next_choice_nor_a_hint() {
    let fields =
        r#"role: "Researcher", actions_left: 0, colour_dice: ["black", "red", "white", "white"]"#;
    let mut window = window(fields);
    window.click("Roll for research").settle();
    let mash = |window: &mut Window, name: &str| {
        let at = window.widget(name).rect.center();
        for _ in 0..40 {
            window.click_at(at, MouseButton::Left);
        }
    };
    mash(&mut window, "Reroll the black");
    assert_eq!(made(&window), "end; reroll");
    let mut window = Window::opening(
        tempfile::tempdir().unwrap(),
        &solo("deal: true").0.to_save(),
    );
    window.settle().click("Roll for research > Confirm");
    mash(&mut window, "Skip");
    assert!(record(window.expect("Hint")).notes.hinted_turns.is_empty());
}

#[test]
fn a_keep_that_breaks_the_cap_says_so() {
    window(r#"level: "standard", actions_left: 0, research: (blue: 3, red: 3), colour_dice: ["red", "red", "white"]"#)
        .click("Roll for research")
        .expect("+2 red · 1 over the cap");
}

#[test]
fn emergency_response_names_its_city_before_it_is_chosen_and_the_map_marks_it() {
    window(r#"phase: "role", actions_left: 0, last_infected: "Boise""#)
        .expect("Atlanta and Boise")
        .expect("Last infected");
}

#[test]
fn the_coach_tells_luck_from_choices_and_opens_the_worst_one_with_a_hint() {
    let mut window = window(
        r#"outbreaks: 3, marker: 12, cured: ["blue", "red", "yellow"], research: (green: 5), colour_dice: ["green", "green", "green", "green"], number_dice: [5], cubes: [("Atlanta", "green", 3)]"#,
    );
    window
        .click("Roll for research > Confirm > Keep green and green")
        .settle();
    window
        .expect("You began with a 100% chance of winning")
        .expect("Coach: cure green");
    window
        .click("Turn 1: actions")
        .settle()
        .expect("Hint: cure green");
    assert!(record(&window).notes.practice);
    window
        .click("Back to the finished game")
        .settle()
        .expect("The game is lost");
}

#[test]
fn it_shares_the_preview_the_risk_and_the_theatre() {
    let fields = r#"cubes: [("Seattle", "blue", 3), ("Portland", "blue", 3)], colour_dice: ["red", "red", "red", "blue"], number_dice: [1]"#;
    let mut window = Window::opening(tempfile::tempdir().unwrap(), &solo(fields).0.to_save());
    window
        .click("Risk")
        .settle()
        .hover("Seattle")
        .expect("One more blue cube: 2 outbreaks")
        .expect("rolled 8%, outbreak 16%");
    window
        .click("Roll for research > Confirm")
        .settle()
        .click("Die 1: red > Die 2: red > Keep red and red")
        .until("City roll 1 of 2")
        .until("One roll, 2 outbreaks");
    window
        .click("Quarantine in Portland")
        .expect("one outbreak")
        .click("Back to the game")
        .settle()
        .click("Log > Watch this chain")
        .expect("Infection roll: Seattle");
}
