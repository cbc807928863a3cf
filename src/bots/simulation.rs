//! Many games at once, on several threads, with the same result on any number of them.

use std::{
    collections::BTreeMap,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use crate::engine::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Bot {
    /// Any legal move
    Random,
    /// A sensible player
    Quick,
    /// The classic game only: it also plays its best turns on into sampled futures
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

    fn add(&mut self, other: Self) {
        (self.games, self.won, self.decisions) = (
            self.games + other.games,
            self.won + other.won,
            self.decisions + other.decisions,
        );
        other
            .lost
            .into_iter()
            .for_each(|(loss, games)| *self.lost.entry(loss).or_default() += games);
        other
            .clicks
            .into_iter()
            .for_each(|(clicks, turns)| *self.clicks.entry(clicks).or_default() += turns);
    }
}

/// Plays the games numbered from zero, and stops at the first error. `progress` hears the count so far.
pub fn simulate<E: Send>(
    games: u64,
    threads: usize,
    play: impl Fn(u64) -> Result<Tally, E> + Sync,
    progress: impl Fn(u64) + Sync,
) -> Result<Tally, E> {
    let (next, total) = (AtomicU64::new(0), Mutex::new(Ok(Tally::default())));
    let work = || {
        for game in std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&game| game < games)
        {
            let (result, mut total) = (
                play(game),
                total.lock().unwrap_or_else(PoisonError::into_inner),
            );
            match (&mut *total, result) {
                (Ok(total), Ok(tally)) => {
                    total.add(tally);
                    progress(total.games);
                }
                (Ok(_), Err(error)) => *total = Err(error),
                (Err(_), _) => return,
            }
        }
    };
    std::thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));
    total.into_inner().unwrap_or_else(PoisonError::into_inner)
}
