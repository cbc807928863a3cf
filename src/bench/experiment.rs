//! What is to be run: a map, a model, its numbers, and which cities are protected.

use std::{cmp::Reverse, ops::RangeInclusive};

use crate::{
    engine::named,
    outbreak::{City, CitySet, FULL, Map},
};

pub const MAX_TRIALS: u32 = 10_000_000;

named! {
    /// `docs/classroom.md` defines both.
    Model: Model { Chain = "chain", Sir = "sir" }
}

named! {
    /// How the protected cities are picked. With `Chosen`, a person has.
    Strategy: Protection { None = "none", Random = "random", Hubs = "hubs", Best = "best", Chosen = "chosen" }
}

named! {
    /// What is counted of a trial: its size, or the most cities that are infected at one time.
    Measure: Measure { Size = "size", Peak = "peak" }
}

named! {
    /// One that can be set, and swept.
    Number: Number { Density = "density", Transmission = "transmission", Recovery = "recovery", Count = "count" }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Protection {
    pub strategy: Strategy,
    /// Ignored by [`Strategy::None`]. Of the chosen cities, it takes the first so many.
    pub count: usize,
    pub chosen: Vec<City>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    pub map: &'static Map,
    pub model: Model,
    /// Cubes a city, on average.
    pub density: f64,
    /// The chance that the disease crosses a link.
    pub transmission: f64,
    /// The chance that an infected city recovers in a step.
    pub recovery: f64,
    pub protection: Protection,
    pub measure: Measure,
    pub trials: u32,
    pub seed: u64,
}

impl Protection {
    pub fn of(chosen: Vec<City>) -> Self {
        Self {
            strategy: Strategy::Chosen,
            count: chosen.len(),
            chosen,
        }
    }

    pub fn cities_chosen(&self) -> &[City] {
        &self.chosen[..self.count.min(self.chosen.len())]
    }
}

impl Experiment {
    /// With every default.
    pub fn on(map: &'static Map) -> Self {
        Self {
            map,
            model: Model::Chain,
            density: 2.0,
            transmission: 1.0,
            recovery: 1.0,
            protection: Protection {
                strategy: Strategy::None,
                count: 1,
                chosen: Vec::new(),
            },
            measure: Measure::Size,
            trials: 10_000,
            seed: 0,
        }
    }

    pub fn get(&self, number: Number) -> f64 {
        match number {
            Number::Density => self.density,
            Number::Transmission => self.transmission,
            Number::Recovery => self.recovery,
            Number::Count => self.protection.count as f64,
        }
    }

    pub fn with(&self, number: Number, value: f64) -> Self {
        let mut changed = self.clone();
        match number {
            Number::Density => changed.density = value,
            Number::Transmission => changed.transmission = value,
            Number::Recovery => changed.recovery = value,
            Number::Count => changed.protection.count = value as usize,
        }
        changed
    }

    /// Whether the model has it. Any has a count, if only of none.
    pub fn has(&self, number: Number) -> bool {
        match number {
            Number::Density => self.model == Model::Chain,
            Number::Recovery => self.model == Model::Sir,
            Number::Transmission | Number::Count => true,
        }
    }

    /// What a slider or a sweep covers.
    pub fn range(&self, number: Number) -> RangeInclusive<f64> {
        match number {
            Number::Density => 0.0..=FULL.into(),
            Number::Transmission => 0.0..=1.0,
            Number::Recovery => 0.05..=1.0,
            Number::Count => 0.0..=self.map.cities().len() as f64,
        }
    }

    /// Those with most links. Cities come in alphabetical order, which settles ties.
    pub(super) fn hubs(&self, count: usize) -> CitySet {
        let mut cities: Vec<_> = self.map.cities().iter().collect();
        cities.sort_by_key(|&city| Reverse(self.map.neighbours(city).len()));
        cities.into_iter().take(count).collect()
    }
}
