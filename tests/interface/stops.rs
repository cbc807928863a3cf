//! Where the game waits by itself for an event, and where it runs on.

use super::*;

const EPIDEMIC: &str = r#"player_deck: ["Epidemic", "Essen"], infection_bottom: ["Lagos"], infection_discard: ["Paris"]"#;
const FULL_CITY: &str = r#"cubes: [("Santiago", "yellow", 3)]"#;

/// What the strip says at each stop of one turn's cards.
fn stops(first: &str, second: &str, fields: &str) -> Vec<String> {
    let mut window = playing(first, "", second, fields);
    window.click("End turn > End the turn");
    let mut stops = Vec::new();
    while window.find("Continue").is_some() {
        let texts = window.painted().texts;
        stops.extend(texts.into_iter().find(|text| text.contains("or continue")));
        window.click("Continue");
    }
    window.expect("Player 2's turn");
    stops
}

#[test]
fn an_epidemic_waits_for_resilient_population_and_for_forecast() {
    let resilient = stops("Medic", r#"hand: ["Resilient Population"]"#, EPIDEMIC);
    assert!(
        matches!(&resilient[..], [only] if only.contains("discards go back")),
        "{resilient:?}"
    );
    let forecast = stops("Medic", r#"hand: ["Forecast"]"#, EPIDEMIC);
    assert!(
        forecast[0].starts_with("Lagos is in danger. Before infection card 1 of 2"),
        "{forecast:?}"
    );
}

#[test]
fn a_card_that_could_set_off_an_outbreak_or_lose_the_game_waits() {
    let night = r#"hand: ["One Quiet Night"]"#;
    assert!(stops("Medic", night, FULL_CITY)[0].starts_with("Santiago is in danger."));
    let stacks = world().cities_of(Colour::Blue).iter();
    let stacks: Vec<_> = stacks
        .map(|city| format!(r#"("{}", "blue", 2)"#, world().name(city)))
        .collect();
    let no_blue_left = format!("cubes: [{}]", stacks.join(","));
    assert!(stops("Medic", night, &no_blue_left)[0].starts_with("12 cities are in danger."));
    assert!(!stops("Quarantine Specialist", r#"hand: ["Airlift"]"#, FULL_CITY).is_empty());
}

#[test]
fn the_cards_run_on_where_no_event_could_matter() {
    for (second, fields) in [
        (r#"hand: ["Forecast", "One Quiet Night"]"#, ""),
        (r#"hand: ["Paris"]"#, FULL_CITY),
        (r#"hand: ["Government Grant", "Airlift"]"#, FULL_CITY),
        (r#"hand: ["Government Grant"]"#, EPIDEMIC),
        (
            r#"hand: ["Forecast"]"#,
            r#"cubes: [("Santiago", "yellow", 3)], infection_discard: ["Santiago"]"#,
        ),
    ] {
        assert_eq!(
            stops("Medic", second, fields),
            [""; 0],
            "{second} with {fields}"
        );
    }
}

#[test]
fn with_private_hands_the_stops_are_the_same_whoever_holds_what() {
    let fields = format!("private_hands: true, {EPIDEMIC}");
    let [held, not_held] =
        [r#"hand: ["Forecast"]"#, r#"hand: ["Tokyo"]"#].map(|hand| stops("Medic", hand, &fields));
    assert!(held.len() >= 2);
    assert_eq!(held, not_held);
}

#[test]
fn the_event_is_laid_out_to_be_played_while_the_game_waits() {
    playing("Medic", "", r#"hand: ["One Quiet Night"]"#, FULL_CITY)
        .click("End turn > End the turn > Play One Quiet Night > Play the event")
        .made("end; play One Quiet Night");
}
