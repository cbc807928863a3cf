//! All that is on the bench: an experiment, the curves that it is compared with, and a puzzle.

use super::{Estimate, Experiment, Number, Progress, Protection, Strategy};
use crate::outbreak::{City, CitySet, Map};

pub const MAX_CURVES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub experiment: Experiment,
    /// The number along the bottom of the curves.
    pub sweep: Number,
    /// Each gives a curve, on the experiment's map and with its measure.
    pub kept: Vec<Experiment>,
    pub goal: Option<Goal>,
}

/// A puzzle: protect no more than so many `cities`, and bring the mean down to `mean`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub cities: usize,
    pub mean: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    pub points: Vec<(f64, Estimate)>,
}

impl Experiment {
    /// The values at which a sweep runs it.
    pub fn stops(&self, number: Number) -> Vec<f64> {
        let parts = |parts: u8, each: f64| (0..=parts).map(move |part| f64::from(part) / each);
        let cities = self.map.cities().len();
        match number {
            Number::Density => parts(30, 10.0).collect(),
            Number::Transmission => parts(20, 20.0).collect(),
            Number::Recovery => parts(20, 20.0).skip(1).collect(),
            Number::Count => {
                let most = match self.protection.strategy {
                    Strategy::Chosen => self.protection.chosen.len(),
                    _ => cities,
                };
                // Most of the change comes with the first few.
                let is_a_stop = |&count: &usize| {
                    count <= 8 || count % cities.div_ceil(16) == 0 || count == most
                };
                (0..=most)
                    .filter(is_a_stop)
                    .map(|count| count as f64)
                    .collect()
            }
        }
    }

    /// `None` if it was told to stop.
    pub fn sweep(&self, number: Number, progress: Progress) -> Option<Curve> {
        let stops = self.stops(number);
        let point = |(done, &value): (usize, &f64)| {
            let progress = |part: f32| progress((done as f32 + part) / stops.len() as f32);
            Some((value, self.with(number, value).run(&progress)?.estimate()))
        };
        let points = stops.iter().enumerate().map(point).collect::<Option<_>>()?;
        Some(Curve { points })
    }

    /// What decides its curve: itself, but for the number that is swept and any that it ignores.
    pub fn for_sweep(&self, swept: Number) -> Self {
        let usual = Self::on(self.map);
        let ignored = Number::ALL
            .into_iter()
            .filter(|&number| number == swept || !self.has(number));
        let mut plain = ignored.fold(self.clone(), |plain, number| {
            plain.with(number, usual.get(number))
        });
        match plain.protection.strategy {
            Strategy::None => plain.protection = usual.protection,
            Strategy::Chosen => plain.protection = Protection::of(plain.protection.chosen),
            _ => plain.protection.chosen.clear(),
        }
        plain
    }
}

impl Study {
    pub fn of(experiment: Experiment) -> Self {
        let sweep = Number::ALL
            .into_iter()
            .find(|&number| experiment.has(number));
        Self {
            experiment,
            sweep: sweep.unwrap_or_default(),
            kept: Vec::new(),
            goal: None,
        }
    }

    /// A chosen city goes by its name, or else its place, and is dropped if the map has neither.
    pub fn moved_to(&self, map: &'static Map) -> Self {
        let moved = |experiment: &Experiment| {
            let same = |city: &City| {
                let facts = experiment.map.facts(*city);
                map.find(&facts.name).or_else(|| {
                    map.cities()
                        .iter()
                        .find(|&other| map.facts(other).at == facts.at)
                })
            };
            let mut protection = experiment.protection.clone();
            protection.chosen.clear();
            for city in experiment.protection.chosen.iter().filter_map(same) {
                if !protection.chosen.contains(&city) {
                    protection.chosen.push(city);
                }
            }
            protection.count = protection.count.min(map.cities().len());
            Experiment {
                map,
                protection,
                ..experiment.clone()
            }
        };
        Self {
            experiment: moved(&self.experiment),
            sweep: self.sweep,
            kept: self.kept.iter().map(moved).collect(),
            goal: self.goal.filter(|_| map == self.experiment.map),
        }
    }
}

impl Goal {
    /// Judged as it is shown, to one decimal place.
    pub fn is_met_by(self, mean: f64) -> bool {
        (mean * 10.0).round() <= self.mean * 10.0 + 1e-6
    }

    /// The best cities that a search finds for it, and their mean. `None` if it was told to stop.
    pub fn attempt(self, experiment: &Experiment, progress: Progress) -> Option<(CitySet, f64)> {
        let mut best = experiment.with(Number::Count, self.cities as f64);
        best.protection.strategy = Strategy::Best;
        let results = best.run(progress)?;
        Some((results.protected, results.estimate().mean))
    }
}
