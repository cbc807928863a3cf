//! The real binary under Xvfb. `.ci/run` installs what these need and runs them.
#![cfg(target_os = "linux")]

use std::time::Duration;

use cordon::testing::*;

use crate::support::{
    desktop::{Desktop, Running, YELLOW, wait_until},
    table::table,
    window::Window,
};

/// Only there so that a failure ends. Speed is measured by `cargo figures`.
const PATIENCE: Duration = Duration::from_secs(120);
const MEDIC: u32 = 0xffa14a;

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn a_click_moves_the_pawn_in_the_picture_and_in_the_save() {
    let mut game = table(r#"players: [(role: "Medic"), (role: "Scientist")]"#);
    // A twin with no display says where things are.
    let mut twin = Window::of(&mut game);
    let miami = twin.widget("Miami").rect.center();
    let pawn_in_miami = twin.click("Miami").widget("Medic pawn").rect.center();

    let desktop = Desktop::start();
    let home = tempfile::tempdir().unwrap();
    let _cordon = Running(
        desktop
            .cordon(home.path())
            .arg(twin.folder.path().join("game.ron"))
            .spawn()
            .unwrap(),
    );
    wait_until(PATIENCE, || desktop.shows(miami, YELLOW)).expect("the board appears");
    assert!(!desktop.shows(pawn_in_miami, MEDIC));
    desktop.click(miami);
    wait_until(PATIENCE, || desktop.shows(pawn_in_miami, MEDIC)).expect("the pawn arrives");
    let home = Home::at(home.path());
    wait_until(PATIENCE, || home.list().unfinished().is_some()).expect("the game is saved");
    let saved = Document::read(&home.list().games[0].file)
        .unwrap()
        .into_record::<Classic>()
        .unwrap();
    assert_eq!(
        saved
            .history
            .moves()
            .map(|made| crate::support::table::written(&made))
            .collect::<Vec<_>>(),
        ["drive Miami"]
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn a_click_that_wakes_the_window_is_not_lost() {
    let mut twin = Window::of(&mut table(
        r#"players: [(role: "Medic"), (role: "Scientist")]"#,
    ));
    let miami = twin.widget("Miami").rect.center();
    let pawn_in_miami = twin.click("Miami").widget("Medic pawn").rect.center();
    let desktop = Desktop::start();
    let home = tempfile::tempdir().unwrap();
    let _cordon = Running(
        desktop
            .cordon(home.path())
            .arg(twin.folder.path().join("game.ron"))
            .spawn()
            .unwrap(),
    );
    wait_until(PATIENCE, || desktop.shows(miami, YELLOW)).expect("the board appears");
    // Long enough for the window to be asleep.
    std::thread::sleep(Duration::from_secs(8));
    desktop.click_and_hold(miami, Duration::from_millis(80));
    wait_until(PATIENCE, || desktop.shows(pawn_in_miami, MEDIC)).expect("the pawn arrives");
}

#[test]
#[ignore = "needs Xvfb and a Vulkan driver"]
fn a_tooltip_comes_after_the_pointer_has_stopped() {
    const PANEL: u32 = 0x1f1a1c;
    let mut twin = Window::of(&mut table(r#"season: (colour: "blue", turns: 2)"#));
    let miami = twin.widget("Miami").rect.center();
    let note = twin.widget("In season*").rect.center();
    let under_the_note = note + bevy::math::vec2(0.0, 45.0);
    let desktop = Desktop::start();
    let home = tempfile::tempdir().unwrap();
    let mut cordon = desktop.cordon(home.path());
    let _cordon = Running(
        cordon
            .arg(twin.folder.path().join("game.ron"))
            .spawn()
            .unwrap(),
    );
    wait_until(PATIENCE, || desktop.shows(miami, YELLOW)).expect("the board appears");
    // Long enough for the window to be asleep.
    std::thread::sleep(Duration::from_secs(8));
    assert!(!desktop.shows(under_the_note, PANEL));
    desktop.glide_to(note);
    // A sleeping window wakes by itself after a minute.
    wait_until(Duration::from_secs(40), || {
        desktop.shows(under_the_note, PANEL)
    })
    .expect("the tooltip appears");
}

#[test]
#[ignore = "needs Xvfb and an OpenGL driver"]
fn with_only_opengl_the_board_appears() {
    let mut twin = Window::of(&mut table(""));
    let miami = twin.widget("Miami").rect.center();
    let desktop = Desktop::start();
    let home = tempfile::tempdir().unwrap();
    let no_driver = home.path().join("none.json");
    let mut cordon = desktop.cordon(home.path());
    cordon
        .env("VK_ICD_FILENAMES", &no_driver)
        .env("VK_DRIVER_FILES", &no_driver)
        .arg(twin.folder.path().join("game.ron"));
    let _cordon = Running(cordon.spawn().unwrap());
    wait_until(PATIENCE, || desktop.shows(miami, YELLOW)).expect("the board appears");
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_graphics_adapter_a_message_says_what_to_do() {
    let desktop = Desktop::start();
    let home = tempfile::tempdir().unwrap();
    let no_driver = home.path().join("none.json");
    let output = desktop
        .cordon(home.path())
        .env("VK_ICD_FILENAMES", &no_driver)
        .env("VK_DRIVER_FILES", &no_driver)
        .env("WGPU_BACKEND", "vulkan")
        // With no program to show a box, there is none to wait for.
        .env("PATH", "")
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1)
            && message.starts_with("cordon: No graphics adapter was found that works."),
        "{message}"
    );
}
