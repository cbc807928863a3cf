//! Playing without a mouse. The keys move a ring from one target to another, and the ring is the
//! pointer: so whatever can be hovered, clicked, held or dragged works on every screen alike.

mod moving;
mod shortcuts;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiContexts, EguiInput, EguiInputSet, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui::{
        self, Context, Event, Id, Key, LayerId, Modifiers, Order, PointerButton, Pos2, Rect,
        Stroke, StrokeKind,
    },
};
use moving::Reachable;

use super::{
    Draw, Outbox, canvas,
    map::{MapCamera, Scene, Steer},
    pacing::Pace,
    theme,
    widgets::{
        Aim,
        targets::{self, Target},
    },
};

/// For so many frames after a click, the ring goes to a primary button that the click brings up.
const FRAMES_TO_ANSWER: u8 = 5;
/// After a click, input waits so many frames: egui takes one click a frame, and its result takes another to show.
const FRAMES_TO_LAND: u8 = 1;
/// A slider takes so many presses from end to end.
const SLIDER_STEPS: f32 = 24.0;

#[derive(Resource, Default)]
pub struct FocusRing {
    /// `None` while the mouse is in use.
    pub on: Option<Target>,
    /// Enter is down.
    holding: bool,
    /// How far along a slider it is, from 0 to 1.
    along: Option<f32>,
    /// The primary buttons that there were at the last click, and the frames left to watch for another.
    watching: (Vec<Id>, u8),
    /// Where the mouse was before a shortcut borrowed the pointer.
    mouse: Option<Pos2>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<FocusRing>()
        .add_systems(
            PreUpdate,
            (shortcuts::keep_quick_modifiers, follow_the_keys)
                .chain()
                .after(EguiInputSet::WriteEguiEvents)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (shortcuts::read, paint_the_ring).after(Draw::Overlays),
        );
}

fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

fn click(at: Pos2, with: PointerButton) -> [Event; 3] {
    [
        Event::PointerMoved(at),
        button(at, with, true),
        button(at, with, false),
    ]
}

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

impl FocusRing {
    fn point(&self, reachable: &Reachable) -> Option<Pos2> {
        let target = self.on.as_ref()?;
        let along = self
            .along
            .filter(|_| target.aim == Aim::Slider)
            .map(|along| target.rect.shrink(1.0).lerp_inside(egui::vec2(along, 0.5)));
        Some(
            along
                .or_else(|| reachable.spot(target))
                .unwrap_or(target.rect.center()),
        )
    }

    /// Follows its target as the screen changes, or finds another. A drag stays where it is.
    fn keep_up(&mut self, reachable: &Reachable) {
        let Some(last) = self.on.take() else { return };
        let fresh = reachable
            .primaries()
            .find(|primary| self.watching.1 > 0 && !self.watching.0.contains(&primary.id));
        self.watching.1 = if fresh.is_some() {
            0
        } else {
            self.watching.1.saturating_sub(1)
        };
        self.on = if self.holding {
            Some(last)
        } else {
            fresh
                .or_else(|| reachable.find(last.id))
                .or_else(|| reachable.successor(&last))
                .cloned()
                .or(Some(last))
        };
    }

    fn go_to(&mut self, target: Option<&Target>) {
        if let Some(target) = target {
            self.on = Some(target.clone());
            self.along = None;
            self.watching.1 = 0;
        }
    }

    fn watch(&mut self, reachable: &Reachable) {
        self.watching = (
            reachable.primaries().map(|primary| primary.id).collect(),
            FRAMES_TO_ANSWER,
        );
    }

    /// Clicks a target without going to it. The ring does go to a disabled one, to show its reason.
    fn press(
        &mut self,
        ctx: &Context,
        reachable: &Reachable,
        target: &Target,
    ) -> Option<Vec<Event>> {
        if !target.enabled {
            self.go_to(Some(target));
            return Some(Vec::new());
        }
        self.mouse = ctx.pointer_latest_pos().filter(|_| self.on.is_none());
        self.watch(reachable);
        Some(click(reachable.spot(target)?, PointerButton::Primary).into())
    }

    /// What egui is to get in place of a key, or `None` to let the key through.
    fn answer(
        &mut self,
        ctx: &Context,
        reachable: &Reachable,
        (key, modifiers): (Key, Modifiers),
        pressed: bool,
        repeat: bool,
    ) -> Option<Vec<Event>> {
        let typing = ctx
            .memory(|memory| memory.focused())
            .and_then(|id| reachable.find(id));
        let from = self.on.as_ref().or(typing);
        let at = self.point(reachable);
        let way = [
            (Key::ArrowLeft, egui::Vec2::LEFT),
            (Key::ArrowRight, egui::Vec2::RIGHT),
            (Key::ArrowUp, egui::Vec2::UP),
            (Key::ArrowDown, egui::Vec2::DOWN),
        ];
        match (
            key,
            way.into_iter()
                .find(|(arrow, _)| *arrow == key)
                .map(|(_, way)| way),
            from,
        ) {
            (Key::Enter, ..) if !pressed && std::mem::take(&mut self.holding) => {
                self.watch(reachable);
                return Some(vec![button(at?, PointerButton::Primary, false)]);
            }
            _ if !pressed => return None,
            (Key::Tab, _, Some(from)) => self.go_to(reachable.after(from, modifiers.shift)),
            (Key::Tab, ..) => self.go_to(reachable.first()),
            (_, Some(way), Some(from)) if way.y != 0.0 => self.go_to(reachable.towards(from, way)),
            _ if typing.is_some() => return None,
            (_, Some(way), Some(from)) if from.aim == Aim::Slider => {
                self.along =
                    Some((self.along.unwrap_or(0.5) + way.x / SLIDER_STEPS).clamp(0.0, 1.0));
                return Some(click(self.point(reachable)?, PointerButton::Primary).into());
            }
            (_, Some(way), Some(from)) => self.go_to(reachable.towards(from, way)),
            (_, Some(_), None) if !reachable.arrows_taken => self.go_to(reachable.first()),
            (Key::Enter, ..) if repeat || self.holding => {}
            (Key::Enter, ..) if modifiers.command || at.is_none() => {
                return self.press(
                    ctx,
                    reachable,
                    reachable
                        .bound_to(Key::Enter)
                        .or_else(|| reachable.primaries().next())?,
                );
            }
            (Key::Enter, ..) if modifiers.shift => {
                self.watch(reachable);
                return Some(click(at?, PointerButton::Secondary).into());
            }
            (Key::Enter, ..) => {
                self.holding = true;
                return Some(vec![
                    Event::PointerMoved(at?),
                    button(at?, PointerButton::Primary, true),
                ]);
            }
            _ if modifiers.command || modifiers.alt || repeat || self.holding => return None,
            (Key::G, ..) => self.go_to(reachable.bound_to(Key::G).or_else(|| reachable.home())),
            _ => {
                return self.press(
                    ctx,
                    reachable,
                    reachable.bound_to(if key == Key::Equals { Key::Plus } else { key })?,
                );
            }
        }
        Some(Vec::new())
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
