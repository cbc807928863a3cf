use super::*;

#[test]
fn quick_start_is_one_click() {
    let mut window = Window::menu();
    window
        .refuses("Continue", "no unfinished game")
        .click("Quick start")
        .expect("4 actions left");
    assert_eq!(
        (
            window.view().players.len(),
            window.view().epidemics,
            cubes_on_show(&window.app)
        ),
        (2, 4, 18)
    );
}

#[test]
fn the_setup_screen_sets_players_roles_difficulty_hands_and_seed() {
    let mut window = Window::menu();
    window
        .click("New game > 4 players > 3 players > Heroic > Private")
        .hover("Medic for player 1")
        .expect("Treats a whole colour");
    window
        .click("Medic for player 1 > Dispatcher for player 2 > Medic for player 2")
        .type_into("Name of player 2", "Zoë");
    window
        .type_into("Seed", "soon")
        .refuses("Start the game", "whole number")
        .type_into("Seed", " 2,013")
        .click("Start the game");
    let record = window.record();
    let start = window.record().history.start();
    assert_eq!(
        (
            start.seed(),
            window.view().epidemics,
            record.hands_are_private()
        ),
        (2013, 6, true)
    );
    let players: Vec<_> = start
        .players()
        .iter()
        .map(|player| (player.role, player.name.as_deref()))
        .collect();
    assert_eq!(
        (&players[..2], players.len()),
        (
            &[(Role::Dispatcher, None), (Role::Medic, Some("Zoë"))][..],
            3
        )
    );
}

#[test]
fn a_scenario_plays_its_moves_on_screen() {
    let mut window = Window::opening(
        tempfile::tempdir().unwrap(),
        include_str!("../../assets/scenarios/chain.ron"),
    );
    window
        .expect("Outbreaks 0 of 8")
        .until("Cairo breaks out")
        .click("Back to the game")
        .settle()
        .expect("Player 2's turn");
}

#[test]
fn a_bad_file_is_explained_in_the_window_and_the_game_in_play_goes_on() {
    let mut window = Window::opening(
        crate::support::window::instant_home(),
        "(\nstations: [\"Pariss\"])",
    );
    window
        .expect(
            "game.ron, line 2: In `stations`: \"Pariss\" is not a city. Did you mean \"Paris\"?",
        )
        .click("OK > Quick start > Miami");
    let file = window.folder.path().join("game.ron");
    window
        .drop_file(file)
        .expect("line 2")
        .click("OK > Atlanta")
        .made("drive Miami; drive Atlanta");
}

#[test]
fn the_first_frame_is_laid_out_for_the_window() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = headless(Home::at(folder.path()), Locale::English, None);
    app.update();
    let world = app.world_mut();
    let mut contexts = world.query::<&mut bevy_egui::EguiContext>();
    let laid_out = contexts
        .single_mut(world)
        .unwrap()
        .get_mut()
        .viewport_rect();
    assert!(laid_out.width() <= 1600.0, "{laid_out}");
}

#[test]
fn about_shows_the_version_and_each_licence_by_mouse_and_by_keyboard() {
    let mut window = Window::menu();
    window
        .click("About")
        .expect(concat!("Version ", env!("CARGO_PKG_VERSION")))
        .expect("Copyright (c) 2026 The Cordon authors")
        .click("The font")
        .expect("Reserved Font Name Pretendard JP")
        .click("The maps")
        .expect("Copyright 2013-2019 Michael Bostock");
    let last = Notice::all().last().unwrap();
    let title = Words::ENGLISH.notice_title(&last.subject);
    for _ in 0..Notice::all().len() + 2 {
        if window.keys("Tab").ring() == title {
            break;
        }
    }
    window.keys("Enter").expect(&last.licence);
    assert!(!window.shows("Michael Bostock"));
}

#[test]
fn page_down_and_page_up_scroll_a_licence() {
    let mut window = Window::menu();
    window.click("About").click("The font");
    let mut after = |key| window.keys(key).frames(60).painted().outlines;
    let top = after("PageUp");
    assert!(after("PageDown") != top);
    assert!(after("PageUp") == top);
}

#[test]
fn tab_crosses_the_corner_of_the_title_screen_from_the_left() {
    let mut window = Window::menu();
    assert!((0..20).any(|_| window.keys("Tab").ring() == "About"));
    for language in ["English", "Español", "日本語"] {
        assert_eq!(window.keys("Tab").ring(), language);
    }
}
