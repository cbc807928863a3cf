//! Seeded random clicks, drags, keys and resizes, on every screen and in every language.

use std::collections::BTreeMap;

use bevy::prelude::{MouseButton, Vec2};
use cordon::testing::{engine::Chance, window::*, *};

use super::{
    tour::SCREENS,
    window::{Window, instant_home},
};

/// After so many events it must be able to get back to the main menu, and starts somewhere else.
const BOUT: usize = 100;
const KEYS: [&str; 40] = [
    "Tab",
    "Tab",
    "Shift+Tab",
    "Enter",
    "Enter",
    "Enter",
    "Shift+Enter",
    "Ctrl+Enter",
    "Ctrl+Enter",
    "Esc",
    "Space",
    "Space",
    "Left",
    "Right",
    "Up",
    "Down",
    "F1",
    "F2",
    "F11",
    "Ctrl+z",
    "Ctrl+y",
    "Ctrl+=",
    "Ctrl+0",
    "Ctrl+0",
    "Ctrl+-",
    "=",
    "0",
    "g",
    "t",
    "b",
    "s",
    "c",
    "e",
    "h",
    "a",
    "w",
    "r",
    "f",
    "1",
    "語",
];
const SIZES: [(f32, f32); 6] = [
    (800.0, 450.0),
    (1280.0, 720.0),
    (1600.0, 900.0),
    (1920.0, 1080.0),
    (900.0, 1300.0),
    (3840.0, 2160.0),
];
const MORE_DOORS: [&str; 8] = [
    "menu-sandbox tool-map maps maps-use bench",
    "menu-sandbox tool-map maps maps-blank",
    "menu-sandbox tool-map maps maps-use map-deal",
    "menu-lessons bench-lesson",
    "menu-lessons lesson lesson-reveal",
    "game-rapid setup-start rapid-start",
    "game-express setup-start",
    "menu-quick",
];

/// So many seeds in a row start at every door.
pub const DOORS: u64 = (SCREENS.len() + MORE_DOORS.len()) as u64;

/// How many events each screen got.
pub fn run(seed: u64, events: usize) -> BTreeMap<String, usize> {
    let mut chance = Chance::new(seed);
    let mut seen = BTreeMap::new();
    let folder = if seed.is_multiple_of(2) {
        instant_home()
    } else {
        tempfile::tempdir().unwrap()
    };
    let mut window = Window::on_a_system_in(Locale::ALL[seed as usize % 3], folder.into(), None);
    let doors: Vec<_> = SCREENS
        .map(|(_, path)| path)
        .into_iter()
        .chain(MORE_DOORS)
        .collect();
    for bout in 0..events / BOUT {
        for id in doors[(seed as usize + bout) % doors.len()].split_whitespace() {
            // What the last bout left may have taken a door away.
            let label = window.label(id);
            window
                .find(&label)
                .into_iter()
                .for_each(|door| _ = window.click_at(door.rect.center(), MouseButton::Left));
        }
        for _ in 0..BOUT {
            let game = [
                record(&window.app).map(|_| "classic"),
                express_record(&window.app).map(|_| "Express"),
                rapid_record(&window.app).map(|_| "Rapid"),
            ];
            let screen = if window.screen() == Screen::Playing {
                game.into_iter().flatten().collect()
            } else {
                format!("{:?}", window.screen())
            };
            *seen.entry(screen).or_default() += 1;
            poke(&mut window, &mut chance);
        }
        leave(&mut window, seed, bout);
    }
    seen
}

fn poke(window: &mut Window, chance: &mut Chance) {
    // The file dialog would wander the disk.
    let widgets = window.widgets();
    let avoided = window.label("menu-open");
    let size = window.real().size();
    let mut anywhere = || {
        // Cities are so many that they would crowd out the buttons, so the taller of two is taken.
        let pair = [(); 2].map(|()| widgets.get(chance.below(widgets.len())));
        let wider = pair
            .into_iter()
            .flatten()
            .max_by_key(|widget| (widget.enabled, widget.rect.height() as u32))
            .filter(|_| chance.below(8) > 0);
        wider.map_or_else(
            || size * Vec2::new(chance.below(101) as f32, chance.below(101) as f32) / 100.0,
            |widget| widget.rect.center(),
        )
    };
    let here = anywhere();
    let there = anywhere();
    let safe = !widgets
        .iter()
        .any(|widget| widget.name == avoided && widget.rect.inflate(8.0).contains(here));
    match chance.below(40) {
        0 => {
            let (width, height) = SIZES[chance.below(SIZES.len())];
            window.resize(width, height)
        }
        1..14 if window.ring() == avoided => window.keys("Tab"),
        1..14 => window.keys(KEYS[chance.below(KEYS.len())]),
        14..16 if safe => window.drag(here, there),
        16..18 => window.move_to(here).wheel(chance.below(7) as f32 - 3.0),
        18..20 => window.click_at(here, MouseButton::Right),
        _ if safe => window.click_at(here, MouseButton::Left),
        _ => window.move_to(here),
    };
}

/// With Escape and the buttons that are there for it.
fn leave(window: &mut Window, seed: u64, bout: usize) {
    window.resize(1600.0, 900.0).keys("Ctrl+0");
    for attempt in 0..14 {
        let at_home = window.screen() == Screen::Menu
            && window
                .egui()
                .memory(|memory| memory.top_modal_layer().is_none());
        if at_home {
            return;
        }
        let screen = window.screen();
        // Presenter mode ignores Escape on these.
        let own: &[&str] = match screen {
            Screen::Bench => &["menu-sandbox"],
            Screen::Theatre => &["skip", "theatre-done"],
            _ => &[],
        };
        let widgets = window.widgets();
        let mut exits = ["ok", "main-menu", "lessons-all"].iter().chain(own);
        let exit = exits.find_map(|id| {
            let label = window.label(id);
            let twins: Vec<_> = widgets
                .iter()
                .filter(|widget| widget.name == label)
                .collect();
            // A dialog may cover one of two with the same name.
            twins.get(attempt % twins.len().max(1)).copied()
        });
        exit.into_iter()
            .for_each(|exit| _ = window.click_at(exit.rect.center(), MouseButton::Left));
        if window.screen() == screen {
            // After a pause, the next try is no double click.
            window.keys("Esc").frames(8);
        }
    }
    panic!(
        "seed {seed}, bout {bout}: no way out of {:?}: {:?}",
        window.screen(),
        window.painted().texts
    );
}
