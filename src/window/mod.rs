//! The game's window: the map as Bevy entities, and egui panels around it.
//!
//! An egui system may run twice in a frame, so panels only read the game and ask for things
//! through an [`Outbox`]. Other systems do what was asked, once.

mod alerts;
mod art;
mod canvas;
mod classic;
mod context;
mod export;
mod express;
mod game;
mod icon;
mod keyboard;
mod language;
mod lessons;
mod map;
mod menu;
mod navigation;
mod outbox;
mod pacing;
mod rapid;
mod repaint;
mod sandbox;
mod screen_check;
mod sheets;
mod sound;
mod storage;
mod task;
pub mod testing;
mod theatre;
mod theme;
mod widgets;

use std::path::PathBuf;

use bevy::{
    app::PluginGroupBuilder,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    window::{Monitor, WindowResizeConstraints},
};
use bevy_egui::{EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext};
use context::UiContext;
use language::Language;
use navigation::{Command, Screen};
use outbox::Outbox;
pub use screen_check::check_screen;

use crate::{
    i18n::{Words, say},
    storage::{Home, Locale},
};

/// The order of a frame's work in `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Changes screen, and opens and stores games.
    Navigate,
    /// Applies the settings: language, colours and size.
    Settings,
    /// Says what the map should show.
    Stage,
    /// Brings the map's entities into line with that.
    Map,
}

/// The order of drawing in the egui pass.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Draw {
    Screen,
    Overlays,
}

/// Opens the window, on `file` if there is one, and returns when it is closed.
pub fn run(file: Option<PathBuf>) -> Result<(), String> {
    let log = LogPlugin {
        level: Level::ERROR,
        filter: String::new(),
        ..default()
    };
    let system = language::of_the_system();
    match app(bevy_plugins().set(log), Home::of_user(), system, file)
        .insert_resource(sound::Speaker::of_the_system())
        .run()
    {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(say!(Words::of(system), "start-failed")),
    }
}

fn bevy_plugins() -> PluginGroupBuilder {
    let window = Window {
        title: say!(Words::ENGLISH, "title"),
        name: Some("cordon".into()),
        resolution: (1600, 900).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 800.0,
            min_height: 450.0,
            ..default()
        },
        ..default()
    };
    // Pipelining would show each click a frame later, and these frames are short.
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
}

fn app(bevy: PluginGroupBuilder, home: Home, system: Locale, file: Option<PathBuf>) -> App {
    let mut app = App::new();
    app.add_plugins((bevy, EguiPlugin::default()))
        .add_plugins(language::plugin(system))
        .configure_sets(
            Update,
            (Frame::Navigate, Frame::Settings, Frame::Stage, Frame::Map).chain(),
        )
        .configure_sets(
            EguiPrimaryContextPass,
            (Draw::Screen, Draw::Overlays).chain(),
        )
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, fit_the_monitor)
        .add_plugins((
            theme::plugin,
            pacing::plugin,
            alerts::plugin,
            navigation::plugin,
            storage::plugin(home),
        ))
        .add_plugins((
            canvas::plugin,
            repaint::plugin,
            keyboard::plugin,
            sheets::plugin,
            sound::plugin,
            icon::plugin,
            game::guide::plugin,
        ))
        .add_plugins((
            map::plugin,
            menu::plugin,
            classic::plugin,
            express::plugin,
            rapid::plugin,
            theatre::plugin,
            lessons::plugin,
            sandbox::plugin,
        ));
    // These systems are too short to gain from threads, and the theme is kept by the thread.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    app.world_mut()
        .resource_mut::<EguiGlobalSettings>()
        .auto_create_primary_context = false;
    app.world()
        .resource::<Outbox<Command>>()
        .send(file.map_or(Command::Show(Screen::Menu), Command::Open));
    app
}

fn spawn_camera(mut commands: Commands) {
    // Edges are smoothed by feathering, because multisampling is slow on a software adapter.
    commands.spawn((
        Camera2d,
        PrimaryEguiContext,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

/// On a screen smaller than the window's usual size, fills the screen instead.
fn fit_the_monitor(
    monitors: Query<&Monitor>,
    mut window: Single<&mut Window>,
    mut done: Local<bool>,
) {
    let largest = monitors
        .iter()
        .map(Monitor::physical_size)
        .max_by_key(|size| size.x);
    let Some(screen) = largest.filter(|size| !*done && size.min_element() > 0) else {
        return;
    };
    *done = true;
    if window.physical_size().cmpgt(screen).any() {
        window
            .resolution
            .set_physical_resolution(screen.x, screen.y);
        window.set_maximized(true);
    }
}
