//! The classic game: Pandemic by Matt Leacock, to the rules of the 2013 edition.
//!
//! [`Classic`] owns a `World` of pieces and a `Schedule` of [`stages`]. Whether a move is legal
//! depends only on the [`View`], so [`check`] and [`legal_moves`] also serve the interface.

mod cards;
mod check;
mod cures;
mod deal;

mod game;
mod journal;
mod legal;
mod moves;
mod names;
mod notation;
mod pieces;
mod piles;
mod position;
mod reader;
mod refusal;
mod risk;
mod roles;
mod routes;
mod scenario;
mod snapshot;
mod stages;
mod table;
mod turn;
mod view;
mod world;

pub use cards::{Card, CardSet, Event};
pub use check::check;
pub use cures::CureOutlook;
pub use deal::deal_roles;

pub use game::{Classic, ForcedCard};
pub use journal::{Entry, Happening};
pub use legal::legal_moves;
pub use moves::{CityList, Move, Play, Transport, Trip};
pub use names::{CARDS, CITIES, COLOURS, ROLES};
pub use position::{Position, Seated};

pub use refusal::Refusal;

pub use roles::Role;
pub use routes::{Route, Routes};
pub use scenario::{LessonText, Scenario, WrittenPlayer};
pub use snapshot::Snapshot;
pub use turn::{Phase, Step, Turn, Window};
pub use view::{DeckPile, Player, View, shields};
pub use world::*;

pub use crate::{
    engine::{Fault, Flaw, Outcome, Seat},
    outbreak::Disease,
};
