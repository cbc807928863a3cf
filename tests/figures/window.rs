//! Launch time, idle load, lost clicks and memory, in a real window.

use std::{fs, thread::sleep, time::Duration};

use bevy::math::Vec2;
use cordon::testing::*;

use crate::support::{
    desktop::{Desktop, PANEL, Running, YELLOW, wait_until},
    players::random_deal,
    table::TestGame,
    window::Window,
};

const PATIENCE: Duration = Duration::from_secs(20);
const CLICKS: usize = 50;

/// User and system time so far, in the kernel's ticks of 10 ms.
fn ticks(process: &Running) -> u64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", process.0.id())).unwrap();
    stat.rsplit(')')
        .next()
        .unwrap()
        .split_whitespace()
        .skip(11)
        .take(2)
        .map(|field| field.parse::<u64>().unwrap())
        .sum()
}

fn peak_megabytes(process: &Running) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.0.id())).unwrap();
    let line = status
        .lines()
        .find(|line| line.starts_with("VmHWM"))
        .unwrap();
    line.split_whitespace()
        .nth(1)
        .unwrap()
        .parse::<f64>()
        .unwrap()
        * 1024.0
        / 1e6
}

fn idle_percent(process: &Running) -> f64 {
    sleep(Duration::from_secs(4));
    let before = ticks(process);
    sleep(Duration::from_secs(20));
    (ticks(process) - before) as f64 / 20.0
}

pub fn measure() {
    let mut twin = Window::of(&mut TestGame(random_deal(2)));
    let [miami, lagos, undo, zoom, fit, end] = [
        "Miami",
        "Lagos",
        "Undo",
        "Zoom in",
        "Fit the whole map",
        "End turn",
    ]
    .map(|name| twin.widget(name).rect.center());
    let confirm = twin.click("End turn").widget("End the turn").rect.center();
    let desktop = Desktop::start();
    let home = tempfile::tempdir().unwrap();
    let file = twin.folder.path().join("game.ron");
    let launch = |cold: bool| {
        wait_until(PATIENCE, || !desktop.shows(lagos, YELLOW)).unwrap();
        let cordon = Running(
            desktop
                .cordon(home.path())
                .arg(&file)
                .env("MESA_SHADER_CACHE_DISABLE", cold.to_string())
                .spawn()
                .unwrap(),
        );
        // Both a city's marker and the panel under the map.
        let seconds = wait_until(PATIENCE, || {
            desktop.shows(lagos, YELLOW) && desktop.shows(Vec2::new(800.0, 892.0), PANEL)
        })
        .unwrap()
        .as_secs_f64();
        (cordon, seconds)
    };
    for (cold, cache) in [(true, "off"), (false, "on")] {
        let mut times = [(); 7].map(|()| launch(cold).1);
        times.sort_by(f64::total_cmp);
        println!(
            "launch to board, shader cache {cache}: median {:.2} s, slowest {:.2} s of 7",
            times[3], times[6]
        );
    }

    let (cordon, _) = launch(false);
    println!("idle on the board: {:.2}% of a core", idle_percent(&cordon));
    let saved_moves = || {
        let listing = Home::at(home.path()).list();
        listing.games.first().map_or(0, |game| {
            Document::read(&game.file)
                .unwrap()
                .into_record::<Classic>()
                .unwrap()
                .history
                .moves()
                .len()
        })
    };
    let lands = |click: &usize| {
        // Long enough for the window to be asleep again.
        sleep(Duration::from_millis(1500));
        let before = saved_moves();
        desktop.click_and_hold(
            if before == 0 { miami } else { undo },
            Duration::from_millis(40 * (*click as u64 % 4)),
        );
        let landed = wait_until(Duration::from_secs(2), || saved_moves() != before).is_some();
        if !landed {
            println!("click {click} was lost");
        }
        landed
    };
    println!(
        "clicks on a sleeping window: {} of {CLICKS} landed",
        (0..CLICKS).filter(lands).count()
    );
    for click in [zoom, zoom, zoom, zoom, fit, end, confirm] {
        desktop.click(click);
        sleep(Duration::from_secs(1));
    }
    sleep(Duration::from_secs(25));
    println!(
        "idle after zooming and a turn: {:.2}% of a core",
        idle_percent(&cordon)
    );
    println!("peak memory: {:.0} MB", peak_megabytes(&cordon));
    drop(cordon);
    println!(
        "idle on the menu: {:.2}% of a core",
        idle_percent(&Running(desktop.cordon(home.path()).spawn().unwrap()))
    );
}

/// A twin with no display says where to click.
pub fn measure_idling() {
    let desktop = Desktop::start();
    let more = [("theatre", "menu-lessons lesson lesson-reveal")];
    for (screen, path) in crate::support::tour::SCREENS.into_iter().chain(more) {
        let mut twin = Window::menu();
        let home = crate::support::window::instant_home();
        let cordon = Running(desktop.cordon(home.path()).spawn().unwrap());
        sleep(Duration::from_secs(4));
        for &click in &twin.visit(path).clicks {
            desktop.click(click);
            sleep(Duration::from_secs(1));
        }
        // The theatre plays its chain through first.
        sleep(Duration::from_secs(if screen == "theatre" {
            20
        } else {
            3
        }));
        let before = ticks(&cordon);
        sleep(Duration::from_secs(5));
        println!(
            "{screen}: {:.1}% of a core",
            (ticks(&cordon) - before) as f64 / 5.0
        );
    }
}
