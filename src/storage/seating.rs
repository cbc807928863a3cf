//! Whether people or the computer played each turn. A seat can change hands at any time.

use std::collections::BTreeMap;

use super::{Record, Savable};
use crate::{
    classic::{self, Classic},
    engine::Seat,
    rapid::{self, Rapid},
};

/// A game with seats that the computer can play.
pub trait Seating: Savable {
    fn seats(view: &Self::View) -> usize;

    fn on_turn(view: &Self::View) -> Seat;

    /// Whether the choice is one of a turn's own actions.
    fn is_acting(view: &Self::View) -> bool;

    fn is_computer(setup: &Self::Setup, seat: Seat) -> bool;

    fn set_computer(setup: &mut Self::Setup, seat: Seat, computer: bool);
}

macro_rules! seating {
    ($game:ty, $actions:pat = $phase:expr) => {
        impl Seating for $game {
            fn seats(view: &Self::View) -> usize {
                view.players.len()
            }

            fn on_turn(view: &Self::View) -> Seat {
                view.turn.active
            }

            fn is_acting(view: &Self::View) -> bool {
                matches!($phase(view), Some($actions))
            }

            fn is_computer(setup: &Self::Setup, seat: Seat) -> bool {
                setup.is_computer(seat)
            }

            fn set_computer(setup: &mut Self::Setup, seat: Seat, computer: bool) {
                setup.set_computer(seat, computer);
            }
        }
    };
}

seating!(
    Classic,
    classic::Phase::Actions = |view: &classic::View| view.phase
);
seating!(Rapid, rapid::Phase::Actions = rapid::View::phase);

impl<G: Seating> Record<G> {
    /// Call before a move. A turn belongs to whoever made the last move of its actions.
    pub fn note_who_moves(&mut self, computer: bool) {
        if G::is_acting(&self.history.view()) {
            let turn = self.history.turn();
            let turns = &mut self.notes.computer_turns;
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
        let views = self.history.journal().iter().map(|entry| &entry.view);
        let mut seats: BTreeMap<_, _> = views
            .map(|view| (G::standing(view).0, G::on_turn(view)))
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
            !G::is_computer(&self.setup, seat)
        } else {
            2 * computers <= turns.len()
        }
    }

    /// Who should hold a seat when play starts over at `turn`: one that people gave up later is theirs again.
    pub fn is_computer_from(&self, seat: Seat, turn: u16) -> bool {
        let next = self.turns_of(seat).find(|&next| next >= turn);
        G::is_computer(&self.setup, seat) && next.is_none_or(|next| self.computer_played(next))
    }

    /// The setup, with each seat held as it was at `turn`.
    pub(super) fn seated_as_at(&self, turn: u16) -> G::Setup {
        let mut setup = self.setup.clone();
        let seats = Seat::all(G::seats(&self.history.view()));
        for seat in seats.filter(|&seat| G::is_computer(&self.setup, seat)) {
            G::set_computer(&mut setup, seat, self.is_computer_from(seat, turn));
        }
        setup
    }
}
