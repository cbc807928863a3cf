//! Size, colours, motion and tips.

use super::*;

#[test]
fn at_twice_the_size_the_wheel_and_the_ring_bring_every_control_into_view() {
    let mut window = playing("Medic", &format!("hand: [{SEVEN_CARDS}]"), "", "");
    let usual = window.widget("End turn").rect.height();
    window.keys("Ctrl+= Ctrl+= Ctrl+= Ctrl+= Ctrl+=");
    let inside = Rect::new(0.0, 0.0, 1600.0, 900.0);
    assert!(window.widget("End turn").rect.height() == 76.0 && usual < 43.0);
    assert!(!inside.contains(window.widget("Delhi card").rect.center()));
    (0..6).for_each(|_| _ = window.move_to(Vec2::splat(500.0)).wheel(-8.0).frames(6));
    assert!(inside.contains(window.widget("Delhi card").rect.center()));
    assert!(
        (0..40).any(|_| window.keys("Tab").ring() == "Menu")
            && inside.contains(window.widget("Menu").rect.center())
    );
    assert!((0..30).any(|_| {
        window
            .keys(if window.ring() == "Menu" {
                "Enter"
            } else {
                "Tab"
            })
            .ring()
            == "Main menu"
    }));
    assert!(inside.contains(window.frames(3).widget("Main menu").rect.center()));
    assert_eq!(window.keys("Enter Ctrl+0").screen(), Screen::Menu);
}

#[test]
fn the_settings_are_kept_and_full_screen_reaches_the_window() {
    let mut window = Window::menu();
    window.click(
        "Settings > 75% > Light, for projectors > Reduced > Hidden > Volume 30% > Full screen",
    );
    let window = window.restart();
    let settings = Settings::load(&window.home()).unwrap();
    assert_eq!(
        (
            settings.scale,
            settings.light,
            settings.reduced_motion,
            settings.tips,
            settings.volume
        ),
        (Some(75), true, true, false, 30)
    );
    assert!(matches!(
        window.real().mode,
        bevy::window::WindowMode::BorderlessFullscreen(_)
    ));
}

#[test]
fn every_text_colour_stands_out_from_every_ground_in_both_themes() {
    let brightness = |colour: bevy_egui::egui::Color32| {
        let linear = bevy_egui::egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    for theme in ["Dark", "Light, for projectors"] {
        Window::menu().click("Settings").click(theme);
        let inks = [
            palette::text(),
            palette::quiet(),
            palette::go(),
            palette::danger(),
            palette::doom(),
            palette::event(),
            palette::spill(),
        ];
        for ink in inks
            .into_iter()
            .chain(Role::ALL.map(palette::role))
            .chain(Colour::ALL.map(palette::disease_light))
        {
            for ground in [
                palette::sea(),
                palette::land(),
                palette::lit_land(),
                palette::panel(),
                palette::inset(),
                palette::ink(),
            ] {
                let contrast = brightness(ink) / brightness(ground);
                assert!(
                    contrast.max(contrast.recip()) >= 4.5,
                    "{theme}: {ink:?} on {ground:?}"
                );
            }
        }
        assert_eq!(brightness(palette::panel()) > 0.5, theme != "Dark");
    }
}

#[test]
fn with_reduced_motion_the_map_jumps_where_it_would_glide() {
    let glides = |setting: &str| {
        let mut window = playing("Medic", "", "", "");
        window
            .click("Menu > Settings")
            .click(setting)
            .keys("Esc Esc")
            .click("Zoom in");
        window.widget("Cairo").rect != window.settle().widget("Cairo").rect
    };
    assert!(glides("Pieces glide") && !glides("Reduced"));
}

#[test]
fn roles_cards_and_tracks_explain_themselves_until_tips_are_hidden() {
    let mut window = playing(
        "Medic",
        r#"hand: ["Airlift"]"#,
        "",
        r#"cubes: [("Atlanta", "blue", 3)]"#,
    );
    let explains = |window: &mut Window| {
        let seat = window.widget("Computer plays Player 2").rect.center();
        let places = [
            (window.widget("Airlift card").rect.center(), "Fly any pawn"),
            (Vec2::new(150.0, 40.0), "infection cards are turned"),
            (
                seat - Vec2::X * 80.0,
                &Words::ENGLISH.ability(Role::Researcher),
            ),
        ];
        places.map(|(place, words)| window.move_to(place).frames(30).shows(words))
    };
    assert_eq!(
        (explains(&mut window), window.shows("Atlanta is full")),
        ([true; 3], true)
    );
    window.click("Menu > Settings > Hidden").keys("Esc Esc");
    assert_eq!(
        (explains(&mut window), window.shows("Atlanta is full")),
        ([false; 3], false)
    );
    window.refuses("Cure", "Needs 5");
}

#[test]
fn at_twice_the_size_on_a_full_hd_screen_a_turn_and_the_settings_need_no_scrolling_across() {
    let mut window = playing("Medic", r#"hand: ["Atlanta"]"#, "", "stations: []");
    window
        .click("Menu > Settings > 200%")
        .resize(1920.0, 1080.0);
    let inside = |window: &mut Window, name: &str| {
        Rect::new(0.0, 0.0, 1920.0, 1080.0).contains(window.widget(name).rect.center())
    };
    assert!(inside(&mut window, "Close") && window.widget("Instant").rect.max.x < 1920.0);
    window.keys("Esc Esc").click("Build");
    assert!(
        [
            "Sydney",
            "San Francisco",
            "Build the station",
            "Hint",
            "End turn",
            "Atlanta card"
        ]
        .iter()
        .all(|name| inside(&mut window, name))
    );
    assert!(inside(&mut window, "Menu") && window.find("Scroll across").is_none());
}

#[test]
fn at_any_size_of_interface_both_games_on_a_map_reflow_and_no_controls_overlap() {
    let crowded = format!(
        r#"(players: [(role: "Dispatcher", hand: [{SEVEN_CARDS}]), (role: "Medic", hand: ["Forecast"]),
        (role: "Scientist"), (role: "Quarantine Specialist")])"#
    );
    for game in [&crowded, r#"(game: "express", deal: true)"#] {
        for (scale, width, height) in [
            (150, 1920.0, 1080.0),
            (175, 1920.0, 1080.0),
            (200, 1600.0, 1080.0),
            (150, 1280.0, 900.0),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let settings = format!("(speed: Instant, theatre: Never, scale: {scale})");
            std::fs::write(Home::at(folder.path()).settings(), settings).unwrap();
            let mut window = Window::opening(folder, game);
            let widgets = window.resize(width, height).settle().widgets();
            let map = window.widget("Map").rect;
            let screen = Rect::new(-1.0, -1.0, width + 1.0, height + 1.0);
            let controls: Vec<_> = widgets
                .iter()
                .filter(|widget| !map.contains(widget.rect.center()))
                .collect();
            assert!(controls.len() > 10 && window.find("Scroll*").is_none());
            for (index, one) in controls.iter().enumerate() {
                assert_eq!(screen.union(one.rect), screen, "{one:?} at {scale}%");
                let overlapped = controls[..index]
                    .iter()
                    .find(|other| !other.rect.intersect(one.rect.inflate(-1.0)).is_empty());
                assert_eq!(overlapped, None, "{one:?} at {scale}% of {width}");
            }
        }
    }
}
