//! Draws frames only while something changes, so that an idle window costs nothing.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::TimeReceiver,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiInput, EguiInputSet, EguiPreUpdateSet, egui};

use crate::window::ui::Pace;

pub fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.insert_resource(WinitSettings {
        focused_mode: asleep,
        unfocused_mode: asleep,
    })
    .init_resource::<Pace>()
    .add_systems(Startup, read_the_clock_afresh)
    .add_systems(
        PreUpdate,
        drop_unchanged_modifiers
            .after(EguiInputSet::WriteEguiEvents)
            .before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(Last, request_frames);
}

/// Shaders compile in the background, and nothing is drawn until they are ready.
const WARM_UP: Duration = Duration::from_secs(3);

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
    time: Res<Time<Real>>,
) {
    if events.read().count() > 0 {
        pace.keep_drawing();
    }
    if !pace.is_idle() || time.elapsed() < WARM_UP {
        pace.count_a_frame();
        redraw.write(RequestRedraw);
    }
}
