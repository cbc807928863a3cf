//! The tipping point: drop cubes at random, add one more, and see how far the chain runs.
//!
//! One disease covers the whole map, and the cube supply and the limit of eight are lifted.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{ChainStart, Story};
use crate::{
    classic::{Disease, Ruleset},
    outbreak::{CitySet, Colour, FULL, PerColour},
};

/// Densities run from 0 to 3 cubes a city, in this many steps.
pub const DENSITIES: usize = 60;
pub const TRIALS: usize = 2000;

/// The trials at one density.
#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    /// Cubes a city, on average.
    pub density: f32,
    pub mean_chain: f32,
    /// The share of trials with eight outbreaks or more.
    pub losing_share: f32,
    /// The trial whose chain is of middling size among those that had one.
    pub example: Story,
}

impl Experiment {
    /// Runs the trials at `step` of [`DENSITIES`]. Each of a city's three places holds a cube
    /// with the same chance.
    pub fn run(step: usize) -> Self {
        let ruleset = Ruleset::base();
        let mut generator = ChaCha8Rng::seed_from_u64(step as u64);
        let cities: Vec<_> = ruleset.map.cities().iter().collect();
        let trial = |_| {
            let mut cubes = PerColour::<crate::outbreak::PerCity<u8>>::default();
            for &city in &cities {
                cubes[Colour::Red][city] = (0..FULL)
                    .map(|_| u8::from(generator.random_range(0..DENSITIES) < step))
                    .sum();
            }
            let setting = ChainStart {
                map: ruleset.map,
                links: Default::default(),
                last_outbreak: ruleset.last_outbreak,
                cubes,
                stations: CitySet::EMPTY,
                pawns: Vec::new(),
                solo: None,
                disease: Disease::Active,
                supply: None,
                outbreaks_left: None,
            };
            Story::new(
                setting,
                cities[generator.random_range(0..cities.len())],
                Colour::Red,
                false,
            )
        };
        let mut trials: Vec<_> = (0..TRIALS).map(trial).collect();
        trials.sort_by_key(Story::outbreaks);
        let below =
            |outbreaks: usize| trials.partition_point(|story| story.outbreaks() < outbreaks);
        Self {
            density: f32::from(FULL) * step as f32 / DENSITIES as f32,
            mean_chain: trials.iter().map(Story::outbreaks).sum::<usize>() as f32 / TRIALS as f32,
            losing_share: (TRIALS - below(ruleset.last_outbreak.into())) as f32 / TRIALS as f32,
            example: trials[(below(1) + TRIALS - 1) / 2].clone(),
        }
    }
}
