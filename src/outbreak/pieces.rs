//! Cities and cubes as entities. A cube moves between its supply and a city, and is never created in play.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{City, Colour, Contact, Map, PerCity, PerColour};

/// A city on the board.
#[derive(Component)]
pub struct Site(pub City);

/// Cubes on their way to a city, which the cascade stage will deliver.
#[derive(Component, Default)]
pub struct Incoming(u8);

#[derive(Component)]
pub struct Cube(pub Colour);

/// Where a cube or a station is.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum Whereabouts {
    Supply,
    In(City),
}

impl Whereabouts {
    pub fn city(self) -> Option<City> {
        match self {
            Self::Supply => None,
            Self::In(city) => Some(city),
        }
    }

    /// The places of `total` pieces, of which the first are `placed`.
    pub fn rest_in_supply(
        placed: impl Iterator<Item = City>,
        total: usize,
    ) -> impl Iterator<Item = Self> {
        placed
            .map(Self::In)
            .chain(std::iter::repeat(Self::Supply))
            .take(total)
    }
}

pub fn lay_out_map(
    ecs: &mut World,
    map: &Map,
    colours: [Colour; 4],
    per_colour: u8,
    cubes: &PerColour<PerCity<u8>>,
) {
    ecs.spawn_batch(
        map.cities()
            .iter()
            .map(|city| (Site(city), Incoming::default())),
    );
    for colour in colours {
        let placed = map
            .cities()
            .iter()
            .flat_map(|city| (0..cubes[colour][city]).map(move |_| city));
        ecs.spawn_batch(
            Whereabouts::rest_in_supply(placed, per_colour.into()).map(|at| (Cube(colour), at)),
        );
    }
}

#[derive(SystemParam)]
pub struct Cubes<'w, 's> {
    sites: Query<'w, 's, (&'static Site, &'static mut Incoming)>,
    cubes: Query<'w, 's, (&'static Cube, &'static mut Whereabouts)>,
}

impl Cubes<'_, '_> {
    pub fn counts(&self) -> PerColour<PerCity<u8>> {
        let mut counts = PerColour::<PerCity<u8>>::default();
        self.cubes.iter().for_each(|(cube, &at)| {
            if let Whereabouts::In(city) = at {
                counts[cube.0][city] += 1;
            }
        });
        counts
    }

    /// Cubes of one colour are alike, so it does not matter which of them move.
    fn shift(&mut self, colour: Colour, count: u8, from: Whereabouts, to: Whereabouts) {
        let there = self
            .cubes
            .iter_mut()
            .filter(|(cube, at)| cube.0 == colour && **at == from);
        there.take(count.into()).for_each(|(_, mut at)| *at = to);
    }

    pub fn add(&mut self, city: City, colour: Colour, count: u8) {
        self.shift(colour, count, Whereabouts::Supply, Whereabouts::In(city));
    }

    pub fn remove(&mut self, city: City, colour: Colour, count: u8) {
        self.shift(colour, count, Whereabouts::In(city), Whereabouts::Supply);
    }

    /// Places the cubes of some of a chain's contacts.
    pub fn deliver(&mut self, colour: Colour, contacts: &[Contact]) {
        contacts
            .iter()
            .for_each(|contact| self.add(contact.city, colour, contact.added));
    }

    /// Sends cubes of its own colour to `city`, for the cascade stage to deliver.
    pub fn expose(&mut self, city: City, cubes: u8) {
        for (_, mut incoming) in self.sites.iter_mut().filter(|(site, _)| site.0 == city) {
            incoming.0 = cubes;
        }
    }

    /// One run infects one city, so at most one is exposed.
    pub fn take_exposed(&mut self) -> Option<(City, u8)> {
        let (site, mut incoming) = self.sites.iter_mut().find(|(_, incoming)| incoming.0 > 0)?;
        Some((site.0, std::mem::take(&mut incoming.0)))
    }
}
