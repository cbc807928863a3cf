//! The computer players of the classic game.
//!
//! They get only a view, with every hand in it. Effort is counted in positions and sampled futures,
//! and the samples do not come from the game's seed, so one public position always gives one answer.

mod board;
mod choices;
mod coach;
mod contrast;
mod counsel;
mod decks;
mod details;
mod difficulty;
mod enquiry;
mod errands;
mod evaluator;
mod every_turn;
mod favours;
mod features;
mod field;
mod futures;
mod games;
mod hope;
mod intentions;
mod judge;
mod judgement;
mod lookahead;
mod mining;
mod model;
mod outlook;
mod pieces;
mod prospects;
mod pruning;
mod reasons;
mod search;
mod table;
mod timetable;
mod winning;

pub use board::Board;
pub use choices::Advisor;
pub use coach::{Critique, PlayedTurn, played_turns};
pub use contrast::Merit;
pub use counsel::{Counsel, Objection};
pub use decks::Draws;
pub use details::{DETAILS, Details};
pub use difficulty::{Cell, rough_chance};
pub use evaluator::{HIDDEN, Network, Units};
pub use every_turn::Next;
pub use favours::{Favour, Favours};
pub use features::{FEATURES, Features};
pub use field::{FIELD_MEASURES, FieldMeasures, FieldWeights};
pub use games::{Conditions, par, play};
pub use intentions::{Intention, Meeting, intentions};
pub use judge::{Hearing, Judge};
pub use judgement::{Calibration, Comparison};
pub use mining::{Mined, Proof};
pub use model::Model;
pub use reasons::{Reason, reason};
pub use search::{Judged, Search};
pub use table::BoardTable;
pub use timetable::Moment;

pub use super::Sampler;
