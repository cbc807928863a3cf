//! Every roll of one trial. Each is a function of the seed, the trial and what it is for, so two
//! experiments that differ in one thing meet the same luck in all the rest.

use super::Experiment;
use crate::outbreak::{City, CitySet, FULL, MAX_CITIES};

#[derive(Clone, Copy)]
enum Roll {
    Start,
    Protected(usize),
    Cubes(City),
    Illness(City),
    Link(City, City),
}

#[derive(Clone, Copy)]
pub struct Luck<'a> {
    experiment: &'a Experiment,
    key: u64,
}

/// SplitMix64's output at `index`. A generator from `rand` could not be read out of order.
fn split_mix(seed: u64, index: u64) -> u64 {
    let mut bits = seed.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Something that is tried until it comes off, each time with the same chance.
#[derive(Clone, Copy)]
pub struct Tries {
    chance: f64,
    /// The logarithm of the chance that one fails.
    failure: f64,
}

impl Tries {
    pub fn with(chance: f64) -> Self {
        let failure = libm::log1p(-chance);
        Self { chance, failure }
    }

    #[inline]
    fn needed(self, roll: f64) -> f64 {
        match roll < self.chance {
            true => 1.0,
            false if self.chance == 0.0 => f64::INFINITY,
            false => ((libm::log(1.0 - roll) / self.failure).floor() + 1.0).min(f64::MAX),
        }
    }
}

impl<'a> Luck<'a> {
    pub fn of(experiment: &'a Experiment, trial: u64) -> Self {
        let key = split_mix(split_mix(experiment.seed, 0), trial);
        Self { experiment, key }
    }

    /// From 0 up to, and never, 1.
    #[inline]
    fn roll(self, roll: Roll) -> f64 {
        let (row, column) = match roll {
            Roll::Link(from, to) => (from.index(), to.index()),
            Roll::Start => (MAX_CITIES, 0),
            Roll::Protected(pick) => (MAX_CITIES + 1, pick),
            Roll::Cubes(city) => (MAX_CITIES + 2, city.index()),
            Roll::Illness(city) => (MAX_CITIES + 3, city.index()),
        };
        (split_mix(self.key, (row * MAX_CITIES + column) as u64) >> 11) as f64
            / (1_u64 << 53) as f64
    }

    fn pick(self, among: CitySet, roll: Roll) -> Option<City> {
        among
            .iter()
            .nth((self.roll(roll) * among.len() as f64) as usize)
    }

    pub fn start(self) -> City {
        self.pick(self.experiment.map.cities(), Roll::Start)
            .unwrap_or_default()
    }

    pub fn random_cities(self, count: usize) -> CitySet {
        let all = self.experiment.map.cities();
        (0..count).fold(CitySet::EMPTY, |picked, pick| {
            picked
                | self
                    .pick(all - picked, Roll::Protected(pick))
                    .into_iter()
                    .collect()
        })
    }

    /// Each of the three places holds one with the same chance, read off one roll.
    #[inline]
    pub fn cubes(self, city: City) -> u8 {
        let held = self.experiment.density / f64::from(FULL);
        let empty = 1.0 - held;
        let at_least = [
            1.0 - empty * empty * empty,
            held * held * (1.0 + 2.0 * empty),
            held * held * held,
        ];
        let roll = self.roll(Roll::Cubes(city));
        at_least
            .into_iter()
            .map(|chance| u8::from(roll < chance))
            .sum()
    }

    /// Whether the cube that an outbreak sends gets there.
    #[inline]
    pub fn crosses(self, from: City, to: City) -> bool {
        self.roll(Roll::Link(from, to)) < self.experiment.transmission
    }

    /// The steps in which an infected city acts.
    #[inline]
    pub fn illness(self, city: City, recovery: Tries) -> f64 {
        recovery.needed(self.roll(Roll::Illness(city)))
    }

    /// The steps that it would take to infect a linked one, if it stayed ill.
    #[inline]
    pub fn delay(self, from: City, to: City, crossing: Tries) -> f64 {
        crossing.needed(self.roll(Roll::Link(from, to)))
    }
}
