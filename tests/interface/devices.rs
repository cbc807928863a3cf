//! Held keys, input methods, fingers and clickers, as each system reports them.

use bevy::{
    input::{ButtonState, keyboard::KeyboardInput, touch::TouchPhase},
    prelude::TouchInput,
    window::WindowEvent,
};

use super::*;

fn repeat(window: &mut Window, key_code: KeyCode, logical_key: Key) {
    let stroke = KeyboardInput {
        key_code,
        logical_key,
        state: ButtonState::Pressed,
        text: None,
        repeat: true,
        window: window.entity(),
    };
    window.app.world_mut().write_message(stroke);
    window.frames(4);
}

fn tap(window: &mut Window, name: &str) {
    let position = window.widget(name).rect.center();
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        let touch = TouchInput {
            phase,
            position,
            window: window.entity(),
            force: None,
            id: 1,
        };
        let world = window.app.world_mut();
        world.write_message(touch);
        world.write_message(WindowEvent::from(touch));
        window.frames(3);
    }
}

#[test]
fn a_held_key_acts_once() {
    let mut window = playing("Medic", "", "", r#"cubes: [("Atlanta", "blue", 1)]"#);
    let treat = Key::Character("t".into());
    repeat(&mut window, KeyCode::KeyT, treat.clone());
    assert_eq!(window.record().history.moves().len(), 0);
    window.key(KeyCode::KeyT, treat).made("treat blue");
}

#[test]
fn a_key_meant_for_the_input_method_does_not_submit_the_text_box() {
    let mut window = playing("Medic", "", "", "");
    window.click("Menu").type_into("Name of the save", "Week 3");
    let saves_after = |window: &mut Window, key| {
        finish_writing(&window.key(KeyCode::Enter, key).app);
        let games = window.home().list().games;
        games.iter().filter(|game| !game.is_autosave).count()
    };
    assert_eq!(saves_after(&mut window, Key::Process), 0);
    assert_eq!(saves_after(&mut window, Key::Enter), 1);
}

#[test]
fn a_first_tap_on_a_city_only_points_and_a_button_needs_no_second() {
    let mut window = playing("Medic", "", "", "");
    for city in ["Chicago", "Miami"] {
        tap(&mut window, city);
        assert_eq!(window.record().history.moves().len(), 0);
    }
    tap(&mut window, "Miami");
    window.made("drive Miami");
    tap(&mut window, "Undo");
    assert_eq!(window.record().history.moves().len(), 0);
}

#[test]
fn with_tips_off_the_window_rests_under_the_pointer() {
    let folder = tempfile::tempdir().unwrap();
    let settings = Home::at(folder.path()).settings();
    std::fs::write(settings, "(speed: Instant, tips: false)").unwrap();
    let mut window = Window::opening(folder, "()");
    window.wheel(1.0).hover("Hint").settle().frames(20);
    assert!(!window.egui().has_requested_repaint());
}

#[test]
fn a_clickers_escape_does_not_leave_the_theatre_in_presenter_mode() {
    let chain =
        r#"cubes: [("Algiers", "black", 3), ("Cairo", "black", 3)], infection_deck: ["Algiers"]"#;
    let mut window = playing("Medic", "", "", chain);
    window
        .click("End turn > End the turn > Log > Watch this chain > Presenter mode")
        .settle()
        .key(KeyCode::Escape, Key::Escape);
    assert_eq!(window.screen(), Screen::Theatre);
    window
        .click("Presenter mode")
        .settle()
        .key(KeyCode::Escape, Key::Escape);
    assert_eq!(window.screen(), Screen::Playing);
}
