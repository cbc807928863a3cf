//! Draws frames only while something changes, so that an idle window costs nothing.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering},
    },
    time::Duration,
};

use bevy::{
    a11y::AccessibilityRequested,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    time::TimeReceiver,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiInput, EguiInputSet, EguiPreUpdateSet, egui};

use crate::window::ui::Pace;

pub fn plugin(app: &mut App) {
    let warm_up = WarmUp::default();
    match app.get_sub_app_mut(RenderApp) {
        Some(renderer) => {
            _ = renderer
                .insert_resource(warm_up.clone())
                .add_systems(Render, watch_the_shaders.in_set(RenderSystems::Cleanup))
        }
        None => warm_up.0.store(FRAMES_TO_WARM_UP, Ordering::Relaxed),
    }
    app.insert_resource(sleeping_for(ASLEEP))
        .insert_resource(warm_up)
        .init_resource::<Pace>()
        .add_systems(Startup, read_the_clock_afresh)
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers
                .after(EguiInputSet::WriteEguiEvents)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(
            Last,
            (
                request_frames,
                wait_for_a_tooltip,
                listen_to_the_screen_reader,
            ),
        );
}

const ASLEEP: Duration = Duration::from_secs(60);
/// A screen reader's request does not wake the window, so it looks for one this often.
const LISTENING: Duration = Duration::from_millis(100);
/// Long enough for a tooltip's delay and its fading in.
const TOOLTIP: Duration = Duration::from_millis(700);
/// So many frames in a row with no shader on its way mean that the window is up.
const FRAMES_TO_WARM_UP: u8 = 8;

/// The frames since a shader was last being compiled, up to [`FRAMES_TO_WARM_UP`]. That is done in the
/// background, and nothing is drawn meanwhile.
#[derive(Resource, Clone, Default)]
pub struct WarmUp(Arc<AtomicU8>);

impl WarmUp {
    pub fn is_over(&self) -> bool {
        self.0.load(Ordering::Relaxed) == FRAMES_TO_WARM_UP
    }
}

fn watch_the_shaders(warm_up: Res<WarmUp>, pipelines: Res<PipelineCache>) {
    let frames = match pipelines.waiting_pipelines().next() {
        Some(_) => 0,
        None => (warm_up.0.load(Ordering::Relaxed) + 1).min(FRAMES_TO_WARM_UP),
    };
    warm_up.0.store(frames, Ordering::Relaxed);
}

fn sleeping_for(longest: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(longest);
    WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    }
}

fn listen_to_the_screen_reader(
    requested: Res<AccessibilityRequested>,
    mut settings: ResMut<WinitSettings>,
) {
    if requested.get() {
        *settings = sleeping_for(LISTENING);
    }
}

/// Bevy dates a frame by when the last one was rendered, so a sleep would show up one frame late,
/// as if between a click's press and its release, and egui would not take that for a click.
fn read_the_clock_afresh(mut commands: Commands) {
    commands.remove_resource::<TimeReceiver>();
}

/// bevy_egui reports the modifier keys every frame, which egui takes as a reason to repaint.
fn drop_unchanged_modifiers(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
            _ => true,
        });
    }
}

fn request_frames(
    mut pace: ResMut<Pace>,
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    warm_up: Res<WarmUp>,
) {
    if events.read().count() > 0 || !warm_up.is_over() {
        pace.keep_drawing();
    }
    if !pace.is_idle() {
        pace.count_a_frame();
        redraw.write(RequestRedraw);
    }
}

/// A tooltip comes when the pointer has rested. egui asks for those frames, but bevy_egui passes its
/// request on only if the frame has something to paint, and a repaint of what changed has nothing.
fn wait_for_a_tooltip(
    mut moves: MessageReader<CursorMoved>,
    mut redraw: MessageWriter<RequestRedraw>,
    time: Res<Time<Real>>,
    mut until: Local<Duration>,
) {
    if moves.read().count() > 0 {
        *until = time.elapsed() + TOOLTIP;
    }
    if time.elapsed() < *until {
        redraw.write(RequestRedraw);
    }
}
