//! The real app with no display or GPU, for tests that drive it by pointer events.

use std::path::PathBuf;

use bevy::{
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    winit::WinitPlugin,
};

pub use super::navigation::Screen;
use super::{classic::Session, map::Scene, pacing::Pace, store::Store};
use crate::library::{Home, Record};

/// The app as `cordon [FILE]` builds it, ready for `update`.
pub fn headless(home: Home, file: Option<PathBuf>) -> App {
    let no_gpu =
        RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
    let plugins = super::bevy_plugins().set(no_gpu).disable::<WinitPlugin>().disable::<LogPlugin>();
    let mut app = super::app(plugins.disable::<bevy::app::TerminalCtrlCHandlerPlugin>(), home, file);
    app.finish();
    app.cleanup();
    app
}

/// The game being played.
pub fn record(app: &App) -> Option<&Record> {
    app.world().get_resource::<Session>().map(Session::record)
}

pub fn express_record(app: &App) -> Option<&Record<crate::express::Express>> {
    app.world().get_resource::<super::express::Session>().map(|session| &session.sitting.keeper.record)
}

pub fn rapid_record(app: &App) -> Option<&Record<crate::rapid::Rapid>> {
    app.world().get_resource::<super::rapid::Session>().map(|session| &session.sitting.keeper.record)
}

/// How many cubes the map is showing.
pub fn cubes_on_show(app: &App) -> usize {
    let scene = app.world().resource::<Scene>();
    crate::outbreak::Colour::ALL
        .iter()
        .flat_map(|&colour| scene.cubes[colour].values())
        .map(|&cubes| usize::from(cubes))
        .sum()
}

/// Whether a real window would have stopped drawing.
pub fn is_idle(app: &App) -> bool {
    app.world().resource::<Pace>().is_idle()
}

/// Waits for the files being written.
pub fn finish_writing(app: &App) {
    app.world().resource::<Store>().scribe.finish();
}
