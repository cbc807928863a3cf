//! The real app with no display, driven by pointer events.

mod abilities;
mod access;
mod acting;
mod art;
mod bench;
mod board;
mod classroom;
mod daily;
mod devices;
mod drama;
mod events;
mod express;
mod fieldwork;
mod guides;
mod keyboard;
mod languages;
mod menus;
mod monkey;
mod planning;
mod playback;
mod private_hands;
mod puzzles;
mod rapid;
mod rapid_crew;
mod rapid_hurry;
mod results;
mod saving;
mod screen_reader;
mod sound;
mod stops;
mod tabletop;
mod teammates;
mod theatre;
mod whole_games;

use bevy::{
    input::keyboard::Key,
    prelude::{KeyCode, MouseButton, Rect, Vec2},
};
use cordon::testing::{window::*, *};

use crate::support::{
    table::{TestGame, table, world},
    window::Window,
};

const SEVEN_CARDS: &str = r#""Atlanta", "Essen", "London", "Lagos", "Lima", "Cairo", "Delhi""#;

fn game(first: &str, about: &str, second: &str, fields: &str) -> TestGame {
    table(&format!(
        r#"players: [(role: "{first}", {about}), (role: "Researcher", {second})], {fields}"#
    ))
}

/// A window on a game of `first` and the Researcher, each with further fields.
fn playing(first: &str, about: &str, second: &str, fields: &str) -> Window {
    Window::of(&mut game(first, about, second, fields))
}
