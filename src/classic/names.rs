//! The classic game's names, for reading files and moves.

use std::sync::LazyLock;

use super::{Card, CardSet, Event, Role, world};
use crate::{
    engine::{Lexicon, Noun},
    outbreak::{City, Colour},
};

pub static CITIES: LazyLock<Lexicon<City>> = LazyLock::new(|| {
    Lexicon::new(
        Noun::City,
        world()
            .cities()
            .iter()
            .map(|city| (world().name(city), city)),
    )
});

pub static CARDS: LazyLock<Lexicon<Card>> = LazyLock::new(|| {
    let cards = CardSet::all().iter().chain([Card::Epidemic]);
    Lexicon::new(Noun::Card, cards.map(|card| (card.name(), card)))
});

pub static EVENTS: LazyLock<Lexicon<Event>> =
    LazyLock::new(|| Lexicon::new(Noun::Event, Event::ALL.map(|event| (event.name(), event))));

pub static ROLES: LazyLock<Lexicon<Role>> =
    LazyLock::new(|| Lexicon::new(Noun::Role, Role::ALL.map(|role| (role.name(), role))));

pub static COLOURS: LazyLock<Lexicon<Colour>> = LazyLock::new(|| {
    Lexicon::new(
        Noun::Colour,
        Colour::CLASSIC.map(|colour| (colour.name(), colour)),
    )
});
