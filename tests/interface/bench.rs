//! Drawing a map, and experimenting on it.

use std::fs;

use super::*;

fn names(window: &mut Window) -> Vec<String> {
    let mut names = map_names(&mut window.settle().app);
    names.sort();
    names
}

#[test]
fn a_map_is_drawn_by_mouse_undone_and_saved() {
    let mut window = Window::menu();
    window
        .click("Sandbox > Draw > Other maps > Start from two cities")
        .settle();
    let open_sea = window.widget("A1").rect.center() + Vec2::new(200.0, 150.0);
    window.click_at(open_sea, MouseButton::Left).settle();
    window
        .replace_all("The city's name", "Gym, old")
        .click("Rename")
        .expect("no comma");
    window
        .replace_all("The city's name", "Gym")
        .click("Rename > Red > Links > Gym > A1")
        .expect("Links: 2");
    window
        .slide("Gym", "A2")
        .expect("Links: 3")
        .click("A1 > A2")
        .expect("Links: 2")
        .click("Cities")
        .settle();
    window
        .drag(open_sea, open_sea + Vec2::new(0.0, 60.0))
        .settle();
    assert!(
        window
            .widget("Gym")
            .rect
            .center()
            .distance(open_sea + Vec2::new(0.0, 60.0))
            < 3.0
    );
    assert_eq!(names(window.click("A2 > Delete the city")), ["A1", "Gym"]);
    window
        .click("Gym > Delete the city")
        .expect("2 to 64 cities");
    assert_eq!(names(window.click("Undo")), ["A1", "A2", "Gym"]);
    window
        .refuses("Deal a game on it", "lacks")
        .refuses("Play on from here", "lacks");
    window
        .click("Cubes > Gym > Gym > Gym > Infect > Gym > Next")
        .expect("One card, one outbreak")
        .click("Done")
        .settle();

    let file = window.save_as("Save scenario");
    let mut window = window.restart();
    assert_eq!(names(window.drop_file(file)), ["A1", "A2", "Gym"]);
    assert_eq!(
        (window.screen(), cubes_on_show(&window.app)),
        (Screen::Sandbox, 5)
    );
}

#[test]
fn a_map_is_drawn_by_keyboard() {
    let mut window = Window::menu();
    window
        .click("Sandbox > Draw > Other maps > Start from two cities")
        .settle();
    for name in ["Add a city", "Move it up", "Links", "A3", "A1"] {
        window.steer(name).keys("Enter").settle();
    }
    window.expect("Cities: 3 · Links: 2");
}

#[test]
fn a_csv_opens_in_the_sandbox_and_is_played_once_it_has_colours() {
    let mut window = Window::menu();
    let file = window.folder.path().join("ring.csv");
    fs::write(
        &file,
        (0..20)
            .map(|at| format!("r{at};r{}\n", (at + 1) % 20))
            .collect::<String>(),
    )
    .unwrap();
    window
        .drop_file(file)
        .settle()
        .click("Draw")
        .refuses("Deal a game on it", "5 yellow");
    window
        .click("Share out the colours")
        .settle()
        .click("Deal a game on it")
        .settle();
    assert_eq!(
        (
            window.view().map().cities().len(),
            cubes_on_show(&window.app)
        ),
        (20, 18)
    );
    window.click("Hint").settle().keys("Ctrl+Enter").settle();
    assert_ne!(window.record().history.moves().len(), 0);
}

#[test]
fn a_new_deal_keeps_the_map() {
    let scenario = Scenario {
        map: Some(Shape::Ring.draw(20, 0)),
        player_deck_size: Some(1),
        ..Scenario::default()
    };
    let mut window = Window::opening(crate::support::window::instant_home(), &to_text(&scenario));
    window.settle().click("End turn > End the turn > New deal");
    assert_eq!(
        (
            window.view().map().cities().len(),
            window.view().turn.outcome()
        ),
        (20, None)
    );
}

/// On a star of 24 cities, where the disease always spreads.
fn on_a_star() -> Window {
    let mut window = Window::menu();
    window
        .click(
            "Sandbox > Draw > Other maps > A star > Use this network > Bench > Catch and recover",
        )
        .settle();
    window
}

#[test]
fn the_results_wait_for_a_guess_follow_the_sliders_and_lead_to_their_trials() {
    let mut window = on_a_star();
    window
        .click("Many trials")
        .expect("Guess first")
        .refuses("Save numbers", "Run the trials");
    assert!(!window.shows("24.00"));
    window
        .click("Raise Cities ever infected, on average > Run 10,000 trials")
        .settle();
    window
        .expect("24.00 on average (95% interval of the mean: 24.00 to 24.00)")
        .expect("your guess 0.5");
    assert!(
        !window
            .click("Lower Chance of spreading")
            .settle()
            .shows("24.00")
    );
    window
        .click("A1")
        .settle()
        .expect("0.96 on average")
        .click("Watch a trial of 0")
        .settle();
    window
        .expect("It starts in A1, which is protected")
        .expect("are smaller");
    window
        .click("Another trial")
        .settle()
        .expect("Step 1: 0 infected, 1 so far")
        .expect("Susceptible");
}

