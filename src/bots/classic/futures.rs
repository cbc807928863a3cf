//! What a turn leads to, found by playing it on into sampled futures. Two turns get the same futures,
//! so the luck of the cards cancels out of their difference.

use super::{Advisor, Model, Moment, Network, Sampler, search::Search};
use crate::classic::{CARDS_PER_DRAW, Move, Outcome};

/// The turns played in each future, and the beam of their searches.
const DEPTH: usize = 2;
const BEAM: usize = 10;
/// The positions in which the solver may find one of those turns a win, before the search tries.
const SOLVED: usize = 5_000;
/// The judge's own score of a turn counts for this many futures.
const TRUST: f32 = 12.0;

/// A turn whose actions are over, and the futures that it has been played into so far.
#[derive(Clone)]
pub struct Futures {
    pub ended: Model,
    /// The judge's chance, before any future.
    own: f32,
    /// By future.
    chances: Vec<f32>,
    /// In all of them together.
    outbreaks: u32,
}

impl Futures {
    pub fn of(advisor: &Advisor, ended: Model) -> Self {
        let mut hearing = advisor.hearing(&ended, Moment::AfterActions);
        Self {
            ended,
            own: Network::chance(hearing.score(&ended.board, None)),
            chances: Vec::new(),
            outbreaks: 0,
        }
    }

    /// The chance of winning, if the turn has settled it.
    pub fn certainty(&self) -> Option<f32> {
        let is_lost =
            self.ended.decks.player.size() < CARDS_PER_DRAW || !self.ended.has_the_cards();
        (self.ended.board.is_won().then_some(1.0)).or(is_lost.then_some(0.0))
    }

    /// Adds so many. Those of one `series` are the same for every turn from one position.
    pub fn sample(&mut self, advisor: &Advisor, series: u8, more: usize) {
        let advisor = advisor.unbound();
        // The deck's size keeps one turn's futures apart from the next one's.
        let first = u64::from(series) << 48 | (self.ended.decks.player.size() as u64) << 32;
        for _ in 0..more {
            let sampler = Sampler(first | self.chances.len() as u64);
            let (chance, outbreaks) = match self.certainty() {
                Some(chance) => (chance, 0),
                None => play_on(&advisor, self.ended, sampler),
            };
            self.chances.push(chance);
            self.outbreaks += u32::from(outbreaks);
        }
    }

    /// It ranks turns. [`Calibration`](super::Calibration) makes a chance of it that comes true.
    pub fn estimate(&self) -> f32 {
        let total = TRUST * self.own + self.chances.iter().sum::<f32>();
        (self.certainty()).unwrap_or(total / (TRUST + self.chances.len() as f32))
    }

    /// The standard error of the difference between two estimates.
    pub fn noise(&self, other: &Self) -> f32 {
        let gaps = self.chances.iter().zip(&other.chances).map(|(a, b)| a - b);
        let count = gaps.len().max(2) as f32;
        let mean = gaps.clone().sum::<f32>() / count;
        let squares = gaps.map(|gap| (gap - mean) * (gap - mean)).sum::<f32>();
        (squares / (count - 1.0) / count).sqrt()
    }

    /// On average, in this turn's infections and the next one's.
    pub fn outbreaks(&self) -> f32 {
        self.outbreaks as f32 / self.chances.len().max(1) as f32
    }
}

/// The chance of winning in one future, and the outbreaks on the way.
fn play_on(advisor: &Advisor, mut model: Model, mut sampler: Sampler) -> (f32, u8) {
    let before = model.board.tracks.outbreaks;
    let mut chance = 0.0;
    for _ in 0..DEPTH {
        model.play(Move::End, &mut sampler);
        advisor.finish_the_turn(&mut model, &mut sampler);
        if model.outcome().is_some()
            || model
                .winning_turn_within(advisor.refused, &mut { SOLVED })
                .is_some()
        {
            let is_won = model
                .outcome()
                .is_none_or(|outcome| outcome == Outcome::Won);
            chance = f32::from(u8::from(is_won));
            break;
        }
        let search = Search::run(advisor, &model, BEAM);
        let best = search.judged(&model, 2 * BEAM)[0];
        model.board = search.nodes[best.node].board;
        chance = Network::chance(best.score);
    }
    (chance, model.board.tracks.outbreaks - before)
}
