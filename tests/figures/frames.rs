//! Frame time beside an empty window's, and memory over many games. Each scene runs in a copy of
//! this program, since a process can open only one Bevy window.

use std::{
    fs,
    time::{Duration, Instant},
};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, RequestRedraw, WindowEvent},
};
use cordon::testing::{window::*, *};

use crate::support::desktop::Desktop;

pub const SCENE: &str = "CORDON_FIGURES_SCENE";
const GAMES: usize = 20;
/// A chain of five outbreaks.
const CHAIN: &str = r#"(players: [(role: "Medic"), (role: "Scientist"), (role: "Dispatcher"), (role: "Researcher")],
    cubes: [("Algiers", "black", 3), ("Cairo", "black", 3), ("Baghdad", "black", 3), ("Istanbul", "black", 2), ("Riyadh", "black", 2),
        ("Lagos", "yellow", 2), ("Tokyo", "red", 3), ("Paris", "blue", 2)],
    player_deck: ["Lima", "Essen"], infection_deck: ["Algiers", "Lima"], moves: ["end"])"#;

fn run(desktop: &Desktop, scene: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    let output = desktop
        .command(&std::env::current_exe().unwrap(), home.path())
        .env(SCENE, scene)
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// An epidemic that strikes a city next to two full ones, late in a game.
const EPIDEMIC: &str = r#"(players: [(role: "Medic", hand: ["Paris", "Lima", "Delhi"]), (role: "Scientist", hand: ["Seoul"]), (role: "Dispatcher"), (role: "Researcher")],
    cubes: [("Cairo", "black", 3), ("Baghdad", "black", 3), ("Istanbul", "black", 2), ("Lagos", "yellow", 2), ("Tokyo", "red", 3), ("Miami", "yellow", 1)],
    infection_discard: ["Cairo", "Baghdad", "Istanbul", "Lagos", "Tokyo", "Miami", "Essen", "Osaka", "Milan"],
    player_deck: ["Epidemic", "Essen"], infection_bottom: ["Algiers"], moves: ["end"])"#;

pub fn measure() {
    let desktop = Desktop::start();
    let scenes = [
        "empty", "zoom", "pan", "epidemic", "theatre", "board", "rapid",
    ];
    let rounds = [(); 3].map(|()| {
        scenes.map(|scene| {
            run(&desktop, scene)
                .split_whitespace()
                .map(|time| time.parse().unwrap())
                .collect::<Vec<f64>>()
        })
    });
    let figure = |scene: usize, which: usize| {
        median(rounds.iter().map(|round| round[scene][which]).collect())
    };
    for (index, scene) in scenes.into_iter().enumerate() {
        let [whole, partly, slow] = [(0, 0), (2, 0), (4, 4)].map(|(which, empty)| {
            let time = figure(index, which);
            format!("{time:.1} ms ({:.2} times)", time / figure(0, empty))
        });
        let [wholes, parts] = [1, 3].map(|which| figure(index, which));
        println!(
            "{scene}: {wholes} frames in which everything changes {whole}; {parts} partly repainted {partly}; 95th percentile {slow}"
        );
    }
}

/// A patched frame must be the same picture as a whole one.
pub fn compare_patches() {
    let desktop = Desktop::start();
    ["theatre", "board", "epidemic", "rapid", "express", "menu"]
        .into_iter()
        .for_each(|scene| print!("{scene}: {}", run(&desktop, &format!("{scene} compared"))));
}

/// The map must be the same picture whichever puts its sprites together.
pub fn compare_compositors() {
    let desktop = Desktop::start();
    // Off the map, where it points at nothing.
    desktop.click(Vec2::ZERO);
    for scene in ["zoom", "theatre"] {
        let [card, processor] =
            ["card", "processor"].map(|by| run(&desktop, &format!("{scene} by {by}")));
        let levels = |picture: &str| {
            picture
                .split(' ')
                .map(|level| level.trim().parse().unwrap())
                .collect::<Vec<u8>>()
        };
        let gaps: Vec<_> = levels(&card)
            .into_iter()
            .zip(levels(&processor))
            .map(|(a, b)| a.abs_diff(b))
            .collect();
        let over = gaps.iter().filter(|&&gap| gap > 2).count();
        println!(
            "{scene}: {over} of {} bytes differ by more than 2, and none by more than {}",
            gaps.len(),
            gaps.iter().max().unwrap()
        );
        assert!(over * 1000 < gaps.len());
    }
}

