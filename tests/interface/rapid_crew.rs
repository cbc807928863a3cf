//! The computer in Rapid Response's window: as crew, as Hint and as the coach.

use super::{
    rapid::{made, record, view, wait, window},
    *,
};

const DELIVERY: &str =
    r#"plane: "Paris", bay: ["first aid", "water", "food", "power"], dice: ["plane"]"#;
const PEOPLE: &str = r#"players: [(role: "Analyst"), (role: "Director")]"#;

#[test]
fn the_computer_says_what_it_is_doing_keeps_its_pace_and_can_be_relieved() {
    let mut window = window(&format!(
        r#"players: [(role: "Analyst", name: "Ann", computer: true), (role: "Director")], {DELIVERY}"#
    ));
    window
        .expect("Ann: Getting the crates to Paris. Assign plane.")
        .refuses("End turn", "Click its robot");
    assert_eq!(made(&window), "");
    assert_eq!(made(window.frames(30)), "assign plane");
    window.click("Menu > 3.5 s > Back to the game");
    assert_eq!(made(window.frames(40)), "assign plane");
    window.click("Computer plays Ann").frames(80);
    assert_eq!(
        made(window.click("Activate Cargo bay")),
        "assign plane; activate"
    );
    assert!(record(&window).notes.computer_turns.is_empty() && !record(&window).notes.practice);
    assert_eq!(
        Settings::load(&window.restart().home()).unwrap().crew_pace,
        CrewPace::Slow
    );
}

#[test]
fn a_crew_of_computers_plays_a_whole_game_with_its_crises() {
    let mut window = Window::menu();
    window
        .click("Rapid Response > Computer plays Player 1 > Computer plays Player 2 > Crisis cards")
        .type_into("Seed", "4")
        .click("Start the game")
        .frames(80);
    window.click("Go now").frames(12).click("Start the timer");
    for _ in 0..1200 {
        if view(wait(&mut window, 1.0)).outcome().is_some() {
            break;
        }
    }
    window
        .settle()
        .expect("You win!")
        .expect("Deliveries and time tokens");
}

#[test]
fn a_hint_marks_a_timed_game_as_practice_after_a_warning_and_an_untimed_one_as_aided() {
    let mut window = window(&format!("{PEOPLE}, {DELIVERY}"));
    assert!(
        !record(window.click("Hint").expect("would mark this timed game"))
            .notes
            .practice
    );
    window
        .click("Hint")
        .expect("Hint: Getting the crates to Paris");
    assert_eq!(
        made(window.keys("d").frames(10).click("Do it")),
        "assign plane; activate"
    );
    assert!(record(&window).notes.practice);

    let mut untimed = self::window(&format!("turns: 6, {PEOPLE}, {DELIVERY}"));
    let notes = &record(untimed.keys("h").expect("Hint: Getting")).notes;
    assert!(!notes.practice && notes.hinted_turns.contains(&1));
}

#[test]
fn a_loss_says_where_the_time_went_and_opens_its_worst_turn_as_practice() {
    let mut window = window(&format!("tokens: 0, {PEOPLE}, {DELIVERY}"));
    wait(&mut window, 100.0).click("End turn");
    wait(&mut window, 25.0).settle();
    window
        .expect("you had 2:00 in all")
        .expect("Where the time went")
        .expect("1:4")
        .expect("longer than a steady team");
    window
        .click("Turn 1, Player 1")
        .expect("Practice: this is turn 1 again")
        .click("Start the timer")
        .expect("Hint: Getting the crates");
    assert!(record(&window).notes.practice && made(&window).is_empty());
    assert_eq!(view(&window).turn.time_left, 1200);
    window
        .click("Back to the finished game")
        .settle()
        .expect("The game is lost");
}
