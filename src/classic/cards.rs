//! Player cards and sets of them.

use std::ops::{BitOr, Sub};

use super::world;
use crate::outbreak::{City, CitySet, Colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Event {
    Airlift,
    Forecast,
    GovernmentGrant,
    OneQuietNight,
    ResilientPopulation,
}

impl Event {
    pub const ALL: [Self; 5] = [
        Self::Airlift,
        Self::Forecast,
        Self::GovernmentGrant,
        Self::OneQuietNight,
        Self::ResilientPopulation,
    ];

    /// The spelling in files and moves.
    pub fn name(self) -> &'static str {
        match self {
            Self::Airlift => "Airlift",
            Self::Forecast => "Forecast",
            Self::GovernmentGrant => "Government Grant",
            Self::OneQuietNight => "One Quiet Night",
            Self::ResilientPopulation => "Resilient Population",
        }
    }
}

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
    pub fn name(self) -> &'static str {
        match self {
            Self::City(city) => world().name(city),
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

    pub fn colour(self) -> Option<Colour> {
        self.city().map(|city| world().colour(city))
    }
}

/// A set of city and event cards. Epidemics are all alike, so they are counted instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet {
    cities: CitySet,
    events: u8,
}

impl CardSet {
    /// The 53 cards that can be in a hand.
    pub fn all() -> Self {
        Self {
            cities: world().cities(),
            events: (1 << Event::ALL.len()) - 1,
        }
    }

    pub fn of(card: Card) -> Self {
        match card {
            Card::City(city) => Self {
                cities: CitySet::of(city),
                events: 0,
            },
            Card::Event(event) => Self {
                cities: CitySet::EMPTY,
                events: 1 << event as u8,
            },
            Card::Epidemic => Self::default(),
        }
    }

    pub fn contains(self, card: Card) -> bool {
        self != self - Self::of(card)
    }

    pub fn insert(&mut self, card: Card) {
        *self = *self | Self::of(card);
    }

    pub fn len(self) -> usize {
        self.cities.len() + self.events.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn cities(self) -> CitySet {
        self.cities
    }

    pub fn of_colour(self, colour: Colour) -> CitySet {
        self.cities & world().cities_of(colour)
    }

    /// One bit for each of [`Event::ALL`].
    pub fn event_bits(self) -> u8 {
        self.events
    }

    pub fn events(self) -> impl Iterator<Item = Event> {
        Event::ALL
            .into_iter()
            .filter(move |&event| self.contains(Card::Event(event)))
    }

    /// Cities colour by colour, then events.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        let cities = Colour::CLASSIC
            .into_iter()
            .flat_map(move |colour| self.of_colour(colour));
        cities.map(Card::City).chain(self.events().map(Card::Event))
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

    fn bitor(self, other: Self) -> Self {
        Self {
            cities: self.cities | other.cities,
            events: self.events | other.events,
        }
    }
}

impl Sub for CardSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            cities: self.cities - other.cities,
            events: self.events & !other.events,
        }
    }
}
