//! Files that are refused with the file, the line and the cause.

use super::*;

/// `fields` starts on line 3.
#[track_caller]
fn refused(fields: &str, line: usize, cause: &str) {
    let message = message(&format!("// A lesson\r\n(\r\n{fields}\r\n)"));
    assert!(
        message.starts_with(&format!("lesson.ron, line {line}: ")) && message.contains(cause),
        "{message}"
    );
}

#[test]
fn misspelt_names_and_fields_suggest_the_nearest() {
    refused(
        "cubes: [\n(\"Lima\", \"yellow\", 1),\n(\"Algeirs\", \"black\", 1)]",
        5,
        r#""Algeirs" is not a city. Did you mean "Algiers"?"#,
    );
    refused(
        "cubes: [(\"Lima\",\n\"yelow\", 1)]",
        4,
        r#"Did you mean "yellow"?"#,
    );
    refused(
        "players: [(role: \"Medic\"),\n(role: \"Scientist\", hand: [\n\"Air lfit\"])]",
        5,
        r#"In `hand`: "Air lfit" is not a card. Did you mean "Airlift"?"#,
    );
    refused(
        "seed: 1,\ninfection_dek: []",
        4,
        r#"`infection_dek` is not a field here. Did you mean "infection_deck"?"#,
    );
    refused(
        "players: [(role: \"Medic\",\nHand: [])]",
        4,
        r#"Did you mean "hand"?"#,
    );
    refused("game: \"clasic\"", 3, r#"Did you mean "classic"?"#);
}

#[test]
fn quotes() {
    refused("seed: 1,\nstations: [“Lima”]", 4, "“ is a curly quote");
    refused(
        "stations: [\"Lima”, \"Paris\"],\ntitle: \"x\"",
        3,
        "” is a curly quote",
    );
    refused("stations: [\"Lima”],\nseed: 1", 3, "” is a curly quote");
    refused(
        "seed: 1,\nplayers: [(role: \"Medic\", name: \"Al”, city: “Lima\"), (role: \"Scientist\")]",
        4,
        "” is a curly quote",
    );
    refused(
        "game: \"rapid\",\ntitle: \"Al” , level: “heroic\"",
        4,
        "” is a curly quote",
    );
    refused(
        "title: \"Lima,\nstations: [\"Paris\"]",
        3,
        "opened on this line and not closed",
    );
    refused(
        "title: \"One\nand two\",\nsed: 1",
        5,
        "`sed` is not a field",
    );
    refused("stations: ['Lima']", 3, "double quotes");
    refused(
        "stations: [Lima]",
        3,
        "Expected text in double quotes, but found Lima",
    );
    refused(
        "title: \"Lima,\nseed: 1",
        3,
        "opened on this line and not closed",
    );
}

#[test]
fn punctuation_and_types() {
    refused("seed: 1\noutbreaks: 2", 3, "A comma is missing after 1");
    refused(
        "stations: [\"Lima\" // first\n\n\"Paris\"]",
        3,
        "A comma is missing after \"Lima\"",
    );
    refused(
        "cubes: [(\"Lima\", \"red\", 1)\n(\"Paris\", \"red\", 1)]",
        3,
        "A comma is missing after )",
    );
    refused(
        "players: [(role: \"Medic\"\ncity: \"Lima\")]",
        3,
        "A comma is missing after \"Medic\"",
    );
    refused(
        "cured: []\ngame: \"express\"",
        3,
        "A comma is missing after ]",
    );
    refused("outbreaks: 2.5", 3, "but found 2.5");
    refused(r#"title: "C:\Lessons""#, 3, "backslash");
    refused("seed = 1", 3, "Expected a colon");
    refused(
        "stations: \"Lima\"",
        3,
        "Expected a list in square brackets, but found \"Lima\"",
    );
    refused("outbreaks: \"2\"", 3, "Expected a whole number");
    refused("seed: -1", 3, "Expected a whole number");
    refused(
        "seed: 99999999999999999999999",
        3,
        "Expected a whole number",
    );
    refused("deal: yes", 3, "Expected true or false, but found yes");
    refused(
        "stations: [\"Lima\",\nseed: 1",
        5,
        "the bracket opened on line 3 needs ]",
    );
    refused("seed: 1,\nseed: 2", 4, "`seed` is given twice");
    refused("players: [(name: \"A\")]", 3, "`role` is missing");
    refused(
        "cubes: [(\"Lima\", 3)]",
        3,
        "Expected text in double quotes, but found 3",
    );
    refused(
        "cubes: [(\"Lima\", \"yellow\")]",
        3,
        "a city, a colour and a count",
    );
}

#[test]
fn impossible_positions() {
    refused(
        "cubes: [(\"Lima\", \"yellow\", 4)]",
        3,
        "Lima cannot hold a fourth yellow cube",
    );
    refused(
        "cubes: [(\"Lima\", \"red\", 2),\n(\"lima\", \"red\", 2)]",
        4,
        "Lima cannot hold a fourth red cube",
    );
    refused("cubes: [(\"Lima\", \"red\", -1)]", 3, "-1 is out of range");
    let nine: String = world()
        .cities()
        .iter()
        .take(9)
        .map(|city| format!("(\"{}\", \"red\", 3),\n", world().name(city)))
        .collect();
    refused(
        &format!("cubes: [{nine}]"),
        11,
        "more red cubes than the 24 that exist",
    );
    refused(
        "eradicated: [\"red\"],\ncubes: [(\"Tokyo\", \"red\", 1)]",
        4,
        "Tokyo has red cubes, but red is listed in `eradicated`",
    );
    refused(
        "players: [(role: \"Medic\", hand: [\"Lima\"]), (role: \"Scientist\")],\nplayer_deck: [\"Lima\"]",
        4,
        "The Lima card is in two places. It is already in `hand`",
    );
    refused(
        "infection_deck: [\"Lima\"],\ninfection_discard: [\"Lima\"]",
        4,
        "Lima infection card is in two places",
    );
    refused(
        "players: [(role: \"Medic\"),\n(role: \"medic\")]",
        4,
        "Two players have the role Medic",
    );
    refused("players: [(role: \"Medic\")]", 3, "2 to 5 players, not 1");
    refused(
        "players: [(role: \"Medic\", stored: \"Airlift\"), (role: \"Scientist\")]",
        3,
        "In `stored`: Only the Contingency Planner",
    );
    refused(
        "epidemics_resolved: 4,\nplayer_deck: [\"Epidemic\"]",
        4,
        "Too many epidemics",
    );
    refused("epidemics_resolved: 5", 3, "Too many epidemics");
    refused(
        "player_discard: [\"Epidemic\"]",
        3,
        "can only be in `player_deck`",
    );
    refused(
        "epidemics: 3",
        3,
        "In `epidemics`: 3 is out of range. It must be from 4 to 7",
    );
    refused("outbreaks: 8", 3, "from 0 to 7");
    refused("actions_left: 5", 3, "from 0 to 4");
    refused("player_deck_size: 58", 3, "from 0 to 57");
    refused("stations: [\"Lima\", \"Lima\"]", 3, "Lima is listed twice");
    refused(
        "stations: [\"Lima\", \"Paris\", \"Essen\", \"Cairo\", \"Delhi\", \"Tokyo\", \"Osaka\"]",
        3,
        "Only six",
    );
    refused(
        "deal: true,\noutbreaks: 0",
        4,
        "In `outbreaks`: This field cannot be used with `deal: true`",
    );
    refused(
        "deal: true, players: [(role: \"Medic\",\ncity: \"Lima\"), (role: \"Scientist\")]",
        4,
        "In `city`",
    );
}

#[test]
fn moves() {
    refused(
        "moves: [\n\"drive Miami\", // first\n\"treat yellow\"]",
        5,
        "Move 2, \"treat yellow\", cannot be made. Miami has no yellow cubes.",
    );
    refused(
        "moves: [\"end\",\n\"drive Maimi\"]",
        4,
        "Did you mean \"Miami\"?",
    );
}

#[test]
fn empty_cut_off_and_foreign_files() {
    ["", " \n", "// nothing\n", "\u{feff}"]
        .into_iter()
        .for_each(|text| assert!(message(text).contains("line 1: The file is empty")));
    let whole = "(\n title: \"Leçon\", /* note */\n cubes: [(\"São Paulo\", \"yellow\", 1)],\n)";
    for end in 1..whole.len() {
        let message = open(&whole.as_bytes()[..end]).err().unwrap();
        assert!(message.contains("cut off"), "{end}: {message}");
    }
    assert!(message("(\nseed: 1,\ncubes: [\n").starts_with("lesson.ron, line 3:"));
    assert!(
        open(b"PK\x03\x04\0\0docx")
            .err()
            .unwrap()
            .contains("not a plain text file")
    );
    assert!(
        message("{\\rtf1\\ansi (seed: 1)\\par}")
            .contains("This is rich text; save it as plain text")
    );
    assert!(message("seed: 1").contains("Expected round brackets"));
    let folder = Document::read(Path::new(env!("CARGO_MANIFEST_DIR")))
        .err()
        .unwrap();
    assert_eq!(*folder.cause, Cause::NotAFile);
}

#[test]
fn a_newer_version_is_named_before_its_unknown_fields() {
    refused(
        "hologram: {1: 2},\nversion: 3",
        4,
        "format version 3, which is newer",
    );
    refused("version: 0", 3, "0 is not a format version");
}

#[test]
fn each_limit_is_refused_by_name_and_not_before() {
    let padded = |bytes: usize| format!("(){}", " ".repeat(bytes - 2));
    assert!(open(padded(MAX_BYTES).as_bytes()).is_ok());
    assert!(message(&padded(MAX_BYTES + 1)).contains("limit of 8 MB"));

    let nested = |depth: usize| {
        format!(
            "(cubes: {}{})",
            "[".repeat(depth - 1),
            "]".repeat(depth - 1)
        )
    };
    assert!(!message(&nested(32)).contains("nested"));
    assert!(message(&nested(33)).contains("nested deeper than the limit of 32"));

    let moves = |count: usize| format!("(moves: [{}])", "\"end\",".repeat(count));
    assert!(!message(&moves(100_000)).contains("limit of 100,000"));
    assert!(
        message(&moves(100_001))
            .contains("In `moves`: the list has more entries than the limit of 100,000")
    );

    let cured = |count: usize| format!("(cured: [{}])", "\"red\",".repeat(count));
    assert!(open(cured(10_000).as_bytes()).is_ok());
    assert!(
        message(&cured(10_001))
            .contains("In `cured`: the list has more entries than the limit of 10,000")
    );

    for letter in ["x", "長", "\\n", "\\u{10ffff}"] {
        let lesson = |count: usize| {
            format!(
                "(seed: 1,\nlesson: (question: \"{}\"))",
                letter.repeat(count)
            )
        };
        let mut longest = open(lesson(20_000).as_bytes()).unwrap();
        assert!(open(longest.to_save().as_bytes()).is_ok());
        assert!(
            message(&lesson(20_001))
                .contains("line 2: In `question`: the text is longer than the limit of 20,000")
        );
    }
}

#[test]
fn a_message_stays_short_and_free_of_control_characters() {
    let message = message(&format!(
        "(stations: [\"\\u{{1b}}[2J{}\"])",
        "x".repeat(10_000)
    ));
    assert!(
        message.len() < 200 && !message.contains(char::is_control),
        "{message}"
    );
}

#[test]
fn a_comment_in_the_style_of_a_shell_is_named() {
    refused(
        "seed: 1,\n# the teacher's note",
        4,
        "A comment starts with //",
    );
    refused("seed: 1 # a note", 3, "A comment starts with //");
    assert!(message("# A lesson\n()").contains("A comment starts with //"));
}
