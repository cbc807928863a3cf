//! Lessons and the sandbox.

use super::*;

#[test]
fn a_lesson_goes_from_a_prediction_through_the_theatre_to_its_puzzle() {
    let mut window = Window::menu();
    window
        .click("Settings > Close > Lessons > One outbreak")
        .settle();
    assert!(
        !window.hover("Bogotá").shows("One more") && !window.shows("%"),
        "nothing gives the answer away"
    );
    window
        .click("Bogotá > Miami > Reveal")
        .expect("What happens next?")
        .click("Next")
        .expect("One card, one outbreak")
        .click("Done")
        .settle();
    window
        .expect("You said 2, and the answer is 1")
        .expect("did not break out");
    window
        .click("Try the puzzle")
        .settle()
        .click("End turn > End the turn")
        .expect("Not this time");
    window
        .click("Try again")
        .settle()
        .click("Bogotá > Treat > End turn")
        .expect("Solved!")
        .click("Next lesson")
        .expect("A chain");
    let mut window = window.restart();
    assert!(
        !window.widget("Continue").enabled,
        "a puzzle is not a saved game"
    );
    assert!(
        !window
            .click("Lessons")
            .expect("Solved")
            .click("Reset progress")
            .shows("Solved")
    );
}

#[test]
fn a_copy_of_a_lesson_is_listed_and_so_is_one_that_is_opened_from_elsewhere() {
    let mut window = Window::menu();
    finish_writing(&window.click("Lessons > Save a copy of lesson 3").app);
    let copy = window.home().lesson_files().remove(0);
    let edited = std::fs::read_to_string(copy)
        .unwrap()
        .replace("A loop, and why it stops", "Our loop");
    let elsewhere = window.folder.path().join("ours.ron");
    std::fs::write(&elsewhere, edited).unwrap();
    window.frames(4).click("OK");
    for _ in 0..2 {
        window.drop_file(elsewhere.clone()).settle();
        window
            .click("Atlanta > Miami > Washington > Reveal > Skip")
            .expect("Exactly right");
    }
    assert_eq!(window.home().lesson_files().len(), 2);
    window
        .click("All lessons")
        .hover("Herd immunity")
        .wheel(-9.0)
        .settle()
        .click("Take lesson 17 off the list")
        .frames(4);
    assert!(window.home().lesson_files().len() == 1 && elsewhere.exists());
}

#[test]
fn a_clicker_alone_goes_through_a_lesson_and_back_and_no_answer_gets_no_mark() {
    let mut window = Window::menu();
    window
        .click("Lessons > A chain")
        .settle()
        .keys("PageDown")
        .frames(4);
    assert_eq!(window.keys("PageUp").frames(4).screen(), Screen::Lesson);
    window.expect("Which cities break out?");
    for _ in 0..6 {
        window.keys("PageDown").frames(4);
    }
    assert!(
        !window
            .expect("One card, 5 outbreaks")
            .shows("One cube fewer"),
        "that is the puzzle's answer"
    );
    window.keys("PageDown").settle().expect("5 outbreaks");
    assert!(!window.shows("Not quite") && !window.shows("missed"));
    assert_eq!(cubes_on_show(&window.app), 24, "as the chain leaves them");
    assert_eq!(window.keys("PageDown").settle().screen(), Screen::Playing);
    window
        .keys("PageUp")
        .settle()
        .expect("5 outbreaks")
        .keys("PageDown")
        .settle();
    window
        .click("Cairo > Treat > End turn")
        .until("Solved!")
        .keys("PageDown")
        .settle()
        .expect("A loop");
    window.click("All lessons > A chain > Reveal > Next > Next > Next > Next > Next");
    window
        .expect("One cube fewer in Cairo")
        .expect("Quarantine Specialist: ");
}

#[test]
fn a_classs_vote_is_typed_in_and_counted() {
    let mut window = Window::menu();
    window
        .click("Lessons > A chain > Class vote")
        .type_into("Hands for 3", "14")
        .type_into("Hands for 5", "９");
    window
        .click("Reveal > Skip")
        .expect("9 of 23 voted for that");
}

