//! Races the best few turns through the same futures, and spends the most on the closest choices.

use super::{Advisor, Judged, Model, Search, futures::Futures};

/// Each round keeps at most so many turns, and tries each in so many more futures.
const ROUNDS: [(usize, usize); 5] = [(12, 6), (7, 10), (4, 16), (3, 24), (2, 40)];
/// Turns that differ only in where a pawn stops would crowd out the rest, so few such are kept.
const MOST_ALIKE: usize = 3;
/// A turn stays in the race while two standard errors could put it this far ahead.
const WORTH_FINDING: f32 = 0.002;

impl Advisor<'_> {
    /// Returns the node of one of `judged`.
    pub(super) fn look_ahead(&self, start: &Model, search: &Search, judged: &[Judged]) -> usize {
        let mut turns: Vec<(Futures, usize)> = Vec::new();
        for &Judged { node, .. } in judged {
            let board = search.nodes[node].board;
            let alike = turns
                .iter()
                .map(|(other, _)| &other.ended.board)
                .filter(|other| {
                    (other.cubes, other.cards.hands) == (board.cubes, board.cards.hands)
                });
            if turns.len() < ROUNDS[0].0 && alike.count() < MOST_ALIKE {
                turns.push((Futures::of(self, Model { board, ..*start }), node));
            }
        }
        for (round, (kept, more)) in ROUNDS.into_iter().enumerate() {
            turns.truncate(kept);
            if turns.len() == 1 || self.is_cancelled() {
                break;
            }
            for (futures, _) in &mut turns {
                futures.sample(self, 0, more);
            }
            turns.sort_by(|a, b| b.0.estimate().total_cmp(&a.0.estimate()));
            let (leader, first) = turns[0].clone();
            // The first round's few futures say little of the noise.
            turns.retain(|(futures, node)| {
                let lead = futures.estimate() + 2.0 * futures.noise(&leader) - leader.estimate();
                round == 0 || *node == first || lead > WORTH_FINDING
            });
        }
        turns[0].1
    }
}
