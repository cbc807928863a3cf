//! A game together with everything that its save says about it.

use crate::{
    classic::{Classic, Fault, Scenario},
    table::History,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub title: Option<String>,
    /// The players went back past a revealed card.
    pub practice: bool,
    /// The turn at which this game left the one that it branched from.
    pub branched_on_turn: Option<u8>,
    /// The game starts from a stored position, because the moves before it no longer replay.
    pub history_lost: bool,
}

pub struct Record {
    /// As it was written, less its title and moves.
    pub setup: Scenario,
    pub history: History<Classic>,
    pub notes: Notes,
}

impl Record {
    pub fn new(setup: Scenario) -> Result<Self, Fault> {
        Ok(Self { history: History::new(setup.position()?), setup, notes: Notes::default() })
    }

    pub fn hands_are_private(&self) -> bool {
        self.setup.private_hands == Some(true)
    }

    /// A new game that shares this one's first `moves` moves.
    pub fn branch(&self, moves: usize) -> Self {
        let history = self.history.branch(moves);
        let notes = Notes {
            practice: self.notes.practice || self.history.reveals_after(moves),
            branched_on_turn: (moves > 0).then(|| history.view().turn.number),
            ..self.notes.clone()
        };
        Self { setup: self.setup.clone(), history, notes }
    }

    /// The same deal from its first turn.
    pub fn again(&self) -> Self {
        match Self::new(self.setup.clone()) {
            Ok(fresh) if self.notes.history_lost => {
                Self { notes: Notes { practice: true, ..Notes::default() }, ..fresh }
            }
            _ => self.branch(0),
        }
    }
}
