//! Cities and cubes as entities. A cube moves between its supply and a city, and is never created
//! in play.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{City, Colour, Contact, Map, PerCity, PerColour};
use crate::engine::placement::{At, Holds, Placed};

/// A city on the board.
#[derive(Component, Clone, Copy)]
pub struct CityNode(pub City);

#[derive(Component, Clone, Copy)]
pub struct Cube(pub Colour);

/// The entities of the cities, and of each colour's supply of cubes.
#[derive(Resource, Clone, Copy)]
pub struct MapEntities {
    pub cities: PerCity<Entity>,
    pub supplies: PerColour<Entity>,
    /// Holds the cubes that are on their way between two cities.
    pub in_transit: Entity,
}

/// Spawns the cities, each with the components that `extra` gives, and full supplies.
pub fn spawn_map<B: Bundle>(
    ecs: &mut World,
    map: &Map,
    colours: [Colour; 4],
    per_colour: u8,
    extra: impl Fn() -> B,
) {
    let mut cities = PerCity::filled(Entity::PLACEHOLDER);
    for city in map.cities() {
        cities[city] = ecs
            .spawn((CityNode(city), Holds::<Cube>::default(), extra()))
            .id();
    }
    let supplies = PerColour::from_fn(|_| ecs.spawn(Holds::<Cube>::default()).id());
    for colour in colours {
        for _ in 0..per_colour {
            ecs.spawn((Cube(colour), At::<Cube>::new(supplies[colour])));
        }
    }
    let in_transit = ecs.spawn(Holds::<Cube>::default()).id();
    ecs.insert_resource(MapEntities {
        cities,
        supplies,
        in_transit,
    });
}

/// Moves cubes between the cities and the supplies.
#[derive(SystemParam)]
pub struct Cubes<'w, 's> {
    map: Res<'w, MapEntities>,
    cities: Query<'w, 's, &'static CityNode>,
    cubes: Placed<'w, 's, Cube>,
}

impl Cubes<'_, '_> {
    pub fn count(&self, colour: Colour, city: City) -> u8 {
        let here = self.cubes.at(self.map.cities[city]).iter();
        here.filter(|&&cube| self.cubes.get(cube).0 == colour)
            .count() as u8
    }

    /// The cubes on the map: each one's entity, colour and place.
    fn placed(&self) -> impl Iterator<Item = (Entity, Colour, Entity)> {
        let cubes = self
            .cubes
            .located()
            .map(|(cube, Cube(colour), place)| (cube, colour, place));
        cubes.filter(|&(_, colour, place)| place != self.map.supplies[colour])
    }

    pub fn counts(&self) -> PerColour<PerCity<u8>> {
        let mut counts = PerColour::<PerCity<u8>>::default();
        self.placed().for_each(|(_, colour, place)| {
            if let Ok(city) = self.cities.get(place) {
                counts[colour][city.0] += 1;
            }
        });
        counts
    }

    pub fn supply(&self, colour: Colour) -> u8 {
        self.cubes.at(self.map.supplies[colour]).len() as u8
    }

    /// Cubes of one colour are alike, so it does not matter which of them move.
    fn shift(&mut self, colour: Colour, count: u8, from: Entity, to: Entity) {
        for _ in 0..count {
            let cube = self.cubes.find(from, |cube| cube.0 == colour);
            self.cubes
                .put(cube.expect("no rule moves a cube that is not there"), to);
        }
    }

    pub fn add(&mut self, city: City, colour: Colour, count: u8) {
        self.shift(
            colour,
            count,
            self.map.supplies[colour],
            self.map.cities[city],
        );
    }

    pub fn remove(&mut self, city: City, colour: Colour, count: u8) {
        self.shift(
            colour,
            count,
            self.map.cities[city],
            self.map.supplies[colour],
        );
    }

    /// Takes a cube from the supply, for no city as yet.
    pub fn hold(&mut self, colour: Colour) {
        self.shift(colour, 1, self.map.supplies[colour], self.map.in_transit);
    }

    pub fn return_held(&mut self, colour: Colour) {
        self.shift(colour, 1, self.map.in_transit, self.map.supplies[colour]);
    }

    /// Places the cubes of some of a chain's contacts.
    pub fn deliver(&mut self, colour: Colour, contacts: &[Contact]) {
        for contact in contacts {
            self.add(contact.city, colour, contact.added);
        }
    }

    /// Moves cubes until every city of `map` has as many as `wanted` says.
    pub fn arrange(&mut self, map: &Map, wanted: &PerColour<PerCity<u8>>) {
        for (cube, colour, _) in self.placed().collect::<Vec<_>>() {
            self.cubes.put(cube, self.map.supplies[colour]);
        }
        for colour in Colour::ALL
            .into_iter()
            .filter(|&colour| wanted[colour] != PerCity::filled(0))
        {
            for city in map.cities().iter().filter(|&city| wanted[colour][city] > 0) {
                self.add(city, colour, wanted[colour][city]);
            }
        }
    }
}
