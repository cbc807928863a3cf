//! The ring, and the keys that no guide needs.

use super::*;

#[test]
fn the_arrows_reach_every_city_and_the_ring_hovers_as_the_pointer_does() {
    let mut window = playing("Medic", "", "", "");
    assert_eq!(window.keys("g").ring(), "Atlanta");
    world()
        .cities()
        .iter()
        .for_each(|city| assert_eq!(window.steer(world().name(city)).ring(), world().name(city)));
    window
        .steer("Bogotá")
        .expect("Drive via Miami")
        .keys("Enter")
        .made("drive Miami; drive Bogotá");
}

#[test]
fn tab_stops_once_on_the_map_and_comes_round_and_the_mouse_puts_the_ring_away() {
    let mut window = playing("Medic", r#"hand: ["Lima"]"#, "", "");
    let stops: Vec<_> = (0..40).map(|_| window.keys("Tab").ring()).collect();
    let round = &stops[..=stops[1..]
        .iter()
        .position(|stop| *stop == stops[0])
        .unwrap()];
    assert!(
        ["Atlanta", "Menu", "Hint", "End turn", "Lima card"]
            .iter()
            .all(|name| round.contains(&name.to_string()))
            && !round.contains(&"Miami".into()),
        "{round:?}"
    );
    assert_eq!(window.keys("Shift+Tab").ring(), stops[38]);
    assert_eq!(window.hover("Miami").ring(), "");
}

#[test]
fn a_key_for_a_disabled_button_shows_its_reason_and_keys_do_nothing_behind_a_dialog() {
    let mut window = playing("Medic", "", "", r#"cubes: [("Atlanta", "blue", 1)]"#);
    window
        .keys("c")
        .frames(3)
        .expect("Needs 5")
        .keys("Esc t")
        .made("")
        .keys("Esc t")
        .made("treat blue");
}

#[test]
fn shift_enter_offers_the_ways_and_holding_enter_peeks_and_drags() {
    let mut window = playing("Medic", r#"hand: ["Miami"]"#, "", "");
    assert!(
        window
            .steer("Bogotá")
            .keys("Shift+Enter")
            .frames(3)
            .ring()
            .contains("Drive")
            || window.ring().contains("Fly"),
        "{}",
        window.ring()
    );
    let mut window = playing("Medic", r#"hand: ["Forecast"]"#, "", "private_hands: true");
    window
        .keys("p")
        .frames(4)
        .steer("Forecast card")
        .keys("Enter")
        .frames(4)
        .keys("Enter")
        .frames(4);
    let shown = window.view().shown_cards();
    window
        .steer(&format!("{} in the Forecast", world().name(shown[0])))
        .hold("Enter", true)
        .keys("Right Right")
        .hold("Enter", false)
        .keys("Ctrl+Enter");
    let order: CityList = [1, 2, 0, 3, 4, 5].map(|place| shown[place]).into();
    assert_eq!(
        window.record().history.moves().last(),
        Some(Move::Order(order))
    );
}

#[test]
fn names_are_typed_between_tabs_and_the_sheet_lists_the_keys() {
    let mut window = Window::menu();
    window
        .steer("New game")
        .keys("Enter")
        .steer("Name of player 1")
        .keys("t e Tab g Tab Ctrl+Enter");
    assert_eq!(
        Words::ENGLISH.player_names(window.record().history.start().players()),
        ["te", "g"]
    );
    window
        .keys("F1")
        .expect("Treat, build, share, cure")
        .keys("F1");
    assert!(!window.shows("Treat, build, share, cure"));
}

#[test]
fn the_ring_scrolls_a_list_to_what_it_is_on() {
    let mut window = Window::menu();
    window.keys("F2");
    (0..20).for_each(|_| _ = window.keys("Down"));
    let (name, rect) = ring(&window.frames(4).app).unwrap();
    assert!(
        window.egui().viewport_rect().contains_rect(rect)
            && Words::ENGLISH.reference()[12..]
                .iter()
                .any(|article| article.title == name),
        "{name} {rect}"
    );
}

#[test]
fn a_chord_that_is_over_within_one_frame_keeps_its_modifier() {
    use bevy::input::ButtonState::{Pressed, Released};
    let mut window = playing("Medic", "", "", "");
    let z = Key::Character("z".into());
    let (code, control) = if cfg!(target_os = "macos") {
        (KeyCode::SuperLeft, Key::Super)
    } else {
        (KeyCode::ControlLeft, Key::Control)
    };
    window
        .click("Miami")
        .key_goes(Pressed, code, &control)
        .key_goes(Pressed, KeyCode::KeyZ, &z)
        .key_goes(Released, KeyCode::KeyZ, &z)
        .key_goes(Released, code, &control);
    window.frames(3).made("");
}

#[test]
fn keys_that_come_faster_than_frames_each_press_their_own_button_and_never_what_the_mouse_is_on() {
    use bevy::input::ButtonState::{Pressed, Released};
    for gap in 0..3 {
        let mut window = playing("Scientist", "", "", r#"cubes: [("Atlanta", "blue", 3)]"#);
        window.hover("Miami");
        for _ in 0..3 {
            let t = Key::Character("t".into());
            window
                .key_goes(Pressed, KeyCode::KeyT, &t)
                .key_goes(Released, KeyCode::KeyT, &t)
                .frames(gap);
        }
        window
            .settle()
            .made("treat blue; treat blue; treat blue")
            .expect("Drive, no card");
    }
}
