//! The classic game's names, for reading files and moves.

use super::{Card, CardSet, Event, EventSet, Role};
use crate::{
    engine::{Lexicon, Noun},
    outbreak::{City, Colour, Map},
};

/// Every role and event has a name here, in the box or not.
pub struct Names {
    pub cities: Lexicon<City>,
    pub cards: Lexicon<Card>,
    pub colours: Lexicon<Colour>,
    pub events: Lexicon<Event>,
    pub roles: Lexicon<Role>,
}

impl Names {
    pub(super) fn of(map: &'static Map) -> Self {
        let cards = CardSet::new(map.cities(), EventSet::below(Event::ALL.len()));
        let cards = cards.sorted(map).chain([Card::Epidemic]);
        Self {
            cities: Lexicon::new(
                Noun::City,
                map.cities().iter().map(|city| (map.name(city), city)),
            ),
            cards: Lexicon::new(Noun::Card, cards.map(|card| (card.name(map), card))),
            colours: Lexicon::new(
                Noun::Colour,
                Colour::CLASSIC.map(|colour| (colour.name(), colour)),
            ),
            events: Lexicon::new(Noun::Event, Event::ALL.map(|event| (event.name(), event))),
            roles: Lexicon::new(Noun::Role, Role::ALL.map(|role| (role.name(), role))),
        }
    }
}
