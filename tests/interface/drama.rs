//! The big moments, and the story that the end screen tells.

use super::*;
use crate::support::players::{mixed, play_out, random_deal};

const FIVE_BLUE: &str = r#"hand: ["Essen", "London", "Madrid", "Milan", "Paris"]"#;
const EPIDEMIC: &str = r#"player_deck: ["Epidemic", "Essen"], infection_bottom: ["Lagos"], infection_discard: ["Seoul", "Osaka"]"#;

fn animated(about: &str, fields: &str) -> Window {
    Window::animated(&mut game("Medic", about, "", fields))
}

#[test]
fn a_cure_an_eradication_and_the_win_each_have_a_scene_of_their_own() {
    animated(FIVE_BLUE, "")
        .click("Cure > Discover the cure")
        .until("Player 1 found it")
        .until("No cube of it will be placed again")
        .click("Miami > Miami")
        .made("cure blue with Essen, London, Madrid, Milan, Paris; drive Miami");
    let mut window = animated(FIVE_BLUE, r#"cured: ["red", "black", "yellow"]"#);
    window.film = Some(Vec::new());
    window
        .click("Cure > Discover the cure")
        .until("You win!")
        .frames(40);
    assert!(
        window.find("New deal").is_none(),
        "the cheering comes before the dialog"
    );
    window.until("New deal");
    let mut texts = window
        .film
        .iter()
        .flatten()
        .flat_map(|(painted, _)| &painted.texts);
    assert!(!texts.any(|text| text.contains("found it")));
}

#[test]
fn each_loss_is_shown_on_the_map_before_the_dialog_and_can_be_skipped() {
    let blue = [
        "Chicago",
        "Essen",
        "London",
        "Madrid",
        "Milan",
        "Montréal",
        "Paris",
        "Washington",
    ];
    let stacks = blue
        .map(|city| format!(r#"("{city}", "blue", 3)"#))
        .join(",");
    let short = format!(r#"cubes: [{stacks}], infection_deck: ["New York"]"#);
    for (fields, words, city, cities) in [
        (
            r#"outbreaks: 7, cubes: [("Lima", "yellow", 3), ("Paris", "blue", 1)], infection_deck: ["Lima"]"#,
            "Outbreak number 8 happened in Lima",
            "Lima",
            1,
        ),
        (&short, "No blue cube is left", "New York", 9),
        (
            r#"player_deck_size: 1, cured: ["red"], cubes: [("Lima", "yellow", 1), ("Osaka", "red", 1)]"#,
            "The player deck has run out",
            "Lima",
            1,
        ),
    ] {
        let mut window = animated("", fields);
        let lit = lit(&window
            .click("End turn > End the turn")
            .until("The game is lost")
            .frames(3)
            .expect(words)
            .app);
        assert!(
            lit.contains(&city) && lit.len() == cities,
            "{words}: {lit:?}"
        );
        assert!(window.find("New deal").is_none());
        window
            .click("Skip")
            .expect("The game is lost")
            .widget("New deal");
    }
}

#[test]
fn an_epidemic_has_its_three_steps_and_the_discards_are_seen_to_go_back() {
    let mut window = animated("", EPIDEMIC);
    window
        .click("End turn > End the turn")
        .until("The rate rises")
        .until("1. Increase")
        .until("3 discards are shuffled back")
        .frames(20);
    for city in ["Seoul", "Osaka", "Lagos"] {
        window.expect(city);
    }
    window
        .expect("Infection deck: 45")
        .until("Infection deck: 48");
}

#[test]
fn with_reduced_motion_nothing_moves_during_a_scene() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(Home::at(folder.path()).settings(), "(reduced_motion: true)").unwrap();
    let mut window = Window::opening(folder, &game("Medic", "", "", EPIDEMIC).0.to_save());
    window.click("End turn > End the turn");
    for scene in ["The rate rises", "3 discards are shuffled back"] {
        let places = |window: &mut Window| {
            let outlines = window.frames(9).expect(scene).painted().outlines;
            outlines
                .into_iter()
                .map(|(place, _)| place)
                .collect::<Vec<_>>()
        };
        let first = places(window.until(scene));
        assert_eq!(places(&mut window), first, "{scene}");
        assert_eq!(places(&mut window), first, "{scene}");
    }
}

#[test]
fn a_chain_is_counted_and_the_brink_is_announced() {
    let fields = r#"outbreaks: 5, cubes: [("Algiers", "black", 3), ("Cairo", "black", 3)], infection_deck: ["Algiers"]"#;
    animated("", fields)
        .click("Menu > Never > Back to the game > End turn > End the turn")
        .until("Outbreak 7 of 8 · Chain of 2 · One more loses the game");
}

#[test]
fn the_end_screen_tells_what_each_player_did_and_the_closest_call() {
    let fields =
        r#"cured: ["red", "black", "yellow"], outbreaks: 7, cubes: [("Miami", "yellow", 2)]"#;
    playing("Medic", FIVE_BLUE, "", fields)
        .click("Miami > Atlanta > Cure > Discover the cure")
        .expect("1 cure · 2 cubes treated · 2 trips")
        .expect("Kept watch")
        .expect("one more outbreak would have lost the game");
}

fn finished(folder: tempfile::TempDir) -> Window {
    let mut record = random_deal(2);
    play_out(&mut record.history, mixed(2, 6));
    Window::opening(folder, &record.to_save())
}

#[test]
fn the_time_lapse_runs_once_and_then_follows_the_chart() {
    let mut window = finished(tempfile::tempdir().unwrap());
    let last = format!("Turn {}", window.view().turn.number);
    let shows = |window: &Window, name: &str| window.painted().texts.contains(&name.into());
    window.until("The start").until("Turn 1").settle();
    assert!(shows(&window, &last));
    let chart = window.widget("Turns of the game").rect;
    window
        .click_at(
            Vec2::new(chart.min.x + 2.0, chart.center().y),
            MouseButton::Left,
        )
        .settle();
    assert!(shows(&window, "The start"));
    assert!(shows(window.click("Play the time-lapse").settle(), &last));
}

#[test]
fn a_finished_game_is_saved_as_a_picture() {
    let mut window = finished(crate::support::window::instant_home());
    let file = window.save_as("Save a picture");
    let picture = png::Decoder::new(std::io::Cursor::new(std::fs::read(file).unwrap()));
    let mut picture = picture.read_info().unwrap();
    let mut pixels = vec![0; picture.output_buffer_size().unwrap()];
    let frame = picture.next_frame(&mut pixels).unwrap();
    let colours: std::collections::HashSet<_> = pixels.chunks(4).collect();
    assert_eq!((frame.width, frame.height), (1600, 900));
    assert!(colours.len() > 2000 && colours.iter().all(|colour| colour[3] == 255));
}
