//! Every rule, written once for the entities and the computer's search alike.
//!
//! Legality reads a [`Table`]. An effect reads the table as it stood before the move, and changes
//! the pieces that it is handed, each kind through a [small trait](pieces) of its own.

pub mod cards;
mod check;
pub mod cubes;
mod legal;
pub mod pieces;
pub mod plays;
pub mod reactions;
pub mod stations;
pub mod steps;
mod table;
pub mod travel;
pub mod upkeep;

pub use check::{check, check_action, check_event, phase};
pub use legal::{Everything, Shortlist, legal_moves, list_actions, list_deeds, list_moves};
pub use pieces::{Pieces, Pile};
pub use table::Table;
