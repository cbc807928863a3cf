//! Fieldwork in scenarios, saves and results.

use super::*;

fn problem(fields: &str) -> String {
    Words::ENGLISH.file_error(&read(&format!("({fields})")).err().expect(fields))
}

#[test]
fn naming_a_piece_switches_on_what_it_needs_and_an_empty_mix_is_the_base_game() {
    let fieldwork = |fields: &str| {
        table(fields)
            .view()
            .ruleset
            .fieldwork
            .map(|mix| Vec::from_iter(mix.challenges))
    };
    assert_eq!(fieldwork("fieldwork: ()"), None);
    assert_eq!(fieldwork("fieldwork: (roles: false, challenges: [])"), None);
    assert_eq!(fieldwork(r#"vaccines: ["Paris"]"#), Some(vec![]));
    assert_eq!(
        fieldwork(r#"players: [(role: "Vaccinator"), (role: "Medic")]"#),
        Some(vec![])
    );
    assert_eq!(fieldwork(r#"player_discard: ["Open Data"]"#), Some(vec![]));
    assert_eq!(
        fieldwork(r#"season: (colour: "red")"#),
        Some(vec![Challenge::Seasons])
    );
    assert_eq!(
        fieldwork(r#"fieldwork: (challenges: ["contagio silencioso"])"#),
        Some(vec![Challenge::SilentSpread])
    );
}

#[test]
fn each_mistake_names_its_cause() {
    for (fields, cause) in [
        (
            r#"fieldwork: (challenges: ["Air Bridge"])"#,
            r#"Did you mean "Air Bridges""#,
        ),
        ("fieldwork: (numbers: (vaccines: 99))", "`vaccines`"),
        (
            r#"checkpoints: [("Cairo", "Lima")]"#,
            "Cairo is not linked to Lima",
        ),
        (
            r#"checkpoints: [("Cairo", "Algiers"), ("Algiers", "Cairo")]"#,
            "listed twice",
        ),
        (r#"bridges: [("Cairo", "Algiers")]"#, "linked already"),
        (r#"bridges: [("Cairo", "Cairo")]"#, "Cairo"),
        (
            r#"held: [(colour: "red", from: "Cairo", to: "Algiers")]"#,
            "No checkpoint stands",
        ),
        (
            r#"eradicated: ["red"], checkpoints: [("Cairo", "Algiers")], held: [(colour: "red", from: "Cairo", to: "Algiers")]"#,
            "eradicated",
        ),
        (r#"vaccines: ["Pariss"]"#, r#"Did you mean "Paris""#),
        (
            r#"fieldwork: (numbers: (vaccines: 1)), vaccines: ["Paris", "Lima"]"#,
            "2 entries",
        ),
        (r#"traced: ["Paris"]"#, "not in the infection discard pile"),
        (
            r#"silent: [(card: "Paris")], infection_deck: ["Paris"]"#,
            "Paris",
        ),
        (
            r#"silent: [(card: "Paris", among: ["Paris", "Lima"])]"#,
            "`among`",
        ),
        (r#"season: (colour: "green")"#, "not a colour"),
        (r#"deal: true, vaccines: ["Paris"]"#, "deal"),
        (
            r#"version: 1, players: [(role: "Vaccinator"), (role: "Medic")]"#,
            "`version: 2`",
        ),
        ("version: 1, epidemics: 7", "`version: 2`"),
    ] {
        assert!(
            problem(fields).contains(cause),
            "{fields}: {}",
            problem(fields)
        );
    }
}

#[test]
fn a_save_embeds_the_numbers_and_is_of_the_second_version_only_if_it_must_be() {
    let saved = |fields: &str| table(fields).0.to_save();
    let five = r#"players: [(role: "Medic"), (role: "Scientist"), (role: "Researcher"), (role: "Dispatcher"), (role: "Operations Expert")]"#;
    for fields in [
        r#"vaccines: ["Paris"]"#,
        r#"player_discard: ["Mutual Aid"]"#,
        five,
        "epidemics: 7",
    ] {
        assert!(saved(fields).contains("version: 2"), "{fields}");
    }
    assert!(
        saved("epidemics: 6").contains("version: 1") && !saved("epidemics: 6").contains("field")
    );
    let usual = format!("vaccines: {}", Numbers::USUAL.vaccines);
    let retuned = saved(r#"vaccines: ["Paris"]"#).replace(&usual, "vaccines: 1");
    assert_eq!(
        read(&retuned)
            .unwrap()
            .history
            .view()
            .ruleset
            .numbers()
            .vaccines,
        1
    );
}
