//! Many games at once, on several threads, with the same result on any number of them.

use std::collections::BTreeMap;

use rayon::{ThreadPool, prelude::*};

use crate::engine::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Bot {
    /// Any legal move
    Random,
    /// A sensible player
    Quick,
    /// It looks ahead, and judges by what it has learnt
    Strong,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub won: u64,
    /// By the loss's name.
    pub lost: BTreeMap<&'static str, u64>,
    pub decisions: u64,
    /// How many turns took each number of clicks, in a game that counts them.
    pub clicks: BTreeMap<u32, u64>,
}

impl Tally {
    pub fn of_game(outcome: Option<Outcome>, decisions: usize) -> Self {
        let lost = outcome
            .filter(|&outcome| outcome != Outcome::Won)
            .map(|loss| (loss.name(), 1))
            .into_iter()
            .collect();
        Self {
            games: 1,
            won: (outcome == Some(Outcome::Won)).into(),
            lost,
            decisions: decisions as u64,
            clicks: BTreeMap::new(),
        }
    }

    fn plus(mut self, other: Self) -> Self {
        self.games += other.games;
        self.won += other.won;
        self.decisions += other.decisions;
        for (loss, games) in other.lost {
            *self.lost.entry(loss).or_default() += games;
        }
        for (clicks, turns) in other.clicks {
            *self.clicks.entry(clicks).or_default() += turns;
        }
        self
    }
}

/// Plays the games numbered from zero, and stops at the first error.
pub fn simulate<E: Send>(
    games: u64,
    threads: &ThreadPool,
    play: impl Fn(u64) -> Result<Tally, E> + Sync,
) -> Result<Tally, E> {
    let tallies = (0..games).into_par_iter().map(&play);
    threads.install(|| tallies.try_reduce(Tally::default, |total, more| Ok(total.plus(more))))
}
