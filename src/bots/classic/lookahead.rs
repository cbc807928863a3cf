//! Compares the best few turns by playing each on into the same sampled futures.

use super::{Advisor, Model, Network, Sampler, search::Search};
use crate::classic::{Move, Outcome};

/// Each round keeps so many turns, and tries each in so many more futures.
const ROUNDS: [(usize, u64); 3] = [(12, 8), (5, 20), (2, 40)];
/// The turns played in each future, and the beam of their searches.
const DEPTH: usize = 2;
const BEAM: usize = 10;
/// The network's own score of a turn counts for this many futures.
const TRUST: f32 = 12.0;

impl Advisor<'_> {
    /// Returns a node of `search`.
    pub(super) fn look_ahead(&self, model: &Model, search: &Search) -> usize {
        let mut turns: Vec<(f32, usize)> = Vec::new();
        for node in search.best_from(0, 8 * ROUNDS[0].0) {
            // Turns that differ only in where a pawn stops would crowd out the rest.
            let board = &search.nodes[node].board;
            let chance = Network::chance(search.nodes[node].score);
            let alike = |(_, other): &&(f32, usize)| {
                (
                    search.nodes[*other].board.cubes,
                    search.nodes[*other].board.cards.hands,
                ) == (board.cubes, board.cards.hands)
            };
            if board.is_won() {
                return node;
            }
            turns
                .extend((turns.iter().filter(alike).count() < 3).then_some((TRUST * chance, node)));
        }
        let mut sampled = 0;
        for (kept, futures) in ROUNDS {
            turns.truncate(kept);
            for (total, node) in turns.iter_mut().take_while(|_| !self.is_cancelled()) {
                let mut ended = *model;
                ended.board = search.nodes[*node].board;
                // The deck's size keeps one turn's futures apart from the next one's.
                *total += (sampled..sampled + futures)
                    .map(|future| {
                        self.play_on(
                            ended,
                            Sampler((model.decks.player.size() as u64) << 32 | future),
                        )
                    })
                    .sum::<f32>();
            }
            turns.sort_by(|a, b| b.0.total_cmp(&a.0));
            sampled += futures;
        }
        turns[0].1
    }

    /// The chance of winning in one future.
    fn play_on(&self, mut model: Model, mut sampler: Sampler) -> f32 {
        let mut chance = 0.0;
        for _ in 0..DEPTH {
            model.play(Move::End, &mut sampler);
            self.finish_the_turn(&mut model, &mut sampler);
            if let Some(outcome) = model.outcome() {
                return f32::from(u8::from(outcome == Outcome::Won));
            }
            let search = Search::run(self, &model, BEAM);
            let best = &search.nodes[search.best()];
            model.board = best.board;
            chance = Network::chance(best.score);
            if model.board.is_won() {
                break;
            }
        }
        chance
    }
}
