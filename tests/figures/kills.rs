//! Kills the running game at random moments, and checks what Continue then finds.

use std::{
    fs,
    sync::Mutex,
    thread::{scope, sleep},
    time::{Duration, Instant},
};

use bevy::math::Vec2;
use cordon::testing::{engine::Chance, *};

use crate::support::{
    desktop::{Desktop, GO, PANEL, Running, wait_until},
    project_file,
    table::{TestGame, classic},
    window::{Window, instant_home},
};

const KILLS: usize = 200;
const GRACE: Duration = Duration::from_millis(250);
const PATIENCE: Duration = Duration::from_secs(20);

/// The clicks that make a move, and how many moves the game has after it.
struct Gesture {
    clicks: Vec<Vec2>,
    moves: usize,
}

/// The start of a recorded game as a save, its moves, and the clicks that make them.
fn rehearse() -> (String, Vec<Move>, Vec<Gesture>) {
    let won = Document::read(&project_file("tests/fixtures/v1/won.ron"))
        .unwrap()
        .into_record::<Classic>()
        .unwrap();
    let mut game = TestGame(won.branch(0));
    let mut twin = Window::of(&mut game);
    // Forecast is ordered by dragging, so the rehearsal stops before it.
    let by_clicks = won
        .history
        .moves()
        .filter(|&made| made != Move::Continue)
        .take_while(|made| made.event() != Some(Event::Forecast));
    let gesture = |made| {
        twin.perform(made);
        Gesture {
            clicks: std::mem::take(&mut twin.clicks),
            moves: twin.record().history.moves().len(),
        }
    };
    let gestures = by_clicks.map(gesture).collect();
    (
        game.0.to_save(),
        twin.record().history.moves().collect(),
        gestures,
    )
}

pub fn measure() {
    let (start, moves, gestures) = rehearse();
    let resume = Window::menu().widget("Continue").rect;
    let desktop = Desktop::start();
    let mut chance = Chance::new(1);
    let mut folder = instant_home();
    let mut saved = usize::MAX;
    let mut failures = 0;
    let mut made_in_all = 0;
    let mut longest_unsaved = Duration::ZERO;
    for kill in 0..KILLS {
        if saved >= moves.len() - 12 {
            folder = instant_home();
            saved = 0;
            fs::create_dir(Home::at(folder.path()).autosaves()).unwrap();
            fs::write(Home::at(folder.path()).autosaves().join("game.ron"), &start).unwrap();
        }
        // Off the button, whose colour changes under the pointer.
        desktop.click(Vec2::ZERO);
        let menu_shows = || desktop.shows(resume.min + 20.0, GO);
        let cordon = Running(desktop.cordon(folder.path()).spawn().unwrap());
        wait_until(PATIENCE, menu_shows).expect("the menu offers Continue");
        desktop.click(resume.center());
        wait_until(PATIENCE, || {
            desktop.shows(Vec2::new(800.0, 892.0), PANEL)
                || desktop.shows(Vec2::new(8.0, 8.0), PANEL)
        })
        .expect("the game resumes");
        sleep(Duration::from_millis(500));

        // A move counts as made when its last click is sent, before the game has even seen it.
        let made = Mutex::new(Vec::new());
        let killed = Mutex::new(None);
        let lifetime = Duration::from_millis(300 + chance.below(1700) as u64);
        scope(|threads| {
            threads.spawn(|| {
                sleep(lifetime);
                *killed.lock().unwrap() = Some(Instant::now());
                drop(cordon);
            });
            for gesture in gestures.iter().filter(|gesture| gesture.moves > saved) {
                for (index, &click) in gesture.clicks.iter().enumerate() {
                    if killed.lock().unwrap().is_some() {
                        return;
                    }
                    desktop.click(click);
                    made.lock().unwrap().extend(
                        (index + 1 == gesture.clicks.len())
                            .then(|| (Instant::now(), gesture.moves)),
                    );
                    sleep(Duration::from_millis(350));
                }
            }
        });
        let made = made.into_inner().unwrap();
        let killed = killed.into_inner().unwrap().unwrap();

        let home = Home::at(folder.path());
        let listing = home.list();
        let mut resumed = home.resume(&listing.unfinished().unwrap().file).unwrap();
        let found: Vec<_> = classic(&mut resumed.game).history.moves().collect();
        let unsaved = made
            .iter()
            .filter(|(_, moves)| *moves > found.len())
            .map(|(at, _)| killed.saturating_duration_since(*at))
            .max();
        let sound = listing.games.len() == 1
            && resumed.damage.is_none()
            && found.len() >= saved
            && moves.starts_with(&found);
        if !sound || unsaved > Some(GRACE) {
            println!(
                "kill {kill}: sound {sound}, from move {saved} to {}, and {:?} unsaved for {unsaved:?}",
                found.len(),
                moves.get(found.len())
            );
            failures += 1;
        }
        made_in_all += found.len().saturating_sub(saved);
        longest_unsaved = longest_unsaved.max(unsaved.unwrap_or_default());
        saved = if sound { found.len() } else { usize::MAX };
    }
    println!(
        "{} of {KILLS} kills resumed with every move older than {GRACE:?}",
        KILLS - failures
    );
    println!(
        "{made_in_all} moves in all; the oldest move not yet saved was {longest_unsaved:.0?} old"
    );
    assert_eq!(failures, 0);
}
