//! The exact odds of the dice.

use std::collections::BTreeMap;

use super::{DICE, DICE_KEPT, Face, Role, Step, View};
use crate::outbreak::{City, CitySet, Colour, FULL, Outlook, PerCity, Risk, SpreadContext, spread};

impl View {
    /// The chances of ending the research roll with no black, one and two, for a player who keeps
    /// two dice as soon as possible and, as the Researcher, rolls every black again.
    pub fn black_odds(&self) -> [f64; 3] {
        let second_chance = |may: bool| if may { 1.0 / 6.0 } else { 1.0 };
        let cured = Face::ALL
            .iter()
            .filter(|&&face| !self.can_keep(face))
            .count() as f64;
        // The chances that a die ends up black, of no use, or fit to keep.
        let fresh = |rerolled: bool| {
            let black = second_chance(rerolled) / 6.0;
            let useless = cured / 5.0 * (1.0 - black);
            [black, useless, 1.0 - black - useless]
        };
        let lying = |face: Face| {
            [
                face == Face::Black,
                !self.can_keep(face),
                face != Face::Black && self.can_keep(face),
            ]
            .map(f64::from)
        };
        let first: Vec<_> = match self.turn.step {
            Step::Research => self
                .dice
                .iter()
                .filter(|die| !die.kept)
                .map(|die| {
                    if die.second_chance {
                        fresh(false)
                    } else {
                        lying(die.face)
                    }
                })
                .collect(),
            _ if self.faces(true).count() == DICE_KEPT => Vec::new(),
            step => {
                vec![fresh(step == Step::Actions && self.turn.role == Some(Role::Researcher)); DICE]
            }
        };
        let blacks = self.faces(true).filter(|&face| face == Face::Black).count();
        let kept = self.faces(true).count();
        settle(&first, fresh(false), blacks, kept)
    }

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
        for (blacks, chance) in self.black_odds().into_iter().enumerate() {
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

/// The chances of each number of blacks, from a roll whose dice fall as `dice` say.
fn settle(dice: &[[f64; 3]], again: [f64; 3], blacks: usize, kept: usize) -> [f64; 3] {
    let mut odds = [0.0; 3];
    if kept == DICE_KEPT {
        odds[blacks] = 1.0;
        return odds;
    }
    for roll in 0..3_usize.pow(dice.len() as u32) {
        let kinds = || (0..dice.len()).map(|die| roll / 3_usize.pow(die as u32) % 3);
        let chance: f64 = kinds().zip(dice).map(|(kind, die)| die[kind]).product();
        let [black, _, fit] =
            [0, 1, 2].map(|wanted| kinds().filter(|&kind| kind == wanted).count());
        let blacks = blacks + black.min(DICE_KEPT - kept);
        let now_kept = (kept + black + fit).min(DICE_KEPT);
        // A fresh roll with nothing to keep is simply made again, so it is left out of the sum.
        if chance > 0.0 && (now_kept > kept || dice.iter().any(|&die| die != again)) {
            let rest = settle(&vec![again; DICE - now_kept], again, blacks, now_kept);
            odds = std::array::from_fn(|count| odds[count] + chance * rest[count]);
        }
    }
    let total: f64 = odds.iter().sum();
    odds.map(|chance| chance / total)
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
