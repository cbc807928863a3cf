//! The pieces of a board, as the rules move them.

use crate::{
    classic::{
        Card, CardSet, Event, EventSet, MAX_PLAYERS, Role, Seat,
        rules::{Pile, pieces},
    },
    outbreak::{City, CitySet, Colour, FULL, PerCity, PerColour},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pawns {
    pub count: u8,
    /// By seat.
    pub roles: [Role; MAX_PLAYERS],
    pub cities: [City; MAX_PLAYERS],
    /// By role.
    pub(super) seats: [Option<Seat>; Role::ALL.len()],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cubes {
    /// By colour: the cities with at least one cube, at least two, and three.
    pub stacks: [[CitySet; FULL as usize]; Colour::CLASSIC.len()],
    pub supply: [u8; Colour::CLASSIC.len()],
}

/// The player cards that can still be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cards {
    /// By seat.
    pub hands: [CardSet; MAX_PLAYERS],
    pub stored: [Option<Event>; MAX_PLAYERS],
    pub discarded: EventSet,
}

impl Pawns {
    #[inline]
    pub fn seat(&self, role: Role) -> Option<Seat> {
        self.seats[role as usize]
    }

    /// Where a role stands, if it is in the game.
    #[inline]
    pub fn city_of(&self, role: Role) -> Option<City> {
        self.seat(role).map(|seat| self.cities[seat.index()])
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Role, City)> + Clone {
        (0..self.count.into()).map(|seat: usize| (self.roles[seat], self.cities[seat]))
    }
}

impl pieces::Pawns for Pawns {
    #[inline]
    fn move_pawn(&mut self, seat: Seat, to: City) {
        self.cities[seat.index()] = to;
    }
}

impl pieces::Stations for CitySet {
    #[inline]
    fn place_station(&mut self, city: City, from: Option<City>) {
        *self = from.map_or(*self, |from| self.without(from)).with(city);
    }
}

impl pieces::CureMarkers for PerColour<bool> {
    fn cure(&mut self, colour: Colour) {
        self[colour] = true;
    }
}

impl Cubes {
    /// A colour that the game lacks has no cubes, here as on the entities.
    #[inline]
    fn of(&self, colour: Colour) -> [CitySet; FULL as usize] {
        self.stacks
            .get(colour as usize)
            .copied()
            .unwrap_or_default()
    }

    #[inline]
    fn set(&mut self, colour: Colour, city: City, count: u8) {
        for (cities, least) in self.stacks[colour as usize].iter_mut().zip(1..) {
            *cities = if count >= least {
                cities.with(city)
            } else {
                cities.without(city)
            };
        }
    }
}

impl pieces::Cubes for Cubes {
    #[inline]
    fn count(&self, colour: Colour, city: City) -> u8 {
        self.of(colour)
            .iter()
            .map(|cities| u8::from(cities.contains(city)))
            .sum()
    }

    fn counts(&self, colour: Colour) -> PerCity<u8> {
        let mut counts = PerCity::filled(0);
        self.of(colour)
            .into_iter()
            .flatten()
            .for_each(|city| counts[city] += 1);
        counts
    }

    #[inline]
    fn supply(&self, colour: Colour) -> u8 {
        self.supply.get(colour as usize).copied().unwrap_or(0)
    }

    #[inline]
    fn add(&mut self, colour: Colour, city: City, count: u8) {
        self.supply[colour as usize] -= count;
        self.set(colour, city, self.count(colour, city) + count);
    }

    #[inline]
    fn remove(&mut self, colour: Colour, city: City, count: u8) {
        self.supply[colour as usize] += count;
        self.set(colour, city, self.count(colour, city) - count);
    }

    fn hold(&mut self, colour: Colour) {
        self.supply[colour as usize] -= 1;
    }

    fn return_held(&mut self, colour: Colour) {
        self.supply[colour as usize] += 1;
    }
}

impl Cards {
    #[inline]
    pub fn receive(&mut self, card: Card, pile: Pile) {
        match (pile, card) {
            (Pile::Hand(seat), _) => self.hands[seat.index()].insert(card),
            (Pile::Stored(seat), _) => self.stored[seat.index()] = card.event(),
            (Pile::Discard, Card::Event(event)) => self.discarded.insert(event),
            _ => {}
        }
    }
}

impl pieces::PlayerCards for Cards {
    #[inline]
    fn move_card(&mut self, card: Card, from: Pile, to: Pile) {
        match (from, card) {
            (Pile::Hand(seat), _) => self.hands[seat.index()].remove(card),
            (Pile::Stored(seat), _) => self.stored[seat.index()] = None,
            (Pile::Discard, Card::Event(event)) => self.discarded.remove(event),
            _ => {}
        }
        self.receive(card, to);
    }
}
