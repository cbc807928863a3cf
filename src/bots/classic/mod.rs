//! The computer players of the classic game.
//!
//! They get only a view, with every hand in it. Effort is counted in positions and sampled futures,
//! and the samples do not come from the game's seed, so one public position always gives one answer.

mod board;
mod choices;
mod coach;
mod decks;
mod evaluator;
mod features;
mod games;
mod lookahead;
mod model;
mod outlook;
mod pieces;
mod pruning;
mod reasons;
mod search;
mod table;

pub use board::Board;
pub use choices::{Advisor, Imposition, Vetoes};
pub use coach::{Critique, MAX_CRITIQUES, played_turns};
pub use decks::{Draws, Sampler};
pub use evaluator::{HIDDEN, Network, Units};
pub use features::{FEATURES, Features};
pub use games::{Conditions, play};
pub use model::Model;
pub use reasons::{reason, reason_after};
pub use table::BoardTable;
