//! Every event, by pointer, from a waiting player's hand.

use super::*;
use crate::support::{
    pieces::{scenario_in_the_field, scenario_with},
    table::read,
};

fn holding(event: &str, fields: &str) -> Window {
    playing("Medic", "", &format!(r#"hand: ["{event}"]"#), fields)
}

#[test]
fn any_event_can_be_cancelled_until_it_is_confirmed() {
    for event in Event::ALL {
        let mut window = holding(
            event.name(),
            r#"infection_discard: ["Lima"], cubes: [("Lima", "yellow", 1)]"#,
        );
        window
            .click(&format!("{} card > Lima > Cancel", event.name()))
            .made("");
        window
            .click(&format!("{} card", event.name()))
            .key(KeyCode::Escape, Key::Escape)
            .click("Miami")
            .made("drive Miami");
    }
}

#[test]
fn airlift_picks_a_pawn_and_a_city_on_the_map() {
    holding("Airlift", "")
        .click("Airlift card > Medic pawn > Cairo > Play the event")
        .made("play Airlift Medic to Cairo")
        .expect("4 actions left");
}

#[test]
fn government_grant_picks_a_city_and_if_need_be_a_station() {
    let mut window = holding(
        "Government Grant",
        r#"stations: ["Atlanta", "Cairo", "Delhi", "Lima", "Paris", "Tokyo"]"#,
    );
    window
        .click("Government Grant card > Lagos")
        .refuses("Play the event", "All six stations are out");
    window
        .click("Paris > Play the event")
        .made("play Government Grant Lagos from Paris");
}

#[test]
fn one_quiet_night_shows_that_it_is_pending() {
    let mut window = holding("One Quiet Night", "");
    window
        .click("One Quiet Night card > Play the event")
        .expect("Next infections skipped");
    assert!(
        !window
            .click("End turn > End the turn")
            .shows("Next infections skipped")
    );
    assert_eq!(cubes_on_show(&window.app), 0);
}

#[test]
fn forecast_is_reordered_by_dragging() {
    let mut window = holding(
        "Forecast",
        r#"infection_deck: ["Cairo", "Paris", "Tokyo", "Essen", "Lima", "Lagos"]"#,
    );
    window
        .click("Forecast card > Play the event")
        .refuses("Undo", "last revealed card");
    window
        .slide("Lima in the Forecast", "Cairo in the Forecast")
        .slide("Cairo in the Forecast", "Lagos in the Forecast");
    window
        .click("Put them back")
        .made("play Forecast; order Lima, Paris, Tokyo, Essen, Lagos, Cairo");
}

#[test]
fn resilient_population_picks_from_the_pile_inside_an_epidemic() {
    let fields = r#"player_deck: ["Epidemic", "Essen"], infection_bottom: ["Lagos"], infection_discard: ["Paris"]"#;
    let mut window = playing(
        "Medic",
        r#"hand: ["Airlift"]"#,
        r#"hand: ["Resilient Population"]"#,
        fields,
    );
    window
        .click("Wait, event! > End turn > End the turn")
        .expect("Before the infection discards go back");
    window
        .click("Airlift card")
        .expect("Only Resilient Population can be played inside an epidemic.");
    window.click("Resilient Population card > Lagos in Infection* > Play the event");
    window
        .made("end; play Resilient Population Lagos; continue; continue")
        .click("Infection discards*")
        .expect("Out of the game: Lagos");
}

#[test]
fn events_are_played_during_a_discard_from_either_hand() {
    let mut window = playing(
        "Medic",
        &format!("hand: [{SEVEN_CARDS}]"),
        r#"hand: ["Government Grant"]"#,
        r#"player_deck: ["Airlift", "Paris"]"#,
    );
    window
        .click("End turn > End the turn > Government Grant card > Lima > Play the event")
        .expect("pick 2 cards to discard");
    window.click("Airlift card > Play it instead > Tokyo > Play the event > Paris card > Discard");
    window.made("end; play Government Grant Lima; play Airlift Medic to Tokyo; discard Paris");
}

#[test]
fn an_event_is_played_between_two_epidemics() {
    let mut window = holding("Airlift", r#"player_deck: ["Epidemic", "Epidemic"]"#);
    window
        .click("Wait, event! > End turn > End the turn")
        .expect("Before the second epidemic");
    window
        .click("Airlift card > Lima > Play the event")
        .made("end; play Airlift Researcher to Lima");
}

#[test]
fn every_ability_in_the_lists_is_played_by_the_clicks_that_it_declares() {
    for source in Source::all() {
        assert!(
            named_icon(source.icon()).is_some(),
            "no icon is called {}",
            source.icon()
        );
        let text = match source {
            Source::Event(event) => scenario_with(Role::Scientist, event, 0),
            Source::Role(role, _) => scenario_with(role, Event::Airlift, 0),
            Source::Common(_) => scenario_in_the_field(Role::PortOfficer, Event::Airlift, 0),
        };
        let mut window = Window::of(&mut TestGame(read(&text).unwrap()));
        let wanted = |chosen: &Move| matches!(chosen, Move::Play(play) if play.source == source);
        let last = window.view().legal_moves().into_iter().rfind(wanted);
        assert!(window.perform(last.unwrap_or_else(|| panic!("{source:?} cannot be used here"))));
    }
    let mut transports = Role::ALL
        .into_iter()
        .filter_map(|role| role.card().transport.as_ref());
    assert!(transports.all(|own| named_icon(own.icon).is_some()));
}
