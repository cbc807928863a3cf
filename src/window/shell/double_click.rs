//! A double click acts once. When a dialog opens or closes under a pointer that is clicking, the
//! clicks that keep coming in that place were meant for what was there before, and are dropped.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiInput, EguiInputSet, EguiPreUpdateSet,
    egui::{Event, LayerId, Pos2},
};

/// A click follows on from the last if it is within so many seconds and points of it.
const SOON: f64 = 0.5;
const NEAR: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        drop_stale_clicks
            .after(EguiInputSet::WriteEguiEvents)
            .before(super::keyboard::KeyboardSet)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

struct Press {
    at: Pos2,
    time: f64,
    /// The dialog that it was meant for.
    dialog: Option<LayerId>,
    is_dropped: bool,
}

fn drop_stale_clicks(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    time: Res<Time<Real>>,
    mut last: Local<Option<Press>>,
) {
    let (mut context, mut input) = egui.into_inner();
    let dialog = context.get_mut().memory(|memory| memory.top_modal_layer());
    let time = time.elapsed_secs_f64();
    input.events.retain(|event| {
        let Event::PointerButton { pos, pressed, .. } = *event else {
            return true;
        };
        if pressed {
            let earlier = last
                .take()
                .filter(|last| time - last.time < SOON && last.at.distance(pos) < NEAR);
            let meant = earlier.map_or(dialog, |earlier| earlier.dialog);
            *last = Some(Press {
                at: pos,
                time,
                dialog: meant,
                is_dropped: meant != dialog,
            });
        }
        last.as_ref().is_none_or(|last| !last.is_dropped)
    });
}
