//! What a puzzle asks of its one turn.

use super::{Outcome, View};
use crate::engine::{Lexicon, Noun};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// Do not lose before the next player's turn.
    Survive,
}

impl Goal {
    pub const ALL: [Self; 2] = [Self::Win, Self::Survive];

    /// The spelling in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Survive => "survive",
        }
    }

    pub fn names() -> Lexicon<Self> {
        Lexicon::new(Noun::Goal, Self::ALL.map(|goal| (goal.name(), goal)))
    }

    /// `None` until the turn that began at `start` is over.
    pub fn is_met(self, start: &View, now: &View) -> Option<bool> {
        match now.turn.outcome() {
            Some(outcome) => Some(outcome == Outcome::Won),
            None => (now.turn.number > start.turn.number).then_some(self == Self::Survive),
        }
    }
}
