//! A key for each click of a turn, so that the keyboard is as quick as the mouse.

use bevy_egui::egui::{Align2, Context, Event, Key, Painter, Pos2, Rect, Vec2};

use super::{Intent, PanelContext, Session, session::ECHO};
use crate::{
    i18n::say,
    rapid::{City, Gesture, RING, Room},
    window::{
        theme,
        ui::widgets::{plate, text},
    },
};

/// From nose to tail.
pub const ROOM_KEYS: [Key; Room::ALL.len()] =
    [Key::Z, Key::X, Key::C, Key::V, Key::B, Key::N, Key::M];

#[derive(Clone, Copy, PartialEq)]
pub enum Shortcut {
    /// Fills it as far as the dice go, or else activates it, or else walks there.
    Work(Room),
    RerollFor(Room),
    /// The player's own room.
    Activate,
    /// Towards the nearest city in need, or else round the other way.
    Fly {
        nearest: bool,
    },
}

pub fn read(ctx: &Context, cx: &PanelContext) {
    if ctx.memory(|memory| memory.top_modal_layer().is_some()) {
        return;
    }
    let shortcut = |event: &Event| {
        let &Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } = event
        else {
            return None;
        };
        let room = ROOM_KEYS
            .iter()
            .position(|&other| other == key)
            .map(|place| Room::ALL[place]);
        match (key, room) {
            _ if modifiers.command || modifiers.ctrl || modifiers.alt => None,
            (_, Some(room)) if modifiers.shift => Some(Shortcut::RerollFor(room)),
            (_, Some(room)) => Some(Shortcut::Work(room)),
            (Key::A, _) => Some(Shortcut::Activate),
            (Key::F, _) => Some(Shortcut::Fly {
                nearest: !modifiers.shift,
            }),
            _ => None,
        }
    };
    for shortcut in ctx.input(|input| Vec::from_iter(input.events.iter().filter_map(shortcut))) {
        cx.ask(true, Intent::Press(shortcut));
    }
}

pub fn paint_cap(painter: &Painter, centre: Pos2, key: Key) {
    plate(
        painter,
        Rect::from_center_size(centre, Vec2::splat(19.0)),
        theme::inset(),
        theme::edge(),
    );
    text(key.name())
        .bold()
        .quiet()
        .at(painter, centre, Align2::CENTER_CENTER);
}

impl Session {
    pub(super) fn press(&mut self, shortcut: Shortcut) -> Result<(), String> {
        if self.state.just_pressed == Some(shortcut) && self.state.latest.1 < ECHO {
            return Ok(());
        }
        let gesture = match shortcut {
            Shortcut::Work(room) => self.work_in(room)?,
            Shortcut::RerollFor(room) => Gesture::RerollFor(room),
            Shortcut::Activate => Gesture::Activate(self.actual().active().room),
            Shortcut::Fly { nearest } => Gesture::Fly(self.destination(nearest)),
        };
        self.handle(Intent::Do(gesture))?;
        self.state.just_pressed = Some(shortcut);
        Ok(())
    }

    /// A key shows no price first, so it walks to an idle room only when pressed again.
    fn work_in(&self, room: Room) -> Result<Gesture, String> {
        let fill = Gesture::Fill(room, self.actual().kit.spaces(room));
        let Err(reason) = self.plan(fill) else {
            return Ok(fill);
        };
        match [Gesture::Activate(room), Gesture::Walk(room)]
            .map(|gesture| self.plan(gesture).map(|_| gesture))
        {
            [Ok(activate), _] => Ok(activate),
            [_, Ok(walk)] => self
                .ask_twice(say!(self.words, "rapid-key-walks", reason = reason))
                .map(|()| walk),
            _ => Err(reason),
        }
    }

    /// As far as a flight can go that way without passing a city in need.
    fn destination(&self, nearest: bool) -> City {
        let view = self.actual();
        let elsewhere = view.face_up.into_iter().filter(|&city| city != view.plane);
        let closest = elsewhere.min_by_key(|&city| view.plane.distance(city));
        let way = closest.map_or(1, |city| view.plane.way_to(city).signum());
        let way = if nearest { way } else { -way };
        let mut ahead = (1..RING as i8 / 2).map(|steps| view.plane.step(way * steps));
        let furthest = view.plane.step(way * (RING as i8 / 2 - 1));
        ahead
            .find(|city| view.face_up.contains(city))
            .unwrap_or(furthest)
    }
}
