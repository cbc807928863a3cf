//! The focus ring: where it is, and the pointer events that it makes of each key.

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Context, Event, Id, Key, Modifiers, PointerButton, Pos2};

use super::moving::Reachable;
use crate::window::ui::widgets::{Aim, targets::Target};

/// For so many frames after a click, the ring goes to a primary button that the click brings up.
const FRAMES_TO_ANSWER: u8 = 5;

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
    pub(super) watching: (Vec<Id>, u8),
    /// Where the mouse was before a shortcut borrowed the pointer.
    pub(super) mouse: Option<Pos2>,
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

impl FocusRing {
    pub(super) fn point(&self, reachable: &Reachable) -> Option<Pos2> {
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
    pub(super) fn keep_up(&mut self, reachable: &Reachable) {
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
    pub(super) fn answer(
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
