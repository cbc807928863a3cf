//! Playing without a mouse. The keys move a ring from one target to another, and the ring is the
//! pointer: so whatever can be hovered, clicked, held or dragged works on every screen alike.

mod moving;
mod ring;
mod shortcuts;
mod strokes;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiContexts, EguiInput, EguiInputSet, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui::{self, Event, Id, LayerId, Order, Rect, Stroke, StrokeKind},
};
use moving::Reachable;
pub use ring::FocusRing;

use crate::window::{
    map::{MapCamera, Scene, Steer},
    theme,
    ui::{
        Draw, Outbox, Pace, canvas,
        widgets::{Aim, targets},
    },
};

/// Where keys become pointer events.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct KeyboardSet;

pub fn plugin(app: &mut App) {
    app.init_resource::<FocusRing>()
        .add_systems(
            PreUpdate,
            (
                strokes::drop_idle_strokes,
                shortcuts::keep_quick_modifiers,
                follow_the_keys,
            )
                .chain()
                .in_set(KeyboardSet)
                .after(EguiInputSet::WriteEguiEvents)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (shortcuts::read, paint_the_ring).after(Draw::Overlays),
        );
}

/// After a click, input waits so many frames: egui takes one click a frame, and its result takes another to show.
const FRAMES_TO_LAND: u8 = 1;

fn follow_the_keys(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    mut ring: ResMut<FocusRing>,
    (scene, camera, steering): (Res<Scene>, Res<MapCamera>, Res<Outbox<Steer>>),
    mut pace: ResMut<Pace>,
    mut waiting: Local<(Vec<Event>, u8)>,
) {
    let (mut context, mut input) = egui.into_inner();
    let ctx = &*context.get_mut();
    waiting.0.append(&mut input.events);
    if waiting.1 > 0 {
        waiting.1 -= 1;
        input
            .events
            .extend(ring.mouse.take().map(Event::PointerMoved));
        return pace.keep_drawing();
    }
    input.events = std::mem::take(&mut waiting.0);
    if input
        .events
        .iter()
        .any(|event| matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. }))
    {
        *ring = FocusRing::default();
    }
    if ring.on.is_none()
        && !input
            .events
            .iter()
            .any(|event| matches!(event, Event::Key { .. }))
    {
        return;
    }
    let pawn = scene
        .pawns
        .iter()
        .find(|pawn| pawn.raised)
        .or(scene.pawns.first());
    let reachable = Reachable::of(
        ctx,
        pawn.map_or(camera.frame().center(), |pawn| camera.city(pawn.city)),
    );
    let before = ring.on.as_ref().map(|target| (target.id, target.rect));
    ring.keep_up(&reachable);
    for event in std::mem::take(&mut input.events) {
        if waiting.1 > 0 {
            waiting.0.push(event);
            continue;
        }
        let answer = if let Event::Key {
            key,
            pressed,
            repeat,
            modifiers,
            ..
        } = event
        {
            ring.answer(ctx, &reachable, (key, modifiers), pressed, repeat)
        } else {
            None
        };
        if answer
            .iter()
            .flatten()
            .any(|event| matches!(event, Event::PointerButton { pressed: false, .. }))
        {
            waiting.1 = FRAMES_TO_LAND;
            pace.keep_drawing();
        }
        input.events.extend(answer.unwrap_or_else(|| vec![event]));
    }
    let Some(target) = &ring.on else { return };
    if before.map(|(id, _)| id) != Some(target.id) {
        targets::last(ctx, |targets| targets.sought = Some(target.id));
        ctx.memory_mut(|memory| {
            if target.aim == Aim::Text {
                memory.request_focus(target.id)
            } else {
                memory.stop_text_input()
            }
        });
        let inward =
            |frame: Rect| target.rect.center().max(frame.min).min(frame.max) - target.rect.center();
        let pan = inward(
            camera
                .frame()
                .shrink(camera.frame().height().min(400.0) * 0.3),
        );
        steering.send_if(
            target.aim == Aim::City && !scene.hidden && !camera.is_fitted(),
            Steer::Pan(pan),
        );
        if target.layer == LayerId::background() && (target.aim != Aim::City || scene.hidden) {
            canvas::scroll(ctx, -inward(ctx.viewport_rect().shrink(80.0)));
        }
    }
    let at = ring.point(&reachable).unwrap_or_default();
    let moved = ctx.pointer_latest_pos() != Some(at);
    if moved
        && !input
            .events
            .iter()
            .any(|event| matches!(event, Event::PointerButton { .. }))
    {
        input.events.push(Event::PointerMoved(at));
    }
    if moved || ring.watching.1 > 0 {
        pace.keep_drawing();
    }
}

fn paint_the_ring(mut contexts: EguiContexts, ring: Res<FocusRing>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let Some(target) = &ring.on else {
        return Ok(());
    };
    let painter = ctx
        .layer_painter(LayerId::new(Order::Tooltip, Id::new("ring")))
        .with_clip_rect(target.clip.expand(6.0));
    let (rect, round) = if target.aim == Aim::City {
        (target.rect.expand2(egui::vec2(1.5, 0.5)), 15.0)
    } else {
        (target.rect.expand(1.0), 9.0)
    };
    // Two tones, so that it shows on anything.
    painter.rect_stroke(
        rect,
        round,
        Stroke::new(5.5, theme::ink()),
        StrokeKind::Outside,
    );
    painter.rect_stroke(
        rect.expand(1.0),
        round + 1.0,
        Stroke::new(3.0, theme::text()),
        StrokeKind::Outside,
    );
    Ok(())
}
