//! The window in each language.

use std::collections::BTreeSet;

use super::*;
use crate::support::{tour::SCREENS, window::instant_home};

fn speaking(locale: Locale) -> Window {
    Window::on_a_system_in(locale, instant_home().into(), None)
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen_and_switches_in_play() {
    let mut window = speaking(Locale::Spanish);
    window
        .visit("menu-quick")
        .click("Miami")
        .visit("bar-log")
        .expect("Jugador")
        .visit("bar-menu menu-settings")
        .click("日本語")
        .keys("Esc Esc");
    window
        .expect("マイアミ")
        .click("ボゴタ")
        .made("drive Miami; drive Bogotá");
    assert!(!window.shows("Jugador") && map_names(&mut window.app).contains(&"ロンドン".into()));
    assert_eq!(words(&window.restart().app).locale, Locale::Japanese);
}

#[test]
fn decimals_take_the_languages_own_mark() {
    let written = Locale::ALL.map(|locale| Words::of(locale).decimal(12.054, 2));
    assert_eq!(written, ["12.05", "12,05", "12.05"]);
}

#[test]
fn a_japanese_name_is_typed_through_an_input_method_and_kept() {
    let mut window = Window::menu();
    let world = window.click("New game > Name of player 1").app.world_mut();
    assert!(
        world
            .query::<&bevy_egui::EguiOutput>()
            .single(world)
            .unwrap()
            .platform_output
            .ime
            .is_some()
    );
    window
        .compose("さくら", "桜子")
        .click("Start the game")
        .expect("桜子");
    window.restart().click("Continue").expect("桜子");
}

/// A text is cut short only when shrinking and narrowing it were not enough.
#[test]
fn no_text_is_tiny_or_cut_short_and_no_control_leaves_the_window_in_any_language() {
    let mut faults = BTreeSet::new();
    let mut look = |window: &mut Window| {
        let size = window.real().size() + 2.0;
        faults.extend(window.painted().overflowing);
        let least = window.painted().smallest.unwrap() * window.egui().pixels_per_point();
        faults.extend((least < 11.99).then(|| format!("letters of {least} pixels")));
        let on_the_board = window.screen() == Screen::Playing || window.screen().is_a_menu();
        let outside = |widget: &crate::support::window::Widget| {
            widget.rect.max.x > size.x || widget.rect.min.x < -2.0
        };
        faults.extend(
            window
                .widgets()
                .into_iter()
                .filter(|widget| on_the_board && outside(widget))
                .map(|widget| format!("outside: {}", widget.name)),
        );
    };
    for locale in Locale::ALL {
        for (_, path) in SCREENS {
            look(speaking(locale).resize(1280.0, 720.0).visit(path));
        }
        for kind in Kind::ALL {
            super::guides::follow(
                speaking(locale).resize(1280.0, 720.0),
                kind,
                false,
                &mut look,
            );
        }
        // Whole games of four, so that every role, and most cards and prompts, come on screen.
        for seed in [2, 5, 8, 11] {
            let mut record = crate::support::players::random_deal(seed);
            crate::support::players::play_out(
                &mut record.history,
                crate::support::players::mixed(seed, 6),
            );
            let mut window = speaking(locale);
            for moves in (0..record.history.moves().len() + 9).step_by(9) {
                let file = window.folder.path().join(format!("{moves}.ron"));
                std::fs::write(&file, record.branch(moves).to_save()).unwrap();
                look(window.drop_file(file));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
