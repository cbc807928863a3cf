//! Looks back over a game for the turns that cost the most.

use super::{Advisor, Board, Model, Network, decks::Decks, search::Search};
use crate::{
    classic::{CARDS_PER_DRAW, Classic, Happening, Move, Table, View},
    engine::History,
};

/// A smaller loss than this, in the chance of winning, is within the network's own error.
const WORTH_A_WORD: f32 = 0.005;
pub const MAX_CRITIQUES: usize = 3;

/// A finished turn.
#[derive(Clone, Copy)]
pub struct PlayedTurn {
    /// How many moves of the game came before it.
    pub after_moves: usize,
    pub start: View,
    /// When its actions were over.
    pub reached: View,
}

/// A turn that the coach would have played another way.
pub struct Critique {
    pub turn: PlayedTurn,
    pub instead: Vec<Move>,
    /// The chance of winning after those moves, and after the ones made.
    pub chances: [f32; 2],
}

pub fn played_turns(history: &History<Classic>) -> Vec<PlayedTurn> {
    let journal = history.journal();
    let mut turns = Vec::new();
    let mut begun = None;
    for (index, entry) in journal.iter().enumerate() {
        match entry.what {
            Happening::TurnBegan => begun = Some(index),
            Happening::Drew(_) | Happening::Ended(_) => {
                turns.extend(begun.take().map(|begun| PlayedTurn {
                    after_moves: history.moves_before(begun),
                    start: journal[begun].view,
                    reached: journal[index - 1].view,
                }))
            }
            _ => {}
        }
    }
    turns
}

impl Advisor<'_> {
    /// The chance of winning once a turn ends with this board. The network only estimates, and would
    /// give some hope to a turn whose draw must lose.
    fn chance_after(&self, board: &Board, decks: &Decks) -> f32 {
        if decks.player.size() < CARDS_PER_DRAW && !board.is_won() {
            0.0
        } else {
            Network::chance(self.network.score(board, decks))
        }
    }

    /// The turns with the widest gap between the best play and what was done, widest first. Each is
    /// judged on what the table knew then, and not on how the cards fell.
    pub fn critiques(&self, turns: &[PlayedTurn]) -> Vec<Critique> {
        let critique = |&turn: &PlayedTurn| {
            let start = Model::of(&turn.start);
            let reached = Model::of(&turn.reached);
            let search = Search::run(self, &start, self.beam);
            let best = search.best();
            let chances = [
                (&search.nodes[best].board, &start.decks),
                (&reached.board, &reached.decks),
            ]
            .map(|(board, decks)| self.chance_after(board, decks));
            Critique {
                turn,
                instead: search.turn(best),
                chances,
            }
        };
        let gap = |critique: &Critique| critique.chances[0] - critique.chances[1];
        let open = turns
            .iter()
            .filter(|turn| turn.start.over_the_limit().is_empty())
            .take_while(|_| !self.is_cancelled());
        let mut critiques: Vec<_> = open
            .map(critique)
            .filter(|critique| gap(critique) >= WORTH_A_WORD)
            .collect();
        critiques.sort_by(|a, b| gap(b).total_cmp(&gap(a)));
        critiques.truncate(MAX_CRITIQUES);
        critiques
    }
}
