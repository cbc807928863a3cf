//! Looks for the cities whose protection leaves the smallest trials. It is a search, and no proof.
//!
//! From each city in turn it adds the best others one at a time, and then swaps one at a time until
//! no swap helps. Starting from each finds pairs that help only together, as the two ends of a wall
//! do. That is done on a few trials, and the best few sets are then improved on many. The trials are
//! the search's own, so that the results are not flattered by the choice.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::{
    Experiment, MAX_TRIALS, Model, Progress,
    luck::{Luck, Tries},
};
use crate::outbreak::{City, CitySet, FULL, MAX_CITIES, PerCity};

/// About so many, with as many from each city: for every start, and for the finalists.
const FEW_TRIALS: usize = 190;
const TRIALS: usize = 2400;
const FINALISTS: usize = 3;
/// The starts times the cities to protect, at most, which keeps large counts quick.
const EFFORT: usize = 300;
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
        let [crossing, recovery] = [experiment.transmission, experiment.recovery].map(Tries::with);
        for city in experiment.map.cities() {
            let linked = experiment.map.neighbours(city).iter();
            passes_to[city] = match experiment.model {
                Model::Chain => {
                    resists[city] = FULL + 1 - luck.cubes(city);
                    linked.filter(|&other| luck.crosses(city, other)).collect()
                }
                Model::Sir => {
                    let illness = luck.illness(city, recovery);
                    linked
                        .filter(|&other| luck.delay(city, other, crossing) <= illness)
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
    trials.iter().fold([0; MAX_CITIES], add_trial)
}

impl Experiment {
    /// `None` if it was told to stop.
    pub(super) fn search(&self, progress: Progress) -> Option<CitySet> {
        let (all, count) = (self.map.cities(), self.protection.count);
        if count == 0 || count >= all.len() {
            return Some(all.iter().take(count).collect());
        }
        let luck = |index: u64| Luck::of(self, u64::from(MAX_TRIALS) + index);
        let from_each = all.iter().cycle().take(TRIALS.next_multiple_of(all.len()));
        let trials: Vec<_> = from_each
            .zip(0..)
            .map(|(start, index)| Rolled::new(self, luck(index), start))
            .collect();
        let few = &trials[..FEW_TRIALS.next_multiple_of(all.len())];
        let mut starts: Vec<_> = self.hubs(EFFORT / count).iter().map(CitySet::of).collect();
        starts.push(self.hubs(count));

        // The finalists take about as long as all the starts.
        let (done, parts) = (AtomicUsize::new(0), 2 * starts.len());
        let improve_all = |sets: &[CitySet], trials: &[Rolled]| {
            let improve = |&protected: &CitySet| {
                let go_on = || progress(done.load(Ordering::Relaxed) as f32 / parts as f32);
                let found = self.improve(protected, trials, &go_on);
                done.fetch_add(starts.len() / sets.len(), Ordering::Relaxed);
                found
            };
            let mut found: Vec<_> = sets.par_iter().map(improve).collect::<Option<_>>()?;
            found.sort_unstable();
            found.dedup();
            Some(
                found
                    .into_iter()
                    .map(|(_, protected)| protected)
                    .take(FINALISTS)
                    .collect::<Vec<_>>(),
            )
        };
        improve_all(&improve_all(&starts, few)?, &trials)?
            .first()
            .copied()
    }

    /// Fills `protected` and swaps its cities. Returns the cases that are left, and the cities.
    fn improve(
        &self,
        mut protected: CitySet,
        trials: &[Rolled],
        go_on: &dyn Fn() -> bool,
    ) -> Option<(u32, CitySet)> {
        // On a tie, `kept` stays.
        let best_besides = |protected: CitySet, kept: Option<City>| {
            let totals = go_on().then(|| totals(trials, protected))?;
            let open = (self.map.cities() - protected).iter();
            let city = open.min_by_key(|&city| (totals[city.index()], Some(city) != kept))?;
            Some((totals[city.index()], protected.with(city)))
        };
        while protected.len() < self.protection.count {
            protected = best_besides(protected, None)?.1;
        }
        let mut total = 0;
        for _ in 0..MOST_PASSES {
            let before = protected;
            for city in before {
                (total, protected) = best_besides(protected.without(city), Some(city))?;
            }
            if protected == before {
                break;
            }
        }
        Some((total, protected))
    }
}
