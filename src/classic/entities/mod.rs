//! The pieces as entities, each tied to its place by a [relationship](crate::engine::placement).
//!
//! They are spawned once, and play only changes where they are. The system parameters here are the
//! entities' side of the [traits](super::rules::pieces) through which the rules move pieces.

mod board;
mod infection_cards;
mod layout;
mod piles;
mod reading;

pub use board::{CureMarker, Links, Markers, PawnPlaces, Pawns, Stations};
pub use infection_cards::{InfectionCards, Shuffler};
pub use layout::{lay_out, spawn};
pub use piles::PlayerCards;
pub use reading::{Location, Observed, locations, position, read_view};
