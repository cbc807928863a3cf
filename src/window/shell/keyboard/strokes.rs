//! What bevy_egui leaves out of a key: whether it repeats, and whether it was meant for an input method.

use bevy::{
    input::keyboard::{Key as Logical, KeyboardInput},
    prelude::*,
};
use bevy_egui::{
    EguiInput,
    egui::{Event, Key},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};

/// Holding one of these goes on moving. Any other key acts once.
const MOVEMENT: [Key; 7] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::Tab,
    Key::Backspace,
    Key::Delete,
];

pub fn drop_idle_strokes(
    mut strokes: MessageReader<KeyboardInput>,
    mut input: Single<&mut EguiInput>,
) {
    let presses = strokes.read().filter(|stroke| stroke.state.is_pressed());
    for stroke in presses {
        let place = bevy_to_egui_physical_key(&stroke.key_code);
        let named = bevy_to_egui_key(&stroke.logical_key).or(place);
        let repeated = stroke.repeat && named.is_some_and(|key| !MOVEMENT.contains(&key));
        let is_this = |event: &Event| matches!(*event, Event::Key { key, pressed: true, .. } if Some(key) == named);
        if (repeated || stroke.logical_key == Logical::Process)
            && let Some(event) = input.events.iter().rposition(is_this)
        {
            input.events.remove(event);
        }
    }
}
