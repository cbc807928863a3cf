//! Fieldwork by pointer: its set-up, its pieces and its notes.

use super::*;
use crate::support::players::{field_deal, mixed};

const HELD: &str = r#"checkpoints: [("Atlanta", "Miami")], held: [(colour: "yellow", from: "Miami", to: "Atlanta")]"#;

#[test]
fn the_set_up_hides_it_behind_one_button_and_estimates_any_mix() {
    let mut window = Window::menu();
    window.click("New game").expect("Rough difficulty: gentle");
    assert!(window.find("Vaccinator for player 1").is_none() && window.find("Seasons").is_none());
    window.click("5 players > Extreme > Add Fieldwork > Five more roles > Five more events > Air Bridges > Silent Spread > Seasons");
    window.expect("Rough difficulty: a long shot");
    window
        .click("Back to the players > Vaccinator for player 5 > Start the game")
        .expect("season starts in 2 turns")
        .expect("Events in this game");
    let view = window.view();
    assert_eq!(
        (view.players[4].role, view.epidemics),
        (Role::Vaccinator, 7)
    );
    assert_eq!(
        view.ruleset
            .fieldwork
            .map(|mix| (mix.roles, mix.events, mix.challenges.len())),
        Some((true, true, 3))
    );
}

#[test]
fn a_held_cube_is_cleared_by_a_click_on_it_or_by_its_button() {
    playing("Medic", "", "", HELD)
        .click("Cube held at Atlanta–Miami > Remove it")
        .made("clear Miami");
    playing("Medic", "", "", HELD)
        .click("Clear > Remove it")
        .made("clear Miami");
    playing("Port Officer", r#"city: "Tokyo""#, "", HELD)
        .click("Cube held at Atlanta–Miami > Remove it")
        .made("clear Atlanta and Miami");
    playing("Medic", r#"city: "Tokyo""#, "", HELD)
        .refuses("Clear", "No cube is held on a link from here");
    assert!(playing("Medic", "", "", "").find("Clear").is_none());
}

#[test]
fn a_list_of_cities_is_added_to_and_taken_from_and_a_lone_colour_picks_itself() {
    let holding = |event: &str| {
        playing(
            "Medic",
            &format!(r#"hand: ["{event}"]"#),
            "",
            r#"cubes: [("Cairo", "black", 3), ("Lima", "yellow", 1)]"#,
        )
    };
    holding("Ring Vaccination")
        .click("Ring Vaccination card > Lima > Cairo > Riyadh > Algiers > Baghdad > Riyadh > Play the event")
        .made("play Ring Vaccination Cairo, Algiers, Baghdad");
    holding("Mutual Aid")
        .click("Mutual Aid card > Cairo > Riyadh > Algiers > Play the event")
        .made("play Mutual Aid black from Cairo to Riyadh, Algiers");
}

#[test]
fn a_face_down_card_shows_only_its_colour_until_it_is_tested() {
    let mut window = playing("Medic", "", "", r#"silent: [(card: "Miami", turns: 1)]"#);
    window
        .expect("Face down: a yellow city, next turn. Cubes: 1 now, 2 if untested")
        .expect("Infection deck: 47");
    window
        .click("Test > Turn it up")
        .expect("Tested: 1 cube for Miami, next turn")
        .refuses("Undo", "last revealed card");
    window
        .click("Miami > Isolate")
        .made("test; drive Miami; isolate");
}

#[test]
fn the_sandbox_places_each_piece_and_saves_them() {
    let mut window = Window::menu();
    window
        .click("Sandbox > Fieldwork > Paris > Checkpoint > Cairo > Lima")
        .expect("Cairo is not linked to Lima");
    window.click("Air bridge > Cairo > Lima > Checkpoint > Lima > Cairo > Cordon > Tokyo > Volunteer > Essen > No season > Play on from here");
    let View { field, links, .. } = window.view();
    assert_eq!(
        (links.pairs(), field.season.map(|season| season.colour)),
        (&field.checkpoints[..], Some(Colour::Blue))
    );
    assert_eq!(
        [
            field.vaccines.len(),
            field.checkpoints.len(),
            field.cordons.len(),
            field.volunteers.len()
        ],
        [1; 4]
    );
}

#[test]
fn whole_games_with_every_part_are_played_by_pointer() {
    for seed in [31, 63, 95] {
        let mut window = Window::of(&mut TestGame(field_deal(seed)));
        window.click("Menu > Stop every time > Back to the game");
        let mut choose = mixed(seed, 2);
        while let Some(chosen) = choose(&window.view()) {
            window.perform(chosen);
        }
        assert!(window.view().turn.number > 2);
    }
}

#[test]
fn the_notes_tell_of_a_held_cube_and_of_the_surveyed_epidemics_in_their_order() {
    let position = r#"checkpoints: [("Atlanta", "Miami")], held: [(colour: "blue", from: "Atlanta", to: "Miami")],
        forewarned: 2, infection_bottom: ["Tokyo", "Lima"]"#;
    playing("Medic", "", "", position)
        .expect("To Miami, this turn")
        .expect("Next epidemics: Tokyo › Lima");
}

#[test]
fn a_card_whose_place_in_the_deck_is_known_says_which_it_is() {
    let position = r#"infection_deck: ["Paris", "Essen", "Lima"], infection_piles: [2, 1]"#;
    let mut window = playing("Medic", "", "", position);
    window.hover("Lima").expect("number 3 from the top");
    window.hover("Paris").expect("back near the top");
}

#[test]
fn a_piece_that_is_taken_from_the_board_is_named_first() {
    playing("Community Organiser", "", "", r#"volunteers: ["Lima"]"#)
        .click("Organise")
        .made("organise");
    playing(
        "Community Organiser",
        "",
        "",
        r#"volunteers: ["Lima", "Paris"]"#,
    )
    .click("Organise")
    .expect("the oldest moves from Lima")
    .click("Leave a volunteer")
    .made("organise");
    let one_each = r#"fieldwork: (numbers: (vaccines: 1, checkpoints: 1)), vaccines: ["Tokyo"], checkpoints: [("Algiers", "Cairo")]"#;
    playing("Vaccinator", "", "", one_each)
        .click("Vaccinate > Miami")
        .expect("the oldest moves from Tokyo");
    playing("Port Officer", "", "", one_each)
        .click("Checkpoint > Miami")
        .expect("the oldest moves from Algiers–Cairo");
}

#[test]
fn a_city_that_cannot_be_picked_says_why() {
    let position =
        r#"cubes: [("Cairo", "black", 3), ("Lima", "yellow", 1)], cordons: [(city: "Cairo")]"#;
    let mut window = playing("Medic", r#"hand: ["Mutual Aid"]"#, "", position);
    window
        .click("Mutual Aid card > Cairo")
        .expect("Cairo has a cordon round it");
    window.click("Lima > Paris").expect("not linked");
}

#[test]
fn the_menu_gives_the_rule_of_each_challenge_in_play() {
    let mut window = playing("Medic", "", "", r#"season: (colour: "red")"#);
    window.click("Menu").expect("Seasons: After two mild turns");
}

#[test]
fn the_notes_name_a_card_that_is_worked_out_and_what_a_held_cube_will_do() {
    let held = |more: &str| playing("Medic", "", "", &format!("{HELD}, {more}"));
    held(r#"vaccines: ["Atlanta"]"#).expect("To Atlanta, this turn: it will be kept out");
    held(r#"cubes: [("Atlanta", "yellow", 3)]"#).expect("To Atlanta, this turn: an outbreak");
    held(r#"silent: [(card: "Osaka", cubes: 3, among: ["Osaka"])]"#)
        .expect("Face down: 3 cubes for Osaka, this turn");
}

#[test]
fn the_end_of_a_turn_says_how_many_actions_it_passes_on() {
    playing("Surge Coordinator", "", "", "")
        .expect("End turn: +6")
        .click("Miami > Atlanta")
        .expect("End turn: +5");
}

#[test]
fn a_second_row_of_notes_keeps_clear_of_the_cities() {
    let position = format!(
        r#"{HELD}, season: (colour: "blue"), open_data: true, forewarned: 2, fieldwork: (events: true),
        silent: [(card: "Cairo", turns: 1, tested: true), (card: "Seoul", turns: 2)]"#
    );
    let mut window = playing("Medic", "", "", &position);
    let notes = ["Face down*", "To Atlanta*", "Next epidemics*", "Open Data*"]
        .map(|note| window.widget(note).rect);
    let top = window.widget("Events in this game").rect.min.y;
    let lower = Vec::from_iter(notes.into_iter().filter(|note| note.min.y > top));
    assert!(lower.len() > 1);
    for city in world().cities() {
        let place = window.widget(world().name(city)).rect.center();
        assert!(
            lower.iter().all(|note| !note.contains(place)),
            "{}",
            world().name(city)
        );
    }
}
