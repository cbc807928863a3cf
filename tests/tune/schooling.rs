//! The rounds in which a dice game's network learns: games are played, and the weights are fitted.

use std::collections::VecDeque;

use cordon::testing::bots::layers::Layers;
use rayon::prelude::*;

use crate::{
    FIRST_SEED, asset,
    layers_fitting::{Comparison, Fitter},
};

pub struct Schooling {
    /// In `assets/bots/`.
    pub file: &'static str,
    /// What the mean of the games' results is called.
    pub measure: &'static str,
    pub games_per_round: u64,
    pub comparisons_kept: usize,
    pub batch: usize,
    /// How often each comparison is learnt from.
    pub uses: usize,
    pub rate: f32,
}

impl Schooling {
    /// `play` is given the round and a seed, and gives back a game's comparisons and its result.
    pub fn run<const N: usize>(
        &self,
        rounds: u64,
        resumed: bool,
        play: impl Fn(&Layers<N>, u64, u64) -> (Vec<Comparison<N>>, f32) + Sync,
    ) {
        let file = asset(self.file);
        let known =
            resumed.then(|| serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap());
        let mut fitter = Fitter::new(known);
        let mut kept = VecDeque::new();
        let mut results = Vec::new();
        let first_round = u64::from(resumed) << 20;
        for round in first_round..first_round + rounds {
            let layers = fitter.steady();
            let games =
                (round * self.games_per_round..(round + 1) * self.games_per_round).into_par_iter();
            let games = games.map(|game| play(&layers, round, FIRST_SEED + game));
            let before = kept.len();
            for (comparisons, result) in games.collect::<Vec<_>>() {
                kept.extend(comparisons);
                results.push(result);
            }
            let lessons = (kept.len() - before).min(kept.len() / 4) * self.uses;
            kept.drain(..kept.len().saturating_sub(self.comparisons_kept));
            let done = round + 1 - first_round;
            let rate = self.rate * (1.03 - done as f32 / rounds as f32);
            fitter.fit(&kept, (lessons, self.batch), rate);
            if done.is_multiple_of(25) || done == rounds {
                let mean = results.iter().sum::<f32>() / results.len() as f32;
                println!("round {done}: {mean:.1} {}", self.measure);
                let text = serde_json::to_string(&fitter.steady()).unwrap();
                std::fs::write(&file, text + "\n").unwrap();
                results.clear();
            }
        }
    }
}
