//! The exhaustive search: every legal way to spend the rest of a turn's actions.

use bevy::platform::{collections::HashSet, hash::NoOpHash};

use super::Model;
use crate::classic::{Move, Target};

/// What to do after a look at one position.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    GoOn,
    /// Make no further move from it.
    Back,
    Stop,
}

struct Walk<F> {
    visit: F,
    seen: HashSet<u64, NoOpHash>,
    moves: Vec<Move>,
}

impl<F: FnMut(&Model, &[Move]) -> Next> Walk<F> {
    fn from(&mut self, model: &Model) -> bool {
        match (self.visit)(model, &self.moves) {
            Next::GoOn => {}
            next => return next == Next::Back,
        }
        let mut legal = Vec::new();
        model.legal_moves(&mut legal);
        // What acts on the infections changes nothing on the board.
        legal.retain(|&chosen| match chosen.target() {
            Some(target) => target != Target::Infections,
            None => chosen.is_action() || matches!(chosen, Move::Discard(_)),
        });
        let table = model.table();
        legal.into_iter().all(|chosen| {
            let board = table.after(chosen);
            if !self.seen.insert(board.fingerprint_with_turn()) {
                return true;
            }
            self.moves.push(chosen);
            let finished = self.from(&Model { board, ..*model });
            self.moves.pop();
            finished
        })
    }
}

impl Model {
    /// Visits each position once, with moves that lead to it, starting with this one. Returns
    /// whether it was let finish.
    pub fn every_turn(&self, visit: impl FnMut(&Model, &[Move]) -> Next) -> bool {
        let mut walk = Walk {
            visit,
            seen: HashSet::default(),
            moves: Vec::new(),
        };
        walk.from(self)
    }
}
