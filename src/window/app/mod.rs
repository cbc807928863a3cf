//! Puts the window together: its plugins, start-up, navigation, and when frames are drawn.

mod icon;
mod navigation;
mod pacing;
pub mod repaint;
mod screen_check;

use std::path::PathBuf;

use bevy::{
    app::PluginGroupBuilder,
    camera::CameraMainTextureUsages,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    render::render_resource::TextureUsages,
    window::{Monitor, WindowResizeConstraints},
};
use bevy_egui::{EguiGlobalSettings, PrimaryEguiContext};
pub use screen_check::check_screen;

use crate::{
    engine::Locale,
    i18n::{Words, say},
    storage::Home,
    window::{
        map, play, screens,
        shell::{self, Command, Screen, sound},
        theme,
        ui::{self, Outbox},
    },
};

/// Opens the window, on `file` if there is one, and returns when it is closed.
pub fn run(file: Option<PathBuf>) -> Result<(), String> {
    let log = LogPlugin {
        level: Level::ERROR,
        filter: String::new(),
        ..default()
    };
    let system = shell::system_locale();
    match app(bevy_plugins().set(log), Home::of_user(), system, file)
        .insert_resource(sound::Speaker::of_the_system())
        .run()
    {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(say!(Words::of(system), "start-failed")),
    }
}

pub fn bevy_plugins() -> PluginGroupBuilder {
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
            // There may be moves to save first.
            close_when_requested: false,
            ..default()
        })
        .set(shell::task_pools())
        .disable::<PipelinedRenderingPlugin>()
}

pub fn app(bevy: PluginGroupBuilder, home: Home, system: Locale, file: Option<PathBuf>) -> App {
    let mut app = App::new();
    app.add_plugins((bevy, ui::egui_plugin))
        .add_plugins((
            theme::plugin,
            ui::plugin,
            map::plugin,
            shell::plugin(home, system),
            play::plugin,
            screens::plugin,
        ))
        .add_plugins((
            navigation::plugin,
            pacing::plugin,
            repaint::plugin,
            icon::plugin,
        ))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, fit_the_monitor);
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

pub fn spawn_camera(mut commands: Commands) {
    // Edges are smoothed by feathering, because multisampling is slow on a software adapter.
    commands.spawn((
        Camera2d,
        PrimaryEguiContext,
        CameraMainTextureUsages::default().with(TextureUsages::COPY_DST),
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
