//! Looks for the cities whose protection leaves the smallest trials. It is a search, and no proof.
//!
//! From each of a few starts, it swaps one city at a time for the best there is, until no swap
//! helps. It judges on trials of its own, so that the results are not flattered by the choice.

use rayon::prelude::*;

use super::{Experiment, MAX_TRIALS, Model, Progress, luck::Luck};
use crate::outbreak::{City, CitySet, FULL, MAX_CITIES, PerCity};

/// About so many, with as many from each city.
const TRIALS: usize = 2400;
/// Nothing protected, the hubs, and the rest at random.
const STARTS: u64 = 4;
const MOST_PASSES: usize = 4;

/// A trial with its luck rolled beforehand, which leaves only how far it gets.
struct Rolled {
    start: City,
    /// The cities that each would pass the disease to.
    passes_to: PerCity<CitySet>,
    /// How many times each must be reached to become a case.
    resists: PerCity<u8>,
}

impl Rolled {
    fn new(experiment: &Experiment, luck: Luck, start: City) -> Self {
        let (mut passes_to, mut resists) = (PerCity::default(), PerCity::filled(1));
        for city in experiment.map.cities() {
            let linked = experiment.map.neighbours(city).iter();
            passes_to[city] = match experiment.model {
                Model::Chain => {
                    resists[city] = FULL + 1 - luck.cubes(city);
                    linked.filter(|&other| luck.crosses(city, other)).collect()
                }
                Model::Sir => {
                    let illness = luck.illness(city);
                    linked
                        .filter(|&other| luck.delay(city, other) <= illness)
                        .collect()
                }
            };
        }
        Self {
            start,
            passes_to,
            resists,
        }
    }

    fn cases(&self, protected: CitySet) -> CitySet {
        let (mut resists, mut cases) = (self.resists, CitySet::EMPTY);
        let (mut reached, mut waiting) = (CitySet::of(self.start), CitySet::EMPTY);
        loop {
            for city in reached - cases - protected {
                resists[city] -= 1;
                if resists[city] == 0 {
                    cases.insert(city);
                    waiting.insert(city);
                }
            }
            let Some(city) = waiting.first() else {
                return cases;
            };
            waiting.remove(city);
            reached = self.passes_to[city];
        }
    }
}

/// For each city, the cases in all the trials if it were protected too.
fn totals(trials: &[Rolled], protected: CitySet) -> [u32; MAX_CITIES] {
    let add_trial = |mut totals: [u32; MAX_CITIES], trial: &Rolled| {
        let cases = trial.cases(protected);
        totals
            .iter_mut()
            .for_each(|total| *total += cases.len() as u32);
        // Protecting a city that was no case changes nothing.
        for city in cases {
            totals[city.index()] -= (cases - trial.cases(protected.with(city))).len() as u32;
        }
        totals
    };
    let parts = trials
        .par_chunks(100)
        .map(|trials| trials.iter().fold([0; MAX_CITIES], add_trial));
    parts.reduce(
        || [0; MAX_CITIES],
        |a, b| std::array::from_fn(|city| a[city] + b[city]),
    )
}

impl Experiment {
    /// `None` if it was told to stop.
    pub(super) fn search(&self, progress: Progress) -> Option<CitySet> {
        let (all, count) = (self.map.cities(), self.protection.count);
        if count == 0 || count >= all.len() {
            return Some(all.iter().take(count).collect());
        }
        let luck = |index: u64| Luck::of(self, u64::from(MAX_TRIALS) + index);
        let starts = all.iter().cycle().take(TRIALS.next_multiple_of(all.len()));
        let trials: Vec<_> = starts
            .zip(0..)
            .map(|(start, index)| Rolled::new(self, luck(index), start))
            .collect();
        // On a tie, `kept` stays.
        let best_besides = |protected: CitySet, kept: Option<City>| {
            let totals = totals(&trials, protected);
            let city = (all - protected)
                .iter()
                .min_by_key(|&city| (totals[city.index()], Some(city) != kept))?;
            Some((totals[city.index()], protected.with(city)))
        };
        let mut found = Vec::new();
        for start in 0..STARTS {
            let report = |part: f32| progress((start as f32 + part) / STARTS as f32).then_some(());
            let mut protected = match start {
                0 => CitySet::EMPTY,
                1 => self.hubs(),
                _ => luck(start).random_cities(count),
            };
            while protected.len() < count {
                report(0.0)?;
                protected = best_besides(protected, None)?.1;
            }
            let mut total = 0;
            for pass in 0..MOST_PASSES {
                let before = protected;
                for (index, city) in before.iter().enumerate() {
                    report((pass * count + index) as f32 / (MOST_PASSES * count) as f32)?;
                    (total, protected) = best_besides(protected.without(city), Some(city))?;
                }
                if protected == before {
                    break;
                }
            }
            found.push((total, protected));
        }
        found
            .into_iter()
            .min_by_key(|&(total, _)| total)
            .map(|(_, protected)| protected)
    }
}