/// Prints the window's bytes once it has come to rest.
fn print_the_picture(world: &mut World, mut frames_at_rest: Local<u32>) {
    let warm = world.resource::<Time<Real>>().elapsed_secs() > 5.0;
    *frames_at_rest = if warm && rests(world) {
        *frames_at_rest + 1
    } else {
        0
    };
    if *frames_at_rest == 10 {
        world.spawn(Screenshot::primary_window()).observe(
            |taken: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
                let levels: Vec<_> = taken
                    .image
                    .data
                    .iter()
                    .flatten()
                    .map(u8::to_string)
                    .collect();
                println!("{}", levels.join(" "));
                exit.write(AppExit::Success);
            },
        );
    }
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
    let compared = scene.ends_with(" compared");
    let scene = scene.trim_end_matches(" compared");
    let (scene, by) = scene
        .split_once(" by ")
        .map_or((scene, None), |(scene, by)| (scene, Some(by)));
    let (settings, scenario) = match scene {
        "theatre" => ("()", CHAIN),
        "epidemic" => ("(theatre: Never)", EPIDEMIC),
        "zoom" | "pan" => ("(speed: Instant, theatre: Never)", EPIDEMIC),
        "board" => ("(theatre: Never)", CHAIN),
        "rapid" => (
            "()",
            r#"(game: "rapid", deal: true, level: "heroic", players: [(role: "Analyst"), (role: "Engineer"), (role: "Director")])"#,
        ),
        "express" => (
            "(light: true, scale: 125)",
            r#"(game: "express", deal: true)"#,
        ),
        _ => ("(speed: Instant, theatre: Never)", "()"),
    };
    let file = home.settings().with_file_name("scene.ron");
    fs::write(home.settings(), settings)
        .and(fs::write(&file, scenario))
        .unwrap();
    let mut app = if scene == "empty" {
        bare()
    } else {
        windowed(home, Some(file).filter(|_| scene != "menu"))
    };
    app.add_systems(Last, |mut redraw: MessageWriter<RequestRedraw>| {
        _ = redraw.write(RequestRedraw)
    });
    if let Some(by) = by {
        let compositor = if by == "card" {
            Compositor::GraphicsCard
        } else {
            Compositor::Processor
        };
        app.insert_resource(compositor)
            .add_systems(First, print_the_picture)
            .run();
        return;
    }
    match scene {
        "rapid" => app.add_systems(First, start_the_timer),
        "zoom" => app.add_systems(First, zoom_in_and_out),
        "pan" => app.add_systems(First, drag_to_and_fro),
        _ => &mut app,
    };
    match scene {
        _ if compared => app
            .init_resource::<Pictures>()
            .add_systems(First, compare_frames.before(bevy::time::TimeSystems)),
        "games" => app.add_systems(Last, play_games),
        _ => app.add_systems(First, time_frames),
    }
    .run();
}

fn point_at(position: Vec2, window: Entity) -> WindowEvent {
    WindowEvent::from(CursorMoved {
        window,
        position,
        delta: None,
    })
}

fn turn_the_wheel(lines: f32, window: Entity) -> MouseWheel {
    MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: lines,
        window,
        phase: TouchPhase::Moved,
    }
}

/// Open sea between Africa and the Americas.
const ATLANTIC: Vec2 = Vec2::new(690.0, 380.0);

/// From the whole map to about three times as close, and back.
fn zoom_in_and_out(
    mut frame: Local<u32>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut events: MessageWriter<WindowEvent>,
    mut wheel: MessageWriter<MouseWheel>,
) {
    *frame += 1;
    events.write(point_at(ATLANTIC, *window));
    wheel.write(turn_the_wheel(
        if *frame % 60 < 30 { 0.2 } else { -0.2 },
        *window,
    ));
}

fn drag_to_and_fro(
    mut frame: Local<u32>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut events: MessageWriter<WindowEvent>,
    mut wheel: MessageWriter<MouseWheel>,
) {
    *frame += 1;
    let window = *window;
    let dragged = (frame.saturating_sub(60) as f32 / 9.0).sin() * 150.0;
    events.write(point_at(ATLANTIC + Vec2::X * dragged, window));
    match *frame {
        20 => _ = wheel.write(turn_the_wheel(3.0, window)),
        59 => {
            let (button, state) = (MouseButton::Left, ButtonState::Pressed);
            events.write(
                MouseButtonInput {
                    button,
                    state,
                    window,
                }
                .into(),
            );
        }
        _ => {}
    }
}

fn start_the_timer(
    mut frame: Local<u32>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut keys: MessageWriter<KeyboardInput>,
) {
    *frame += 1;
    if *frame == 12 {
        keys.write_batch([ButtonState::Pressed, ButtonState::Released].map(|state| {
            KeyboardInput {
                key_code: KeyCode::Space,
                logical_key: Key::Space,
                state,
                text: None,
                repeat: false,
                window: *window,
            }
        }));
    }
}

