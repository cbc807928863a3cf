//! How soon the menu opens with thousands of saves, beside none.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use cordon::testing::{window::palette, *};

use crate::support::{
    desktop::{Desktop, Running, wait_until},
    players::{mixed, play_out, random_deal},
    window::{Window, instant_home},
};

const SAVES: usize = 3000;
const ROUNDS: usize = 9;
const PATIENCE: Duration = Duration::from_secs(20);

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

pub fn measure() {
    let folders = [(); 2].map(|()| Arc::new(instant_home()));
    let saves: Vec<_> = (0..30)
        .map(|seed| {
            let mut record = random_deal(seed);
            play_out(&mut record.history, mixed(seed, 50));
            record.to_save()
        })
        .collect();
    let autosaves = Home::at(folders[1].path()).autosaves();
    std::fs::create_dir(&autosaves).unwrap();
    for (number, save) in saves.iter().cycle().take(SAVES).enumerate() {
        std::fs::write(autosaves.join(format!("{number}.ron")), save).unwrap();
    }
    let began = Instant::now();
    assert_eq!(Home::at(folders[1].path()).list().games.len(), SAVES);
    println!(
        "reading all {SAVES}, which the window does in the background: {:.2?}",
        began.elapsed()
    );

    let mut windows = folders
        .clone()
        .map(|folder| Window::on_a_system_in(Locale::English, folder, None));
    let quit = windows[0].widget("Quit").rect;
    compare(
        "from a screen to the menu, six frames with no display",
        |which| {
            let window = &mut windows[which];
            window.patient = true;
            window.click("New game").settle().patient = false;
            let began = Instant::now();
            assert_eq!(window.click("Back").screen(), window::Screen::Menu);
            began.elapsed()
        },
    );
    drop(windows);

    let desktop = Desktop::start();
    let [red, green, blue, _] = palette::raised().to_array();
    let shows_the_menu = || {
        desktop.shows(
            quit.center().with_x(quit.min.x + 12.0),
            u32::from_be_bytes([0, red, green, blue]),
        )
    };
    compare("from launch to the menu, in a real window", |which| {
        wait_until(PATIENCE, || !shows_the_menu()).unwrap();
        let _cordon = Running(desktop.cordon(folders[which].path()).spawn().unwrap());
        wait_until(PATIENCE, shows_the_menu).unwrap()
    });
}

/// `time` is given 0 for no saves and 1 for many, by turns.
fn compare(what: &str, mut time: impl FnMut(usize) -> Duration) {
    let (none, many): (Vec<_>, Vec<_>) = (0..ROUNDS).map(|_| (time(0), time(1))).unzip();
    let [none, many] = [none, many].map(median);
    println!(
        "{what}: {none:.1?} with none, {many:.1?} with {SAVES}, {:.2} times",
        many.div_duration_f64(none)
    );
}
