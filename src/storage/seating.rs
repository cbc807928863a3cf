//! Whether people or the computer played each turn of a classic game. A seat can change hands at any time.

use std::collections::BTreeMap;

use super::Record;
use crate::classic::{Phase, Seat};

impl Record {
    /// Call before a move. A turn belongs to whoever made the last move of its actions.
    pub fn note_who_moves(&mut self, computer: bool) {
        let view = self.history.view();
        if view.phase == Some(Phase::Actions) {
            let turns = &mut self.notes.computer_turns;
            let turn = view.turn.number.into();
            _ = if computer {
                turns.insert(turn)
            } else {
                turns.remove(&turn)
            };
        }
    }

    pub fn computer_played(&self, turn: u16) -> bool {
        self.notes.computer_turns.contains(&turn)
    }

    /// The turns that a seat has finished, in order.
    fn turns_of(&self, seat: Seat) -> impl Iterator<Item = u16> {
        let turns = self.history.journal().iter().map(|entry| entry.view.turn);
        let mut seats: BTreeMap<u16, Seat> = turns
            .map(|turn| (turn.number.into(), turn.active))
            .collect();
        if self.history.outcome().is_none() {
            seats.pop_last();
        }
        seats
            .into_iter()
            .filter(move |&(_, active)| active == seat)
            .map(|(turn, _)| turn)
    }

    /// People played at least half of its turns, or hold it and it has had none.
    pub fn people_played(&self, seat: Seat) -> bool {
        let turns: Vec<_> = self.turns_of(seat).collect();
        let computers = turns
            .iter()
            .filter(|&&turn| self.computer_played(turn))
            .count();
        if turns.is_empty() {
            !self.setup.is_computer(seat)
        } else {
            2 * computers <= turns.len()
        }
    }

    /// Who should hold a seat when play starts over at `turn`: one that people gave up later is theirs again.
    pub fn is_computer_from(&self, seat: Seat, turn: u16) -> bool {
        let next = self.turns_of(seat).find(|&next| next >= turn);
        self.setup.is_computer(seat) && next.is_none_or(|next| self.computer_played(next))
    }
}
