//! A finger cannot hover, so on the map its first tap only points, and a second in the same place clicks.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiInput, EguiInputSet, EguiPreUpdateSet,
    egui::{Context, Event, Id, Pos2, TouchPhase},
};

use crate::window::ui::widgets::{Aim, targets};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        point_before_clicking
            .after(EguiInputSet::WriteEguiEvents)
            .before(super::keyboard::KeyboardSet)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

#[derive(Default)]
struct Finger {
    /// The piece that it last touched.
    on: Option<Id>,
    /// The touch under way only points.
    pointing: bool,
}

fn point_before_clicking(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    mut finger: Local<Finger>,
) {
    let (mut context, mut input) = egui.into_inner();
    input.events.retain(|event| match *event {
        Event::Touch {
            phase: TouchPhase::Start,
            pos,
            ..
        } => {
            let piece = piece_at(context.get_mut(), pos);
            finger.pointing = piece.is_some() && piece != finger.on;
            finger.on = piece;
            true
        }
        Event::PointerButton { .. } => !finger.pointing,
        // The pointer stays where the finger was, so that what it points at can be read.
        Event::PointerGone => !std::mem::take(&mut finger.pointing),
        _ => true,
    });
}

fn piece_at(ctx: &Context, at: Pos2) -> Option<Id> {
    let covered = ctx.memory(|memory| memory.top_modal_layer().is_some());
    targets::last(ctx, |targets| {
        let top = targets
            .list
            .iter()
            .rfind(|target| target.rect.intersect(target.clip).contains(at))?;
        (!covered && matches!(top.aim, Aim::City | Aim::Spare)).then_some(top.id)
    })
}
