//! The dice games' scenarios, boards and saves.

use cordon::testing::{Document, Outcome, Savable, express::Express, rapid::Rapid};

use crate::support::{
    dice::{Scripted, open, solo},
    project_file,
};

const BOARD: &str = include_str!("../../assets/boards/express.ron");
const KIT: &str = include_str!("../../assets/boards/rapid.ron");

#[track_caller]
fn refused<G: Savable>(fields: &str, cause: &str) {
    let message = open::<G>(&format!("(game: \"{}\",\n{fields})", G::KIND.name()))
        .err()
        .expect("the file is refused");
    assert!(
        message.starts_with("test.ron, line ") && message.contains(cause),
        "{message}"
    );
}

#[test]
fn a_scenario_can_bring_its_own_track_or_map_and_its_save_keeps_them() {
    let track = solo("board: (rates: [1, 5], epidemics: [1], cure: 3)")
        .reloaded()
        .view()
        .board;
    assert_eq!(
        (
            track.death(),
            track.rate(1),
            track.cure,
            track.map.cities().len()
        ),
        (2, 5, 3, 24)
    );
    let mut renamed = solo(&format!("board: {}", BOARD.replace("Miami", "Key <West>")));
    assert_eq!(
        renamed.play("drive key <west>").reloaded().city(),
        "Key <West>"
    );
}

#[test]
fn a_faulty_board_is_refused_with_the_reason() {
    for (sound, faulty, cause) in [
        (
            r#""Portland", colour: "blue", number: 2"#,
            r#""Portland", colour: "blue", number: 1"#,
            "Seattle and Portland have the same colour and number",
        ),
        (
            r#"name: "Portland""#,
            r#"name: "seattle""#,
            "seattle is listed twice",
        ),
        (r#"name: "Portland""#, r#"name: "Port, land""#, "no comma"),
        (
            r#""Detroit", "New York"]"#,
            r#""Detriot", "New York"]"#,
            r#"not on this map. Did you mean "Detroit""#,
        ),
        (
            r#"["Detroit", "New York"]"#,
            "[]",
            "No links lead to Boston",
        ),
        (
            r#"["Detroit", "New York"]"#,
            r#"["Boston"]"#,
            "linked to itself",
        ),
        ("x: 226, y: 126", "x: 250, y: 60", "cover each other"),
        ("x: 226", "x: 2260", "from 0 to 1600"),
        ("[3, 7, 11, 15]", "[3, 16]", "from 1 to 15"),
        ("rates: [2,", "rates: [0,", "from 1 to 5"),
        (r#"home: "Atlanta""#, r#"home: "Paris""#, "not on this map"),
    ] {
        assert!(BOARD.contains(sound), "{sound}");
        refused::<Express>(&format!("board: {}", BOARD.replace(sound, faulty)), cause);
    }
    refused::<Express>("board: (cities: [])", "must have 24");
}

#[test]
fn a_faulty_position_or_kit_is_refused_with_the_reason() {
    refused::<Express>(r#"cubes: [("Boise", "black", 1)]"#, "not a colour");
    refused::<Express>(
        r#"level: "standard", research: (blue: 5, red: 3)"#,
        "the most is 7",
    );
    refused::<Express>(r#"phase: "research""#, "No game can reach this");
    refused::<Express>("deal: true, marker: 3", "cannot be used with `deal");
    refused::<Express>(r#"moves: ["drive Maimi"]"#, r#"Did you mean "Miami""#);
    refused::<Rapid>(
        r#"cities: ["Paris"], city_deck: ["paris"]"#,
        "Paris is listed twice",
    );
    refused::<Rapid>(
        r#"bay: ["food", "food", "food", "food", "food"]"#,
        "the most is 4",
    );
    refused::<Rapid>(
        r#"dice: ["food", "food", "food", "food", "food", "food"], assigned: [(room: "food")]"#,
        "more than 6 dice",
    );
    refused::<Rapid>("time_left: 121", "from 1 to 120");
    refused::<Rapid>(r#"moves: ["clock soon"]"#, "not a number of seconds");
    refused::<Rapid>(
        &format!("kit: {}", KIT.replace("[2, 1, 2]", "[2, 2, 2]")),
        "from 5 to 5",
    );
    refused::<Rapid>(
        &format!("kit: {}", KIT.replace(r#"["cargo bay"]"#, "[]")),
        "No links lead to cargo bay",
    );
}

fn fixture<G: Savable>(name: &str) -> Scripted<G> {
    let game = Scripted(
        Document::read(&project_file(&format!("tests/fixtures/v1/{name}.ron")))
            .unwrap()
            .into_record()
            .unwrap(),
    );
    assert!(!game.0.notes.history_lost);
    game
}

#[test]
fn version_1_files_open_whole() {
    assert_eq!(
        (
            fixture::<Express>("express-won").outcome(),
            fixture::<Rapid>("rapid-won").outcome()
        ),
        (Some(Outcome::Won), Some(Outcome::Won))
    );
    assert_eq!(
        fixture::<Express>("express-scenario").points(),
        [3, 0, 2, 0]
    );
    let view = fixture::<Rapid>("rapid-scenario").view();
    assert_eq!(
        (
            view.turn.time_left,
            view.covers.len(),
            view.hq.is_some(),
            view.bay.len()
        ),
        (400, 1, true, 3)
    );
}
