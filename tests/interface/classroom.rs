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
fn a_copy_of_a_lesson_opens_as_a_lesson() {
    let mut window = Window::menu();
    finish_writing(&window.click("Lessons > Save a copy of lesson 3").app);
    let copy = crate::support::files_under(&window.folder.path().join("exports")).remove(0);
    window
        .frames(4)
        .click("OK")
        .drop_file(copy)
        .settle()
        .click("Atlanta > Miami > Washington > Reveal > Skip")
        .expect("Exactly right");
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
    finish_writing(&window.click("Save scenario").app);
    let saved = crate::support::files_under(&window.folder.path().join("exports")).remove(0);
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
    assert_eq!(
        window.frames(4).click("OK > Play on from here").view(),
        saved.view()
    );
}

#[test]
fn the_sandbox_refuses_what_the_box_does_not_hold() {
    let mut window = Window::menu();
    window
        .click("Sandbox > Stations > Lima > Cairo > Paris > Tokyo > Delhi > Lagos")
        .expect("six");
    window
        .click("Pawns > Scientist > Atlanta")
        .expect("two to four pawns");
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

#[test]
fn the_experiment_follows_its_slider_and_says_that_the_limits_are_lifted() {
    let mut window = Window::menu();
    let slider = window
        .click("Sandbox > Tipping point")
        .settle()
        .expect("are lifted")
        .widget("Density")
        .rect;
    window
        .drag(slider.center(), slider.max - 2.0)
        .expect("At 3.00 cubes a city, one card causes 48.0 outbreaks");
    window
        .click("Watch one of these")
        .expect("One card, 48 outbreaks")
        .click("Skip > Back to the sandbox");
}
