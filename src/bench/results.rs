//! Running an experiment's trials, and what they add up to.

use rayon::prelude::*;

use super::{Experiment, Strategy};
use crate::outbreak::{CitySet, MAX_CITIES};

/// Told how much is done, from 0 to 1. It answers whether to go on.
pub type Progress<'a> = &'a (dyn Fn(f32) -> bool + Sync);

/// Trials that one thread runs at a time.
const BATCH: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// In every trial, so none if they are random.
    pub protected: CitySet,
    /// Each trial's measure, by its number.
    pub measures: Vec<u8>,
    /// The trials with each measure, from 0 to the number of cities.
    pub histogram: Vec<u32>,
    /// The cases of each generation, over all trials.
    generations: [u64; MAX_CITIES + 1],
}

/// A mean, and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Experiment {
    /// `None` if it was told to stop.
    pub fn run(&self, progress: Progress) -> Option<Results> {
        let protected = match self.protection.strategy {
            Strategy::None | Strategy::Random => CitySet::EMPTY,
            Strategy::Hubs => self.hubs(self.protection.count),
            Strategy::Best => self.search(progress)?,
            Strategy::Chosen => self.protection.cities_chosen().iter().copied().collect(),
        };
        let mut measures = vec![0; self.trials as usize];
        let run_batch = |(batch, measures): (usize, &mut [u8])| {
            let mut generations = [0; MAX_CITIES + 1];
            for (number, measure) in (batch * BATCH..).zip(measures) {
                let trial = self.trial(number as u32, protected);
                *measure = trial.measured(self.measure) as u8;
                trial
                    .cases
                    .iter()
                    .for_each(|case| generations[usize::from(case.generation)] += 1);
            }
            progress(1.0).then_some(generations)
        };
        let add = |a: [u64; MAX_CITIES + 1], b: [u64; MAX_CITIES + 1]| {
            Some(std::array::from_fn(|at| a[at] + b[at]))
        };
        let batches = measures.par_chunks_mut(BATCH).enumerate().map(run_batch);
        let generations = batches.try_reduce(|| [0; MAX_CITIES + 1], add)?;
        let mut histogram = vec![0; self.map.cities().len() + 1];
        measures
            .iter()
            .for_each(|&measure| histogram[usize::from(measure)] += 1);
        Some(Results {
            protected,
            measures,
            histogram,
            generations,
        })
    }

    pub fn run_to_the_end(&self) -> Results {
        self.run(&|_| true).expect("nothing stops it")
    }
}

impl Results {
    /// The interval is 1.96 standard errors each way, within what a trial can measure.
    pub fn estimate(&self) -> Estimate {
        let trials = self.measures.len() as f64;
        let bars = || {
            (0_u8..)
                .map(f64::from)
                .zip(self.histogram.iter().map(|&count| f64::from(count)))
        };
        let mean = bars().map(|(measure, count)| measure * count).sum::<f64>() / trials;
        let squares: f64 = bars()
            .map(|(measure, count)| (measure - mean) * (measure - mean) * count)
            .sum();
        let margin = 1.96 * (squares / (trials - 1.0).max(1.0) / trials).sqrt();
        Estimate {
            mean,
            low: (mean - margin).max(0.0),
            high: (mean + margin).min(self.histogram.len() as f64 - 1.0),
        }
    }

    /// For each generation that had a case: how many it had, and how many others each set off on average.
    pub fn reproduction(&self) -> Vec<(u64, f64)> {
        let pairs = self.generations.windows(2).take_while(|pair| pair[0] > 0);
        pairs
            .map(|pair| (pair[0], pair[1] as f64 / pair[0] as f64))
            .collect()
    }

    /// The share of trials that measured less, and the share that measured more.
    pub fn shares_around(&self, measure: usize) -> [f64; 2] {
        let (less, rest) = self
            .histogram
            .split_at(measure.min(self.histogram.len() - 1));
        [less, &rest[1..]]
            .map(|bars| f64::from(bars.iter().sum::<u32>()) / self.measures.len() as f64)
    }

    /// The first trial after `last` with this measure, going round to the start.
    pub fn next_with(&self, measure: u8, last: u32) -> Option<u32> {
        let trials = self.measures.len();
        let mut numbers = (1..=trials).map(|later| (last as usize + later) % trials);
        numbers
            .find(|&number| self.measures[number] == measure)
            .map(|number| number as u32)
    }
}