#[test]
fn four_curves_are_kept_saved_in_three_ways_and_opened_again() {
    let mut window = on_a_star();
    window
        .click("Curves > Keep this curve")
        .refuses("Keep this curve", "This one is kept");
    window.click(
        "At random > Keep this curve > Hubs > Keep this curve > B2 > Keep this curve > Best found",
    );
    window
        .settle()
        .refuses("Remove one to draw another", "four curves")
        .expect("Protected: B2");

    let numbers = fs::read_to_string(window.save_as("Save numbers")).unwrap();
    assert!(numbers.starts_with("\u{feff}curve,transmission,mean_size,low_95,high_95\n"));
    assert!(
        numbers.contains("No protection,1,24.0000,24.0000,24.0000")
            && numbers.lines().count() == 1 + 4 * 21
    );
    assert!(
        fs::read(window.save_as("Save chart"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
    window
        .click("Save chart")
        .replace_all("File name", "cordon-chart")
        .refuses("Save", "there already");
    finish_writing(
        &window
            .replace_all("File name", "ours.svg")
            .click("Save")
            .app,
    );
    assert!(
        fs::read_to_string(window.home().exports().join("ours.svg"))
            .unwrap()
            .contains("Protected: Hubs (1)")
    );

    let file = window.frames(4).click("OK").save_as("Save experiment");
    let mut window = window.restart();
    assert_eq!(
        fs::read_to_string(window.drop_file(file).settle().save_as("Save numbers")).unwrap(),
        numbers
    );
    window
        .click("Curve 1 at 1")
        .settle()
        .expect("0 infected, 24 so far");
}

#[test]
fn a_search_shows_its_progress_and_can_be_cancelled() {
    let mut window = Window::menu();
    let file = window.folder.path().join("long.ron");
    fs::write(
        &file,
        r#"(experiment: (setup: (density: 3, protect: "best", count: 20, trials: 10000000)))"#,
    )
    .unwrap();
    window.patient = false;
    window
        .drop_file(file)
        .until("Searching for the best cities")
        .click("Cancel");
    assert!(!window.shows("Searching") && window.shows("Or click cities"));
}

#[test]
fn an_experiment_becomes_a_lesson_whose_puzzle_is_solved_on_the_map() {
    let mut window = on_a_star();
    window
        .click("Make a lesson")
        .frames(6)
        .click("Lower Cities that may be protected > Lower Cities that may be protected");
    window
        .frames(4)
        .expect("It can be solved: A1")
        .type_into("Title", "The star")
        .type_into("What the model leaves out", "Time.");
    window
        .click("Add it to the lessons")
        .frames(4)
        .click("OK > Sandbox > Main menu > Lessons");
    window
        .steer("The star")
        .keys("Enter")
        .settle()
        .expect("how many will there be")
        .refuses("Curves", "Guess first");
    window
        .click("Run 10,000 trials")
        .settle()
        .expect("What the model leaves out: Time.");
    window
        .keys("PageDown PageDown")
        .settle()
        .click("B1")
        .settle()
        .expect("1 of 1 protected");
    assert!(!window.shows("Solved!"));
    window.click("A1").settle().expect("Solved!");
    finish_writing(&window.app);
    assert_eq!(
        Settings::load(&window.home()).unwrap().lessons_solved,
        ["The star"]
    );
    assert_eq!(window.keys("PageDown").settle().screen(), Screen::Lessons);
}

#[test]
fn a_handout_is_a_pdf_on_the_paper_that_is_chosen() {
    let mut window = Window::menu();
    window.click("Lessons");
    for (paper, size) in [("A4", "[0 0 595.5 842]"), ("Letter", "[0 0 612 792]")] {
        let pdf = fs::read(window.click(paper).save_as("Handout for lesson 6")).unwrap();
        let pdf = String::from_utf8_lossy(&pdf);
        assert!(
            pdf.starts_with("%PDF") && pdf.matches(size).count() == 2,
            "{paper}"
        );
    }
}

#[test]
fn a_place_is_named_by_typing_as_soon_as_it_is_added_and_the_next_click_keeps_the_name() {
    let mut window = Window::menu();
    window
        .click("Sandbox > Draw > Other maps > Start from two cities")
        .settle();
    let first = window.widget("A1").rect.center();
    for (name, across) in [("Zoo", 100.0), ("0 Gate", 300.0)] {
        window
            .click_at(first + Vec2::new(across, 150.0), MouseButton::Left)
            .settle()
            .compose(name, name)
            .settle();
    }
    window.click("Zoo").settle().click("Delete the city");
    assert_eq!(names(&mut window), ["0 Gate", "A1", "A2"]);
}

#[test]
fn kept_curves_outlast_a_change_of_map_and_a_lesson_and_an_opened_map_reaches_the_sandbox() {
    let mut window = on_a_star();
    window
        .click("Curves > B2 > Keep this curve > Sandbox > B2")
        .settle()
        .replace_all("The city's name", "Gym");
    window.click("Bench").settle().expect("Protected: Gym");
    window
        .click(
            "Sandbox > Main menu > Lessons > Herd immunity > All lessons > Back > Sandbox > Bench",
        )
        .settle();
    let file = window.expect("Protected: Gym").save_as("Save experiment");
    let mut window = window.restart();
    assert!(names(window.drop_file(file).settle().click("Sandbox")).contains(&"Gym".into()));
}
