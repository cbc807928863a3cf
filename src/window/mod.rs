//! The game's window: the map as Bevy entities, and egui panels around it.
//!
//! An egui system may run twice in a frame, so panels only read the game and ask for things
//! through an [`Outbox`]. Other systems do what was asked, once.

mod alerts;
mod art;
mod classic;
mod export;
mod express;
mod game;
mod house;
mod lessons;
mod map;
mod menu;
mod navigation;
mod outbox;
mod pacing;
mod rapid;
mod sandbox;
mod screen_check;
mod store;
pub mod testing;
mod theatre;
mod theme;
mod widgets;

use std::path::PathBuf;

use bevy::{
    app::PluginGroupBuilder,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    window::{Monitor, WindowResizeConstraints},
};
use bevy_egui::{EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext};
use house::House;
use navigation::{Command, Screen};
use outbox::Outbox;
pub use screen_check::check_screen;

use crate::{
    library::Home,
    words::{Words, say},
};

/// The language of the window.
#[derive(Resource, Clone, Copy, Deref)]
pub struct Language(Words);

/// The order of a frame's work in `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Changes screen, and opens and stores games.
    Navigate,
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
    let log = LogPlugin { level: Level::ERROR, filter: String::new(), ..default() };
    match app(bevy_plugins().set(log), Home::of_user(), file).run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(say!(Words::ENGLISH, "start-failed")),
    }
}

fn bevy_plugins() -> PluginGroupBuilder {
    let window = Window {
        title: say!(Words::ENGLISH, "title"),
        name: Some("cordon".into()),
        resolution: (1600, 900).into(),
        resize_constraints: WindowResizeConstraints { min_width: 800.0, min_height: 450.0, ..default() },
        ..default()
    };
    // Pipelining would show each click a frame later, and these frames are short.
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .disable::<PipelinedRenderingPlugin>()
}

fn app(bevy: PluginGroupBuilder, home: Home, file: Option<PathBuf>) -> App {
    let mut app = App::new();
    app.add_plugins((bevy, EguiPlugin::default()))
        .insert_resource(Language(Words::ENGLISH))
        .configure_sets(Update, (Frame::Navigate, Frame::Stage, Frame::Map).chain())
        .configure_sets(EguiPrimaryContextPass, (Draw::Screen, Draw::Overlays).chain())
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, fit_the_monitor)
        .add_plugins((theme::plugin, pacing::plugin, alerts::plugin, navigation::plugin, store::plugin(home)))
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
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.world().resource::<Outbox<Command>>().send(file.map_or(Command::Show(Screen::Menu), Command::Open));
    app
}

fn spawn_camera(mut commands: Commands) {
    // Edges are smoothed by feathering, because multisampling is slow on a software adapter.
    commands.spawn((Camera2d, PrimaryEguiContext, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

/// On a screen smaller than the window's usual size, fills the screen instead.
fn fit_the_monitor(monitors: Query<&Monitor>, mut window: Single<&mut Window>, mut done: Local<bool>) {
    let largest = monitors.iter().map(Monitor::physical_size).max_by_key(|size| size.x);
    let Some(screen) = largest.filter(|size| !*done && size.min_element() > 0) else { return };
    *done = true;
    if window.physical_size().cmpgt(screen).any() {
        window.resolution.set_physical_resolution(screen.x, screen.y);
        window.set_maximized(true);
    }
}