#[test]
fn the_sandbox_says_when_a_cube_would_lose_the_game() {
    let cities = [
        "Algiers", "Baghdad", "Chennai", "Delhi", "Karachi", "Moscow", "Mumbai", "Tehran",
    ];
    let cubes = cities
        .map(|city| format!(r#"("{city}", "black", 3)"#))
        .join(",");
    let mut window = playing("Scientist", "", "", &format!("cubes: [{cubes}]"));
    window
        .click("Menu > Open in the sandbox")
        .settle()
        .hover("Algiers")
        .expect("lost: the black cubes run out");
}

#[test]
fn a_position_becomes_a_lesson_once_its_puzzle_can_be_solved_and_takes_its_place_in_the_order() {
    let mut window = Window::menu();
    window
        .click("Sandbox > Delhi > Delhi > Delhi > Make a lesson")
        .frames(3)
        .type_into("Title", "Ours <1>");
    window
        .refuses("Add it to the lessons", "No turn solves")
        .click("Close");
    window
        .click("Clear the board > Miami > Miami > Miami > Make a lesson")
        .frames(3)
        .expect("Actions needed: 2");
    window
        .type_into("Question", "What now?")
        .click("Add it to the lessons")
        .frames(4)
        .click("OK > Main menu > Lessons");
    window
        .steer("Move lesson 16 earlier")
        .keys("Enter")
        .frames(3);
    let mut window = window.restart();
    window
        .click("Lessons > Ours <1>")
        .settle()
        .expect("What now?")
        .click("Miami > Reveal > Skip")
        .expect("Exactly right");
    window
        .click("Try the puzzle")
        .settle()
        .click("Miami > Treat > End turn > End the turn")
        .until("Solved!");
    window.click("Next lesson").settle().expect("One long link");
}

#[test]
fn the_sandbox_paints_infects_undoes_saves_and_plays_on() {
    let mut window = Window::menu();
    window
        .click("Sandbox > Lima > Lima > Lima > Red > Paris > Paris")
        .right_click("Paris");
    window.click(
        "Stations > Cairo > Pawns > Buenos Aires > Cure for red > Raise Outbreaks > Decks > Tokyo > Essen",
    );
    window
        .expect("Tokyo and Essen")
        .click("Infect > Lima > Next")
        .expect("quarantined")
        .click("Done")
        .settle();
    assert_eq!(cubes_on_show(&window.app), 6);
    assert_eq!(cubes_on_show(&window.click("Undo").app), 4);
    let saved = window.save_as("Save scenario");
    let mut saved = TestGame(
        Document::read(&saved)
            .unwrap()
            .into_record::<Classic>()
            .unwrap(),
    );
    assert_eq!(
        (saved.cubes(Colour::Red), saved.stations(), saved.city_of(2)),
        ("Paris 1".into(), vec!["Atlanta", "Cairo"], "Buenos Aires")
    );
    assert_eq!(
        (
            &saved.infection_deck()[..2],
            saved.view().outbreaks,
            saved.view().cured[Colour::Red]
        ),
        (&["Tokyo", "Essen"][..], 1, true)
    );
    assert_eq!(window.click("Play on from here").view(), saved.view());
}

#[test]
fn the_sandbox_refuses_what_the_box_does_not_hold() {
    let mut window = Window::menu();
    window
        .click("Sandbox > Stations > Lima > Cairo > Paris > Tokyo > Delhi > Lagos")
        .expect("six");
    window
        .click("Pawns > Scientist > Atlanta")
        .expect("two to five pawns");
}

#[test]
fn the_sandbox_opens_from_a_past_moment_and_shows_no_private_hand() {
    let mut window = playing(
        "Medic",
        r#"hand: ["Lima"]"#,
        "",
        r#"cubes: [("Atlanta", "blue", 2)], private_hands: true"#,
    );
    window.click("Treat > History > Step back > Open in the sandbox");
    assert_eq!(
        (cubes_on_show(&window.app), window.screen()),
        (2, Screen::Sandbox)
    );
    assert!(
        window
            .click("Play on from here")
            .view()
            .active()
            .hand
            .is_empty()
    );
}
