//! A game together with everything that its save says about it.

use std::collections::BTreeSet;

use super::Savable;
use crate::{
    classic::Classic,
    engine::{Fault, History},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub title: Option<String>,
    /// The players went back past a revealed card.
    pub practice: bool,
    /// The turn at which this game left the one that it branched from.
    pub branched_on_turn: Option<u16>,
    /// The game starts from a stored position, because the moves before it no longer replay.
    pub history_lost: bool,
    /// The turns that the computer played.
    pub computer_turns: BTreeSet<u16>,
    /// The turns in which people were shown a hint.
    pub hinted_turns: BTreeSet<u16>,
}

pub struct Record<G: Savable = Classic> {
    /// As it was written, less its title and moves.
    pub setup: G::Setup,
    pub history: History<G>,
    pub notes: Notes,
}

impl Record {
    pub fn hands_are_private(&self) -> bool {
        self.setup.private_hands == Some(true)
    }
}

impl<G: Savable> Record<G> {
    pub fn new(mut setup: G::Setup) -> Result<Self, Fault> {
        G::take_title_and_moves(&mut setup);
        Ok(Self {
            history: History::new(G::set_up(&setup)?),
            setup,
            notes: Notes::default(),
        })
    }

    /// Moves in their standard spelling.
    pub fn written(&self, moves: impl IntoIterator<Item = G::Move>) -> Vec<String> {
        let view = self.history.view();
        moves
            .into_iter()
            .map(|chosen| G::write_move(chosen, &view))
            .collect()
    }

    /// Returns whether it is the first of this turn.
    pub fn note_a_hint(&mut self) -> bool {
        self.notes.hinted_turns.insert(self.history.turn())
    }

    /// A new game that shares this one's first `moves` moves.
    pub fn branch(&self, moves: usize) -> Self {
        let history = self.history.branch(moves);
        let notes = Notes {
            practice: self.notes.practice || self.history.reveals_after(moves),
            branched_on_turn: (moves > 0).then(|| history.turn()),
            computer_turns: self
                .notes
                .computer_turns
                .range(..=history.turn())
                .copied()
                .collect(),
            hinted_turns: (self.notes.hinted_turns.range(..=history.turn()))
                .copied()
                .filter(|_| moves > 0 || !self.history.reveals_after(0))
                .collect(),
            ..self.notes.clone()
        };
        Self {
            setup: G::setup_from(self, history.turn()),
            history,
            notes,
        }
    }

    /// The same deal from its first turn.
    pub fn again(&self) -> Self {
        match Self::new(G::setup_from(self, 0)) {
            Ok(fresh) if self.notes.history_lost => Self {
                notes: Notes {
                    practice: true,
                    ..Notes::default()
                },
                ..fresh
            },
            _ => self.branch(0),
        }
    }
}
