//! One trial of either model: who caught it, from whom, and when.

use super::{
    Experiment, Measure, Model, Strategy,
    luck::{Luck, Tries},
};
use crate::outbreak::{City, CitySet, Contact, Effect, FULL, PerCity};

/// A city that broke out, or was infected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Case {
    pub city: City,
    pub caused_by: Option<City>,
    /// The first case's is 0.
    pub generation: u8,
    /// Steps are whole, but slow recovery makes more of them than an integer holds.
    pub begins: f64,
    /// The step in which it recovers, or in which an outbreak sends its cubes.
    pub ends: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub number: u32,
    pub start: City,
    pub protected: CitySet,
    /// In the order in which they begin.
    pub cases: Vec<Case>,
}

impl Experiment {
    /// `protected` is [`Results::protected`](super::Results::protected). Random ones are picked here.
    pub fn trial(&self, number: u32, protected: CitySet) -> Trial {
        let luck = Luck::of(self, number.into());
        let protected = match self.protection.strategy {
            Strategy::Random => luck.random_cities(self.protection.count),
            _ => protected,
        };
        let mut trial = Trial {
            number,
            start: luck.start(),
            protected,
            cases: Vec::with_capacity(self.map.cities().len()),
        };
        match self.model {
            _ if protected.contains(trial.start) => {}
            Model::Chain => _ = self.chain(luck, &mut trial, f64::INFINITY),
            Model::Sir => self.sir(luck, &mut trial),
        }
        trial
    }

    /// The cubes on the map after a step of the chain model. Step 0 brings the starting city's.
    pub fn cubes_after(&self, trial: &Trial, step: f64) -> PerCity<u8> {
        let luck = Luck::of(self, trial.number.into());
        let mut again = Trial {
            cases: Vec::new(),
            ..trial.clone()
        };
        let added = self.chain(luck, &mut again, step);
        let mut cubes = PerCity::default();
        for city in self.map.cities() - trial.protected {
            cubes[city] = luck.cubes(city) + added[city];
        }
        cubes
    }

    /// Returns the cubes added to each city by the `last` step.
    fn chain(&self, luck: Luck, trial: &mut Trial, last: f64) -> PerCity<u8> {
        let (mut added, mut closed) = (PerCity::<u8>::default(), trial.protected);
        let mut reach = |cases: &mut Vec<Case>, city: City, cause: Option<Case>| {
            if closed.contains(city) || cause.is_some_and(|cause| !luck.crosses(cause.city, city)) {
                return;
            }
            let contact = Contact::of(city, (luck.cubes(city) + added[city], FULL), 1, None, None);
            added[city] += contact.added;
            if contact.effect == Effect::Tipped {
                closed.insert(city);
                let generation = cause.map_or(0, |cause| cause.generation + 1);
                cases.push(Case {
                    city,
                    caused_by: cause.map(|cause| cause.city),
                    generation,
                    begins: generation.into(),
                    ends: f64::from(generation) + 1.0,
                });
            }
        };
        reach(&mut trial.cases, trial.start, None);
        // The cases are also the queue.
        let mut next = 0;
        while let Some(&case) = trial.cases.get(next).filter(|case| case.ends <= last) {
            for neighbour in self.map.neighbours(case.city) {
                reach(&mut trial.cases, neighbour, Some(case));
            }
            next += 1;
        }
        added
    }

    /// Rolling for how long each illness and each crossing takes gives the same chances as rolling
    /// step by step, and takes no longer when recovery is slow. The rest is Dijkstra's search.
    fn sir(&self, luck: Luck, trial: &mut Trial) {
        // For each city that will be infected, the earliest step so far, and the case that does it.
        let mut due = PerCity::filled((f64::INFINITY, 0_u8));
        let (mut waiting, mut closed) = (CitySet::of(trial.start), trial.protected);
        due[trial.start].0 = 0.0;
        let [crossing, recovery] = [self.transmission, self.recovery].map(Tries::with);
        // No step is negative, so their bits are in the same order, and are quicker to compare.
        while let Some(city) = waiting.iter().min_by_key(|&city| due[city].0.to_bits()) {
            waiting.remove(city);
            closed.insert(city);
            let (begins, cause) = (due[city].0, trial.cases.get(usize::from(due[city].1)));
            let illness = luck.illness(city, recovery);
            let case = Case {
                city,
                caused_by: cause.map(|cause| cause.city),
                generation: cause.map_or(0, |cause| cause.generation + 1),
                begins,
                ends: begins + illness,
            };
            for other in self.map.neighbours(city) - closed {
                // No crossing takes less than a step.
                if waiting.contains(other) && due[other].0 <= begins + 1.0 {
                    continue;
                }
                let delay = luck.delay(city, other, crossing);
                if delay <= illness && (!waiting.contains(other) || begins + delay < due[other].0) {
                    due[other] = (begins + delay, trial.cases.len() as u8);
                    waiting.insert(other);
                }
            }
            trial.cases.push(case);
        }
    }
}

impl Trial {
    pub fn measured(&self, measure: Measure) -> usize {
        match measure {
            Measure::Size => self.cases.len(),
            Measure::Peak => {
                let at_once = |case: &Case| self.ill_after(case.begins).len();
                self.cases.iter().map(at_once).max().unwrap_or(0)
            }
        }
    }

    /// The step after which nothing more happens.
    pub fn last_step(&self) -> f64 {
        self.cases.iter().map(|case| case.ends).fold(0.0, f64::max)
    }

    /// The cities that are infected, or are breaking out.
    pub fn ill_after(&self, step: f64) -> CitySet {
        let ill = self
            .cases
            .iter()
            .filter(|case| case.begins <= step && step < case.ends);
        ill.map(|case| case.city).collect()
    }

    /// Those that have recovered, or have had their outbreak.
    pub fn over_after(&self, step: f64) -> CitySet {
        self.cases
            .iter()
            .filter(|case| case.ends <= step)
            .map(|case| case.city)
            .collect()
    }
}
