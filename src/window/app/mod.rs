//! Puts the window together: its plugins, start-up, navigation, and when frames are drawn.

mod adapters;
mod icon;
mod navigation;
mod pacing;
mod renderer;
pub mod repaint;
mod screen_check;

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::{
    app::PluginGroupBuilder,
    camera::CameraMainTextureUsages,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::schedule::SingleThreadedExecutor,
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    render::render_resource::TextureUsages,
    render::{RenderPlugin, settings::WgpuSettings},
    window::{WindowCreated, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};
use bevy_egui::{EguiGlobalSettings, PrimaryEguiContext};
pub use screen_check::{check_screen, show_in_a_box};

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
pub fn run(file: Option<PathBuf>, graphics: WgpuSettings) -> Result<(), String> {
    let log = LogPlugin {
        level: Level::ERROR,
        filter: String::new(),
        ..default()
    };
    let plugins = bevy_plugins()
        .set(log)
        .add_before::<RenderPlugin>(renderer::Renderer(graphics))
        .disable::<RenderPlugin>();
    let (home, system) = (Home::of_user(), shell::system_locale());
    let is_up = Arc::new(AtomicBool::new(false));
    let (was_up, noted, folder) = (is_up.clone(), is_up.clone(), home.clone());
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !was_up.load(Ordering::Relaxed) {
            let note = say!(
                Words::of(system),
                "start-next-adapter",
                reason = panic.to_string()
            );
            writeln!(io::stderr(), "cordon: {note}").ok();
            adapters::try_the_next();
        }
        shell::crash::report(&folder, &panic.to_string());
        usual_hook(panic);
    }));
    let note_that_it_is_up = move |warm_up: Res<pacing::WarmUp>| {
        _ = noted.fetch_or(warm_up.is_over(), Ordering::Relaxed)
    };
    let exit = app(plugins, home, system, file)
        .insert_resource(sound::Speaker::of_the_system())
        .add_systems(Last, note_that_it_is_up)
        .run();
    if exit.is_error() && !is_up.load(Ordering::Relaxed) {
        adapters::try_the_next();
    }
    match exit {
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

/// The room that a task bar and the window's own frame may take, in logical pixels.
const DESKTOP_MARGIN: UVec2 = UVec2::new(16, 100);

/// Where the window would overhang its monitor, it fills the monitor instead.
fn fit_the_monitor(
    mut created: MessageReader<WindowCreated>,
    mut window: Single<&mut Window>,
    _: NonSendMarker,
) {
    for &WindowCreated { window: entity } in created.read() {
        let monitor = WINIT_WINDOWS.with_borrow(|all| all.get_window(entity)?.current_monitor());
        let screen = monitor.map_or(UVec2::ZERO, |monitor| {
            UVec2::new(monitor.size().width, monitor.size().height)
        });
        let margin = (DESKTOP_MARGIN.as_vec2() * window.scale_factor()).as_uvec2();
        if screen.min_element() > 0 && (window.physical_size() + margin).cmpgt(screen).any() {
            let size = window.physical_size().min(screen);
            window.resolution.set_physical_resolution(size.x, size.y);
            window.set_maximized(true);
        }
    }
}
