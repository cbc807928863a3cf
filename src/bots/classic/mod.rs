//! The computer players of the classic game.
//!
//! They get only a view, with every hand in it. Effort is counted in positions and sampled futures,
//! and the samples do not come from the game's seed, so one public position always gives one answer.

mod atlas;
mod board;
mod choices;
mod coach;
mod evaluator;
mod features;
mod games;
mod lookahead;
mod model;
mod options;
mod outlook;
mod reasons;
mod search;

pub use board::Board;
pub use choices::{Advisor, Vetoes, imposes_on};
pub use coach::{Critique, MAX_CRITIQUES, played_turns};
pub use evaluator::{HIDDEN, Network, Units};
pub use features::{FEATURES, Features};
pub use games::{Conditions, play};
pub use model::{Draws, Model, Sampler};
pub use reasons::{reason, reason_after};