/// Times the frames in which something changes: from when the chain has begun, or
/// else from the end of the warm-up, which is when the epidemic's alarm is up.
fn time_frames(
    world: &mut World,
    mut times: Local<Vec<(f64, bool)>>,
    mut last: Local<Option<Instant>>,
) {
    let scene = std::env::var(SCENE).unwrap();
    let start = if matches!(&*scene, "theatre" | "board") {
        7.0
    } else {
        3.0
    };
    let seconds = world.resource::<Time<Real>>().elapsed_secs() - start;
    let took = last
        .replace(Instant::now())
        .map_or(0.0, |last| last.elapsed().as_secs_f64() * 1e3);
    if seconds < 0.0 {
        return;
    }
    assert_eq!(
        screen_in(world) == Some(Screen::Theatre),
        scene == "theatre"
    );
    match world.get_resource::<Repaint>() {
        None => times.push((took, true)),
        Some(repaint) if repaint.nothing_changed || rests(world) => {}
        Some(repaint) => times.push((took, repaint.everything_changed)),
    }
    let length = if scene == "epidemic" { 11.0 } else { 8.0 };
    if seconds >= length && world.resource::<Messages<AppExit>>().is_empty() {
        times.sort_by(|a, b| a.0.total_cmp(&b.0));
        for whole in [true, false] {
            let times = times.iter().filter(|time| time.1 == whole);
            let (sum, count) = times.fold((0.0, 0), |(sum, count), time| (sum + time.0, count + 1));
            print!("{} {count} ", sum / f64::from(count.max(1)));
        }
        println!("{}", times[times.len() * 95 / 100].0);
        world.write_message(AppExit::Success);
    }
}

#[derive(Resource, Default)]
struct Pictures(Vec<(u32, Vec<u8>)>);

/// In rounds: time passes and the pointer wanders, then all stands still for a patched and a whole picture.
fn compare_frames(world: &mut World, mut frame: Local<u32>, mut patched: Local<u32>) {
    const ROUNDS: u32 = 40;
    let round = *frame / 16;
    let step = *frame % 16;
    *frame += 1;
    keep_drawing(world);
    world.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
        if step < 8 { 60 } else { 0 },
    )));
    let window = world
        .query_filtered::<Entity, With<PrimaryWindow>>()
        .single(world)
        .unwrap();
    let mut chance = engine::Chance::new(round.into());
    let frame = *frame;
    match step {
        _ if round == ROUNDS + 1 && step == 0 => {
            let pictures = &mut world.resource_mut::<Pictures>().0;
            pictures.sort_by_key(|(frame, _)| *frame);
            let differing = |pair: &[(u32, Vec<u8>)]| {
                pair[0]
                    .1
                    .iter()
                    .zip(&pair[1].1)
                    .enumerate()
                    .filter(|(_, (a, b))| a.abs_diff(**b) > 2)
                    .inspect(|(at, (a, b))| {
                        eprintln!("{a} and {b} at {}, {}", at / 4 % 1600, at / 6400)
                    })
                    .count()
            };
            let differing: Vec<_> = pictures.chunks_exact(2).map(differing).collect();
            println!(
                "{} pairs, {} with a patched frame; bytes that differ: {}",
                differing.len(),
                *patched,
                differing.iter().sum::<usize>()
            );
            assert!(
                *patched > ROUNDS / 2 && differing.iter().all(|&bytes| bytes == 0),
                "{differing:?}"
            );
            world.write_message(AppExit::Success);
        }
        _ if !(1..ROUNDS).contains(&round) => {}
        0 => {
            _ = world.write_message(WindowEvent::from(CursorMoved {
                window,
                position: Vec2::new(chance.below(1600) as f32, chance.below(900) as f32),
                delta: None,
            }))
        }
        13 | 14 => {
            if step == 14 {
                *patched += u32::from(!world.resource::<Repaint>().whole);
                world
                    .resource::<Repaint>()
                    .kept
                    .store(false, std::sync::atomic::Ordering::Relaxed);
            }
            world.spawn(Screenshot::primary_window()).observe(
                move |taken: On<ScreenshotCaptured>, mut pictures: ResMut<Pictures>| {
                    pictures.0.push((frame, taken.image.data.clone().unwrap()))
                },
            );
        }
        _ => {}
    }
}

/// Computers play each classic game on screen, move by move, to its end screen.
fn play_games(world: &mut World, mut progress: Local<(usize, u32)>) {
    let (games, frames) = &mut *progress;
    *frames += u32::from(
        *games == 0 || record_in(world).is_some_and(|record| record.history.outcome().is_some()),
    );
    if *frames < 10 {
        return;
    }
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let resident = status
        .lines()
        .find_map(|line| {
            line.strip_prefix("VmRSS:")?
                .split_whitespace()
                .next()?
                .parse::<f64>()
                .ok()
        })
        .unwrap();
    println!("after {games} games: {:.0} MB", resident * 1024.0 / 1e6);
    let path_buf = Home::of_user()
        .settings()
        .with_file_name(format!("{games}.ron"));
    let players = deal_roles(Ruleset::base(), *games as u64, &[None; 2])
        .into_iter()
        .map(|role| WrittenPlayer {
            computer: Some(true),
            ..WrittenPlayer::new(role, None)
        });
    fs::write(
        &path_buf,
        to_text(&Scenario::dealt(*games as u64, 6, players.collect())),
    )
    .unwrap();
    if *games == GAMES {
        world.write_message(AppExit::Success);
    }
    world.write_message(FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf,
    });
    *games += 1;
    *frames = 0;
}
