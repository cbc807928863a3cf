//! Infection Express, the solo dice game by Andy Oakey, on a map and a track of our own.
//!
//! It follows the pattern of the classic game: [`Express`] owns a `World` of pieces and a
//! `Schedule` of [`stages`], and whether a move is legal depends only on the [`View`].

mod board;
mod check;
mod content;
mod game;
mod journal;
mod moves;
mod research;
mod risk;
mod routes;
mod scenario;
mod stages;
mod table;
mod view;

pub use board::{Board, WrittenBoard};
pub use check::{Refusal, check, legal_moves};
pub use content::*;
pub use game::{Express, Position};
pub use journal::{Entry, Happening};
pub use moves::{Keep, Move};
pub use research::Research;
pub use scenario::Scenario;
pub use view::{Die, Step, Turn, View};
