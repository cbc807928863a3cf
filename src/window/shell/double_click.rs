//! A double click acts once. When a dialog opens or closes, or a game comes to its next choice, under
//! a pointer that is clicking, the clicks that keep coming in that place were meant for what was there
//! before, and are dropped.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiInput, EguiInputSet, EguiPreUpdateSet,
    egui::{Event, LayerId, Pos2},
};

/// A click follows on from the last if it is within so many seconds and points of it.
const SOON: f64 = 0.5;
const NEAR: f32 = 12.0;

/// Whether cards are being turned or dice rolled, with no choice open.
#[derive(Resource, Default)]
pub struct Revealing(pub bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<Revealing>().add_systems(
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
    /// Something has been revealed since, or was being.
    is_outrun: bool,
    is_dropped: bool,
}

fn drop_stale_clicks(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    time: Res<Time<Real>>,
    revealing: Res<Revealing>,
    mut last: Local<Option<Press>>,
) {
    let (mut context, mut input) = egui.into_inner();
    let dialog = context.get_mut().memory(|memory| memory.top_modal_layer());
    let time = time.elapsed_secs_f64();
    if let Some(last) = &mut *last {
        last.is_outrun |= revealing.0;
    }
    input.events.retain(|event| {
        let Event::PointerButton { pos, pressed, .. } = *event else {
            return true;
        };
        if pressed {
            let earlier = last
                .take()
                .filter(|last| time - last.time < SOON && last.at.distance(pos) < NEAR);
            let (meant, is_outrun) = earlier.map_or((dialog, revealing.0), |earlier| {
                (earlier.dialog, earlier.is_outrun)
            });
            *last = Some(Press {
                at: pos,
                time,
                dialog: meant,
                is_outrun,
                is_dropped: meant != dialog || is_outrun && !revealing.0,
            });
        }
        last.as_ref().is_none_or(|last| !last.is_dropped)
    });
}
