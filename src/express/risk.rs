//! The exact odds of an epidemic, and of the city rolls.

use std::collections::BTreeMap;

use super::{DICE_KEPT, View};
use crate::outbreak::{City, CitySet, Colour, FULL, Outlook, PerCity, Risk, SpreadContext, spread};

impl View {
    pub fn risk(&self) -> Risk {
        if self.outcome().is_some() {
            return Risk::default();
        }
        if self.faces(true).count() == DICE_KEPT {
            let rate = if self.turn.quiet_night {
                0
            } else {
                self.infection_rate()
            };
            return Risk {
                calm: self.outlook(false, rate),
                ..Risk::default()
            };
        }
        // The chance of each infection rate, without an epidemic and with one.
        let mut rates: [BTreeMap<u8, f64>; 2] = Default::default();
        for (blacks, chance) in self.black_odds(None).into_iter().enumerate() {
            let space = self.board.advanced(self.marker, blacks);
            if chance > 0.0 && space < self.board.death() {
                let strikes = space >= self.board.next_icon(self.marker);
                *rates[usize::from(strikes)]
                    .entry(self.board.rate(space))
                    .or_default() += chance;
            }
        }
        let [mut calm, stormy] = rates;
        if calm.is_empty() {
            calm.insert(self.infection_rate(), 1.0);
        }
        Risk {
            epidemic: stormy.values().fold(0.0, |sum, chance| sum + chance),
            calm_comes_first: false,
            calm: self.mixed_outlook(false, &calm),
            stormy: self.mixed_outlook(true, &stormy),
        }
    }

    fn mixed_outlook(&self, epidemic: bool, rates: &BTreeMap<u8, f64>) -> Outlook {
        let total: f64 = rates.values().sum();
        let mut mixed = Outlook::default();
        for (&rate, chance) in rates {
            mixed.blend(
                &self.outlook(epidemic, rate),
                chance / total,
                self.board.map.cities(),
            );
        }
        mixed
    }

    /// Follows every run of city rolls, merging those that lead to the same board.
    fn outlook(&self, epidemic: bool, rate: u8) -> Outlook {
        let cities = self.board.map.cities();
        let mut outlook = Outlook::default();
        let share = 1.0 / cities.len() as f64;
        cities
            .iter()
            .for_each(|city| outlook.drawn[city] = 1.0 - libm::pow(1.0 - share, rate.into()));
        let contexts = Colour::ALL.map(|colour| self.spread_context(colour));
        let start = Future {
            cubes: Colour::ALL.map(|colour| pack(cities, &self.cubes[colour])),
            supply: Colour::ALL.map(|colour| self.supply(colour)),
            outbreaks: 0,
            broke_out: CitySet::EMPTY,
        };
        let rolls: Vec<_> = epidemic
            .then_some(FULL)
            .into_iter()
            .chain((0..rate).map(|_| 1))
            .collect();
        let mut futures = BTreeMap::from([(start, 1.0)]);
        let Some((&last, earlier)) = rolls.split_last() else {
            return outlook;
        };
        for &cubes in earlier {
            let mut next = BTreeMap::new();
            for (future, weight) in futures {
                for city in cities {
                    let context = &contexts[self.board.map.colour(city) as usize];
                    if let Some(after) =
                        future.after(context, city, cubes, weight * share, &mut outlook)
                    {
                        *next.entry(after).or_default() += weight * share;
                    }
                }
            }
            futures = next;
        }
        // The last roll touches one colour, so boards that agree in that colour are merged too.
        for colour in Colour::EXPRESS {
            let mut alike: BTreeMap<_, f64> = BTreeMap::new();
            futures.iter().for_each(|(future, weight)| {
                *alike.entry(future.only(colour)).or_default() += weight
            });
            for (future, weight) in alike {
                for city in cities
                    .iter()
                    .filter(|&city| self.board.map.colour(city) == colour)
                {
                    future.after(
                        &contexts[colour as usize],
                        city,
                        last,
                        weight * share,
                        &mut outlook,
                    );
                }
            }
        }
        outlook
    }
}

/// Two bits for each city.
fn pack(cities: CitySet, cubes: &PerCity<u8>) -> u64 {
    cities
        .iter()
        .map(|city| u64::from(cubes[city]) << (2 * city.index()))
        .sum()
}

/// The board along one run of rolls.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Future {
    cubes: [u64; Colour::ALL.len()],
    supply: [u8; Colour::ALL.len()],
    outbreaks: u8,
    broke_out: CitySet,
}

impl Future {
    /// With the other colours forgotten.
    fn only(self, colour: Colour) -> Self {
        let mut bare = Self {
            cubes: Default::default(),
            supply: Default::default(),
            ..self
        };
        let colour = colour as usize;
        bare.cubes[colour] = self.cubes[colour];
        bare.supply[colour] = self.supply[colour];
        bare
    }

    /// Adds the roll's outbreaks, which have probability `weight`, to `outlook`. `None` is a lost game.
    fn after(
        mut self,
        usual: &SpreadContext,
        city: City,
        cubes: u8,
        weight: f64,
        outlook: &mut Outlook,
    ) -> Option<Self> {
        let colour = usual.map.colour(city) as usize;
        let held = |packed: u64, city: City| (packed >> (2 * city.index()) & 3) as u8;
        // Most rolls only add a cube, and need no chain.
        if held(self.cubes[colour], city) + cubes <= FULL
            && self.supply[colour] >= cubes
            && usual.shields.over(city).is_none()
        {
            self.cubes[colour] += u64::from(cubes) << (2 * city.index());
            self.supply[colour] -= cubes;
            return Some(self);
        }
        let mut context = SpreadContext {
            supply: Some(self.supply[colour]),
            outbreaks_left: usual.outbreaks_left.map(|left| left - self.outbreaks),
            ..*usual
        };
        usual
            .map
            .cities()
            .iter()
            .for_each(|city| context.cubes[city] = held(self.cubes[colour], city));
        let chain = spread(context, city, cubes);
        for contact in chain.contacts() {
            self.cubes[colour] += u64::from(contact.added) << (2 * contact.city.index());
            self.supply[colour] -= contact.added;
        }
        self.outbreaks += chain.outbreaks.len() as u8;
        outlook.add(&chain, weight, &mut self.broke_out);
        chain.collapse.is_none().then_some(self)
    }
}
