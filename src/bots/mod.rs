//! Computer players. Each is given only a view, and its choices may change between releases.

pub mod classic;
pub mod express;
mod express_turn;
pub mod rapid;
mod simulation;

pub use simulation::{Bot, Tally, simulate};
