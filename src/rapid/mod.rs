//! Pandemic: Rapid Response, the real-time dice game by Kane Klenko.
//!
//! It follows the pattern of the classic game: [`Rapid`] owns a `World` of pieces and a
//! `Schedule` of [`stages`], and whether a move is legal depends only on the [`View`]. Time enters
//! only as [`Move::Clock`], so a game replays exactly.

mod check;
mod content;
mod crises;
mod game;
mod gestures;
mod handful;
mod journal;
mod kit;
mod legal;
mod moves;
mod odds;
mod pieces;
mod scenario;
mod snapshot;
mod stages;
mod table;
mod view;
mod written;

pub use check::{Refusal, check};
pub use content::*;
pub use game::{Position, Rapid};
pub use gestures::Gesture;
pub use handful::Handful;
pub use journal::{Entry, Happening};
pub use kit::{City, Kit, RING, WrittenKit};
pub use legal::legal_moves;
pub use moves::Move;
pub use odds::at_least;
pub use view::{Player, Step, Timer, Turn, View};
pub use written::{Scenario, WrittenPlayer};
