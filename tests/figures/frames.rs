//! Frame time beside an empty window's, and memory over many games. Each scene runs in a copy of
//! this program, since a process can open only one Bevy window.

use std::{fs, time::Instant};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    window::{PrimaryWindow, RequestRedraw},
};
use cordon::testing::{window::*, *};

use crate::support::desktop::Desktop;

pub const SCENE: &str = "CORDON_FIGURES_SCENE";
const GAMES: usize = 20;
/// A chain of four outbreaks.
const CHAIN: &str = r#"(players: [(role: "Medic"), (role: "Scientist"), (role: "Dispatcher"), (role: "Researcher")],
    cubes: [("Kolkata", "black", 3), ("Chennai", "black", 3), ("Mumbai", "black", 3), ("Delhi", "black", 2),
        ("Lagos", "yellow", 2), ("Tokyo", "red", 3), ("Paris", "blue", 2)],
    player_deck: ["Lima", "Essen"], infection_deck: ["Mumbai", "Lima"], moves: ["end"])"#;

fn run(desktop: &Desktop, scene: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    let output =
        desktop.command(&std::env::current_exe().unwrap(), home.path()).env(SCENE, scene).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn measure() {
    let (desktop, scenes) = (Desktop::start(), ["empty", "theatre", "board", "rapid"]);
    let rounds = [(); 3].map(|()| scenes.map(|scene| run(&desktop, scene).trim().parse::<f64>().unwrap()));
    let medians: [f64; 4] = std::array::from_fn(|scene| median(rounds.map(|round| round[scene]).into()));
    scenes.iter().zip(medians).for_each(|(scene, time)| {
        println!("{scene}: {time:.1} ms a frame, {:.2} times the empty window", time / medians[0])
    });
}

pub fn measure_memory() {
    print!("{}", run(&Desktop::start(), "games"));
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn show(scene: &str) {
    let home = Home::of_user();
    let (settings, scenario) = match scene {
        "theatre" => ("()", CHAIN),
        "board" => ("(theatre: Never)", CHAIN),
        "rapid" => (
            "()",
            r#"(game: "rapid", deal: true, level: "heroic", players: [(role: "Analyst"), (role: "Engineer"), (role: "Director")])"#,
        ),
        _ => ("(speed: Instant, theatre: Never)", "()"),
    };
    let file = home.settings().with_file_name("scene.ron");
    fs::write(home.settings(), settings).and(fs::write(&file, scenario)).unwrap();
    let mut app = if scene == "empty" { bare() } else { windowed(home, Some(file)) };
    app.add_systems(Last, |mut redraw: MessageWriter<RequestRedraw>| _ = redraw.write(RequestRedraw));
    match scene {
        "games" => app.add_systems(Last, play_games),
        "rapid" => app.add_systems(First, start_the_timer).add_systems(Last, time_frames),
        _ => app.add_systems(Last, time_frames),
    }
    .run();
}

fn start_the_timer(
    mut frame: Local<u32>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut keys: MessageWriter<KeyboardInput>,
) {
    *frame += 1;
    if *frame == 12 {
        keys.write_batch([ButtonState::Pressed, ButtonState::Released].map(|state| KeyboardInput {
            key_code: KeyCode::Space,
            logical_key: Key::Space,
            state,
            text: None,
            repeat: false,
            window: *window,
        }));
    }
}

/// The mean from the seventh second, when the chain has begun, to the fifteenth.
fn time_frames(
    time: Res<Time<Real>>,
    screen: Option<Res<Screen>>,
    mut start: Local<Option<(Instant, u32)>>,
    mut exit: MessageWriter<AppExit>,
) {
    if time.elapsed_secs() < 7.0 {
        return;
    }
    let (since, frames) = start.get_or_insert((Instant::now(), 0));
    assert_eq!(
        screen.is_some_and(|screen| *screen == Screen::Theatre),
        std::env::var(SCENE).unwrap() == "theatre"
    );
    if since.elapsed().as_secs() >= 8 {
        println!("{}", since.elapsed().as_secs_f64() * 1e3 / f64::from(*frames));
        exit.write(AppExit::Success);
    }
    *frames += 1;
}

/// Computers play each classic game on screen, move by move, to its end screen.
fn play_games(world: &mut World, mut progress: Local<(usize, u32)>) {
    let (games, frames) = &mut *progress;
    *frames +=
        u32::from(*games == 0 || record_in(world).is_some_and(|record| record.history.outcome().is_some()));
    if *frames < 10 {
        return;
    }
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let resident = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse::<f64>().ok())
        .unwrap();
    println!("after {games} games: {:.0} MB", resident * 1024.0 / 1e6);
    let path_buf = Home::of_user().settings().with_file_name(format!("{games}.ron"));
    let players = deal_roles(*games as u64, &[None; 2])
        .into_iter()
        .map(|role| WrittenPlayer { computer: Some(true), ..WrittenPlayer::new(role, None) });
    fs::write(&path_buf, to_text(&Scenario::dealt(*games as u64, 6, players.collect()))).unwrap();
    if *games == GAMES {
        world.write_message(AppExit::Success);
    }
    world.write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    (*games, *frames) = (*games + 1, 0);
}
