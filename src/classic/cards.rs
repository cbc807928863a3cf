//! Player cards and sets of them.

use std::ops::{BitOr, Sub};

use super::{Event, EventSet};
use crate::outbreak::{City, CitySet, Colour, Map};

/// A card of the player deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Card {
    City(City),
    Event(Event),
    #[default]
    Epidemic,
}

impl Card {
    /// The spelling in files and moves.
    pub fn name(self, map: &Map) -> &str {
        match self {
            Self::City(city) => map.name(city),
            Self::Event(event) => event.name(),
            Self::Epidemic => "Epidemic",
        }
    }

    pub fn city(self) -> Option<City> {
        match self {
            Self::City(city) => Some(city),
            Self::Event(_) | Self::Epidemic => None,
        }
    }

    pub fn event(self) -> Option<Event> {
        match self {
            Self::Event(event) => Some(event),
            Self::City(_) | Self::Epidemic => None,
        }
    }

    pub fn colour(self, map: &Map) -> Option<Colour> {
        self.city().map(|city| map.colour(city))
    }
}

/// A set of city and event cards. Epidemics are all alike, so they are counted instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet {
    cities: CitySet,
    events: EventSet,
}

impl CardSet {
    pub fn new(cities: CitySet, events: EventSet) -> Self {
        Self { cities, events }
    }

    #[inline]
    pub fn of(card: Card) -> Self {
        match card {
            Card::City(city) => Self::new(CitySet::of(city), EventSet::EMPTY),
            Card::Event(event) => Self::new(CitySet::EMPTY, EventSet::of(event)),
            Card::Epidemic => Self::default(),
        }
    }

    #[inline]
    pub fn contains(self, card: Card) -> bool {
        self != self - Self::of(card)
    }

    #[inline]
    pub fn insert(&mut self, card: Card) {
        *self = *self | Self::of(card);
    }

    #[inline]
    pub fn remove(&mut self, card: Card) {
        *self = *self - Self::of(card);
    }

    #[inline]
    pub fn len(self) -> usize {
        self.cities.len() + self.events.len()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[inline]
    pub fn cities(self) -> CitySet {
        self.cities
    }

    #[inline]
    pub fn events(self) -> EventSet {
        self.events
    }

    #[inline]
    pub fn of_colour(self, map: &Map, colour: Colour) -> CitySet {
        self.cities & map.cities_of(colour)
    }

    /// Cities colour by colour, then events.
    pub fn sorted(self, map: &Map) -> impl Iterator<Item = Card> + use<> {
        let cities = Colour::CLASSIC.map(|colour| self.of_colour(map, colour));
        let cities = cities.into_iter().flatten().map(Card::City);
        cities.chain(self.events.iter().map(Card::Event))
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards
            .into_iter()
            .map(Self::of)
            .fold(Self::default(), BitOr::bitor)
    }
}

impl BitOr for CardSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::new(self.cities | other.cities, self.events | other.events)
    }
}

impl Sub for CardSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.cities - other.cities, self.events - other.events)
    }
}
