//! Cubes: treating them, what keeps them out, and what an infection card sends.

use std::cmp::Reverse;

use super::{Table, pieces::Cubes};
use crate::{
    classic::{Field, Happening, HeldCube, Refusal, Role, Ruleset, Step, Tracks, ability::Verdict},
    engine::require,
    outbreak::{
        Chain, City, CitySet, Colour, Contact, Disease, Effect, Exposure, FULL, LinkChanges, Map,
        Outbreak, PerCity, PerColour, Shields, SpreadContext, spread,
    },
};

#[inline]
pub(super) fn check_treat(table: &impl Table, colour: Colour) -> Verdict {
    let city = table.city(table.turn().active);
    require(
        table.cubes(colour, city) > 0,
        Refusal::NoCubes(city, colour),
    )
}

#[inline]
pub fn treat(table: &impl Table, colour: Colour, pieces: &mut impl Cubes) -> Happening {
    let active = table.turn().active;
    let city = table.city(active);
    let all = table.is_cured(colour) || table.role(active).card().treats_all;
    let cubes = if all { table.cubes(colour, city) } else { 1 };
    pieces.remove(colour, city, cubes);
    Happening::Treated {
        city,
        colour,
        cubes,
    }
}

/// Takes up to `count` cubes from each of `cities`, one at a time and of the most numerous colour, or
/// of equals the first. Returns the cities that had any.
pub fn relieve(cities: CitySet, count: u8, pieces: &mut (impl Cubes + ?Sized)) -> CitySet {
    let mut relieved = CitySet::EMPTY;
    for city in (0..count).flat_map(|_| cities) {
        let present = Colour::CLASSIC
            .into_iter()
            .filter(|&colour| pieces.count(colour, city) > 0);
        if let Some(colour) = present.min_by_key(|&colour| Reverse(pieces.count(colour, city))) {
            pieces.remove(colour, city, 1);
            relieved.insert(city);
        }
    }
    relieved
}

#[inline]
pub fn disease(ruleset: &Ruleset, cured: bool, supply: u8) -> Disease {
    match cured {
        false => Disease::Active,
        true if supply == ruleset.cubes_per_colour => Disease::Eradicated,
        true => Disease::Cured,
    }
}

/// The cities that pawns and eradication close to one disease. `links` gives a city's neighbours.
#[inline]
pub fn shields(
    links: impl Fn(City) -> CitySet,
    pawns: impl IntoIterator<Item = (Role, City)>,
    disease: Disease,
) -> Shields {
    let mut shields = Shields {
        eradicated: disease == Disease::Eradicated,
        ..Shields::default()
    };
    for (role, city) in pawns {
        if let Some(shield) = role.card().shields {
            shield(&mut shields, disease, city, links(city));
        }
    }
    shields
}

/// The same on a table, for a disease that has cubes on it.
pub fn shields_on(table: &(impl Table + ?Sized), colour: Colour) -> Shields {
    let disease = if table.is_cured(colour) {
        Disease::Cured
    } else {
        Disease::Active
    };
    let pawns = table
        .seats()
        .map(|seat| (table.role(seat), table.city(seat)));
    shields(|city| table.links(city), pawns, disease)
}

/// What starts a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Infection {
    Card(Exposure),
    /// A cube that has had its wait on a link.
    Held(HeldCube),
}

impl Infection {
    #[inline]
    pub fn colour(self, map: &Map) -> Colour {
        match self {
            Self::Card(Exposure { city, .. }) => map.colour(city),
            Self::Held(cube) => cube.colour,
        }
    }

    /// The city from which travellers may set out, after this `first` contact at this `step`.
    #[inline]
    pub fn exposes_travellers(self, first: Contact, step: Step) -> Option<City> {
        let is_a_card = matches!(self, Self::Card(_)) && step != Step::FirstInfections;
        (is_a_card && first.effect == Effect::Infected).then_some(first.city)
    }

    /// Places what its `first` contact brings.
    #[inline]
    pub fn land(self, colour: Colour, first: Contact, field: &mut Field, pieces: &mut impl Cubes) {
        if let Self::Held(cube) = self {
            field.let_go(cube.link());
            pieces.return_held(colour);
        }
        pieces.add(colour, first.city, first.added);
    }
}

/// All that decides how a disease spreads, but for its cubes.
pub struct Defences<'a, Pawns> {
    pub ruleset: &'static Ruleset,
    pub links: &'a LinkChanges,
    pub field: &'a Field,
    pub pawns: Pawns,
    pub cured: PerColour<bool>,
    pub outbreaks: u8,
}

impl<Pawns: Iterator<Item = (Role, City)> + Clone> Defences<'_, Pawns> {
    #[inline(always)]
    fn shields(&self, colour: Colour, supply: u8) -> Shields {
        let disease = disease(self.ruleset, self.cured[colour], supply);
        let links = |city| self.links.neighbours(self.ruleset.map, city);
        shields(links, self.pawns.clone(), disease)
    }

    /// The board as the next cube would find it.
    pub fn against(
        &self,
        colour: Colour,
        cubes: PerCity<u8>,
        supply: u8,
    ) -> SpreadContext<'static> {
        SpreadContext {
            map: self.ruleset.map,
            links: *self.links,
            cubes,
            capacity: self.field.capacity(self.ruleset.numbers(), colour),
            shields: self.shields(colour, supply),
            barriers: self.field.barriers(),
            supply: Some(supply),
            outbreaks_left: Some(self.ruleset.last_outbreak.saturating_sub(self.outbreaks)),
        }
    }

    /// Works out what follows from an infection at this `step`. Neither a role nor the season
    /// affects the setup.
    #[inline]
    pub fn chain(&self, infection: Infection, step: Step, pieces: &impl Cubes) -> Chain {
        let colour = infection.colour(self.ruleset.map);
        let supply = pieces.supply(colour);
        let board = || self.against(colour, pieces.counts(colour), supply);
        let Exposure { city, cubes } = match infection {
            Infection::Card(exposure) => exposure,
            Infection::Held(cube) => return self.field.release(board(), cube),
        };
        let (shields, capacity) = match step {
            Step::FirstInfections => (Shields::default(), FULL),
            _ => (
                self.shields(colour, supply),
                self.field.capacity(self.ruleset.numbers(), colour),
            ),
        };
        let room = (pieces.count(colour, city), capacity);
        let first = Contact::of(city, room, cubes, shields.over(city), Some(supply));
        // Most cards set nothing off, and need no count of the whole board.
        match first.effect {
            Effect::Infected | Effect::Blocked(_) => Chain {
                first,
                outbreaks: Vec::new(),
                collapse: None,
            },
            Effect::Tipped | Effect::Exhausted => spread(
                SpreadContext {
                    shields,
                    capacity,
                    ..board()
                },
                city,
                cubes,
            ),
        }
    }
}

/// Makes one outbreak of a chain happen.
pub fn break_out(
    ruleset: &Ruleset,
    (colour, outbreak): (Colour, &Outbreak),
    tracks: &mut Tracks,
    field: &mut Field,
    pieces: &mut impl Cubes,
) {
    tracks.outbreaks += 1;
    field.suffer(ruleset.numbers(), colour, outbreak);
    for contact in &outbreak.contacts {
        match contact.is_held() {
            true => pieces.hold(colour),
            false => pieces.add(colour, contact.city, contact.added),
        }
    }
}
