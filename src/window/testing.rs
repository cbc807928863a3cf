//! The real app with no display or GPU, for tests that drive it by pointer events.

use std::path::PathBuf;

use bevy::{
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    winit::WinitPlugin,
};

pub use super::{
    app::repaint::Repaint,
    map::Compositor,
    shell::{
        Screen,
        sound::{
            Sound, Speaker,
            mixer::{CEILING, Mix, Mixer, Order},
            music::LOOP_SECONDS,
        },
    },
    theme::palette,
    ui::widgets::named_icon,
    ui::{Character, Illustration, illustration::ART},
};
use super::{
    map::{Look, Scene},
    play::{ActiveGame, AnySession, Playable},
    shell::{Listing, Storage},
    ui::{Language, Pace},
};
use crate::{
    engine::Locale,
    storage::{Home, Record},
};

/// The app as `cordon [FILE]` builds it, ready for `update`.
pub fn headless(home: Home, system: Locale, file: Option<PathBuf>) -> App {
    let no_gpu = RenderPlugin {
        render_creation: WgpuSettings {
            backends: None,
            ..default()
        }
        .into(),
        ..default()
    };
    let plugins = super::app::bevy_plugins()
        .set(no_gpu)
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>();
    let mut app = super::app::app(
        plugins.disable::<bevy::app::TerminalCtrlCHandlerPlugin>(),
        home,
        system,
        file,
    );
    app.finish();
    app.cleanup();
    app
}

/// The game being played.
pub fn record(app: &App) -> Option<&Record> {
    record_in(app.world())
}

pub fn record_in(world: &World) -> Option<&Record> {
    record_of(world)
}

fn record_of<G: Playable>(world: &World) -> Option<&Record<G>> {
    Some(&world.get_resource::<ActiveGame>()?.session()?.record)
}

pub fn screen_in(world: &World) -> Option<Screen> {
    world
        .get_resource::<State<Screen>>()
        .map(|state| *state.get())
}

pub fn express_record(app: &App) -> Option<&Record<crate::express::Express>> {
    record_of(app.world())
}

pub fn rapid_record(app: &App) -> Option<&Record<crate::rapid::Rapid>> {
    record_of(app.world())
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
    rests(app.world())
}

pub fn rests(world: &World) -> bool {
    world.get_resource::<Pace>().is_some_and(Pace::is_idle)
}

pub fn keep_drawing(world: &mut World) {
    world.resource_mut::<Pace>().keep_drawing();
}

/// Waits for the files being written.
pub fn finish_writing(app: &App) {
    app.world().resource::<Storage>().writer.finish();
}

/// Whether a computer player, the bench or the list of games is at work on another thread.
pub fn is_thinking(app: &App) -> bool {
    let game = app.world().resource::<ActiveGame>().game();
    let world = app.world();
    world
        .resource::<super::screens::bench::Bench>()
        .is_working()
        || world
            .resource::<super::screens::sheets::LessonDraft>()
            .is_checking()
        || game.is_some_and(AnySession::is_thinking)
        || app.world().resource::<Listing>().is_waiting()
}

/// The name of what the keyboard's ring is on, and where that is in points.
pub fn ring(app: &App) -> Option<(String, bevy_egui::egui::Rect)> {
    app.world()
        .resource::<super::shell::keyboard::FocusRing>()
        .on
        .as_ref()
        .map(|target| (target.name.clone(), target.rect))
}

/// Where on screen a guide's `point` is, in points.
pub fn guide_mark(
    app: &App,
    ctx: &bevy_egui::egui::Context,
    point: &crate::teach::Point,
) -> Option<bevy_egui::egui::Rect> {
    super::ui::widgets::targets::last(ctx, |targets| {
        super::play::guide::find(point, &targets.list, **app.world().resource::<Language>())
    })
}

/// The two fonts that all text is set in.
pub const FONTS: [&[u8]; 2] = [super::theme::MEDIUM_FONT, super::theme::BOLD_FONT];

pub fn words(app: &App) -> crate::i18n::Words {
    **app.world().resource::<Language>()
}

/// The app in a real window.
pub fn windowed(home: Home, file: Option<PathBuf>) -> App {
    super::app::app(
        super::app::bevy_plugins().disable::<LogPlugin>(),
        home,
        Locale::English,
        file,
    )
}

/// The same window with the same camera, and nothing in it but one egui label.
pub fn bare() -> App {
    let label = |mut contexts: bevy_egui::EguiContexts| -> Result {
        bevy_egui::egui::Area::new("bare".into())
            .show(contexts.ctx_mut()?, |ui| ui.label("Cordon"));
        Ok(())
    };
    let mut app = App::new();
    app.add_plugins((
        super::app::bevy_plugins().disable::<LogPlugin>(),
        super::ui::egui_plugin,
        super::theme::plugin,
    ))
    .add_systems(Startup, super::app::spawn_camera)
    .add_systems(bevy_egui::EguiPrimaryContextPass, label);
    app.world_mut()
        .resource_mut::<bevy_egui::EguiGlobalSettings>()
        .auto_create_primary_context = false;
    app
}

/// The text that is written on the map.
pub fn map_names(app: &mut App) -> Vec<String> {
    app.world_mut()
        .query::<&Look>()
        .iter(app.world())
        .filter_map(|look| match look {
            Look::Label { text, .. } => Some(text.to_string()),
            _ => None,
        })
        .collect()
}

/// The cities that the map shows as about to break out, and those that it shows as guarded.
pub fn warned_of(app: &App) -> [Vec<&'static str>; 2] {
    let scene = app.world().resource::<Scene>();
    [Look::Full, Look::Guarded].map(|look| {
        let cities = scene.map.cities().iter();
        let marked = cities.filter(|&city| scene.danger(city).as_ref() == Some(&look));
        marked.map(|city| scene.map.name(city)).collect()
    })
}

/// The cities that stand out while the rest of the map is dimmed.
pub fn lit(app: &App) -> Vec<&'static str> {
    let scene = app.world().resource::<Scene>();
    let cities = scene.lit.unwrap_or_default().iter();
    cities.map(|city| scene.map.name(city)).collect()
}

pub fn report_crash(home: &Home, cause: &str) {
    super::shell::crash::report(home, cause);
}
