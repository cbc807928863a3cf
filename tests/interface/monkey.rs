//! Seeded random clicks, drags and keys: no panic, and no game left stuck.

use cordon::testing::engine::Chance;

use super::*;
use crate::support::{
    monkey::{DOORS, run},
    players::{mixed, random_deal},
};

/// One random gesture, at any control but the `avoided` ones.
fn poke(window: &mut Window, chance: &mut Chance, avoided: &[&str]) {
    // Cities would crowd out everything else, and the file dialog would wander the disk.
    let on_map = chance.below(4) == 0;
    let wanted = |name: &str| {
        on_map
            == (Ruleset::base().names.cities.find(name).is_ok()
                || name.starts_with("Name of")
                || name.contains(" cubes in "))
    };
    let widgets: Vec<_> = window
        .widgets()
        .into_iter()
        .filter(|w| {
            wanted(&w.name)
                && ![
                    "Open a file",
                    "Quit",
                    "Settings",
                    "Español",
                    "日本語",
                    "Learn",
                    "Computer",
                ]
                .iter()
                .chain(avoided)
                .any(|name| w.name.starts_with(name))
        })
        .collect();
    let mut anywhere = || {
        widgets
            .get(chance.below(widgets.len()))
            .map_or(Vec2::splat(400.0), |widget| widget.rect.center())
    };
    let here = anywhere();
    let there = anywhere();
    match chance.below(24) {
        0 => window.key(KeyCode::Escape, Key::Escape),
        1 => window.key(KeyCode::Space, Key::Space),
        2 => window.key(KeyCode::ArrowLeft, Key::ArrowLeft),
        3 => window.drag(here, there),
        4 => window.move_to(here).wheel(chance.below(7) as f32 - 3.0),
        5 => window.click_at(here, MouseButton::Right),
        _ => window.click_at(here, MouseButton::Left),
    };
}

#[test]
fn random_input_never_panics_or_leaves_a_game_that_cannot_go_on() {
    let mut moves = 0;
    for seed in 0..4 {
        let mut chance = Chance::new(seed);
        let mut record = random_deal(seed);
        record.setup.private_hands = Some(seed >= 2);
        let mut window = if seed % 2 == 0 {
            Window::of
        } else {
            Window::animated
        }(&mut TestGame(record));
        for _ in 0..250 {
            let before = window.record().history.moves().len();
            poke(
                &mut window,
                &mut chance,
                &[
                    "Lessons",
                    "Sandbox",
                    "Open in the sandbox",
                    "Infection Express",
                    "Rapid Response",
                ],
            );
            moves += window.record().history.moves().len().saturating_sub(before);
        }
        let mut window = window.restart();
        window.click("Settings > Instant > Stop every time > Close");
        if window.widget("Continue").enabled
            && !window.click("Continue").record().hands_are_private()
        {
            let mut choose = mixed(seed, 50);
            (0..5).for_each(|_| _ = choose(&window.view()).map(|chosen| window.perform(chosen)));
        }
    }
    assert!(moves > 25, "the monkey made only {moves} moves");
}

#[test]
fn random_input_in_the_dice_games_never_panics() {
    for (seed, door) in [
        "Infection Express",
        "Rapid Response > Crisis cards",
        "Rapid Response > 4 players > Untimed > Crisis cards",
    ]
    .into_iter()
    .enumerate()
    {
        let mut window = Window::menu();
        let mut chance = Chance::new(seed as u64);
        let mut moves = 0;
        window
            .click(door)
            .type_into("Seed", "7")
            .click("Start the game");
        if door.starts_with("Rapid") {
            window.click("Go now").frames(10).click("Start*");
        }
        for _ in 0..350 {
            poke(
                &mut window,
                &mut chance,
                &["New game", "Saved games", "Main menu"],
            );
            let made = express_record(&window.app).map(|record| record.history.moves().len());
            moves = moves.max(
                made.or(rapid_record(&window.app).map(|record| record.history.moves().len()))
                    .unwrap(),
            );
        }
        assert!(moves > 3, "{door}: {moves} moves");
    }
}

#[test]
fn random_input_on_every_screen_never_panics_and_can_always_get_back_to_the_menu() {
    // A window for each door, since a bout may take the next one away.
    let screens: std::collections::BTreeSet<_> = (0..DOORS)
        .flat_map(|seed| run(seed, 100).into_keys())
        .collect();
    for screen in [
        "Menu", "Games", "Lessons", "Lesson", "Sandbox", "Bench", "Theatre", "classic", "Express",
        "Rapid",
    ] {
        assert!(
            screens.contains(screen),
            "{screen} is not among {screens:?}"
        );
    }
}
