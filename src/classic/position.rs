//! A moment of a game that is known to be sound, from which the pieces can be laid out.

use super::{Card, Event, Field, Role, Ruleset, Suspects, Tracks, Turn};
use crate::{
    engine::Chance,
    outbreak::{City, CitySet, LinkChanges, PerCity, PerColour},
};

/// A player, with the hand in the order in which it was received.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seated {
    pub name: Option<String>,
    pub role: Role,
    pub city: City,
    pub hand: Vec<Card>,
    pub stored: Option<Event>,
}

/// Made only by checking a [`Scenario`](super::Scenario) or a [`Snapshot`](super::Snapshot),
/// or by reading a game. No rule runs on it. Cards that it places nowhere are out of the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) ruleset: &'static Ruleset,
    pub(super) turn: Turn,
    pub(super) tracks: Tracks,
    pub(super) chance: Chance,
    pub(super) players: Vec<Seated>,
    pub(super) links: LinkChanges,
    pub(super) field: Field,
    pub(super) cubes: PerColour<PerCity<u8>>,
    pub(super) stations: CitySet,
    pub(super) cured: PerColour<bool>,
    /// As the layers that the players know of. Layers and cards are top first.
    pub(super) player_deck: Vec<Vec<Card>>,
    pub(super) player_discard: Vec<Card>,
    /// Drawn this turn and not yet finished.
    pub(super) epidemics_drawn: u8,
    /// As `player_deck`.
    pub(super) infection_deck: Vec<Vec<City>>,
    pub(super) infection_discard: Vec<City>,
    /// Oldest first.
    pub(super) face_down: Vec<City>,
    pub(super) suspects: Suspects,
}

impl Position {
    pub fn ruleset(&self) -> &'static Ruleset {
        self.ruleset
    }

    /// The same, with two cities linked, or the link between them cut.
    pub fn with_link_toggled(mut self, a: City, b: City) -> Self {
        self.links.toggle(a, b);
        self
    }

    pub fn players(&self) -> &[Seated] {
        &self.players
    }

    pub fn turn(&self) -> Turn {
        self.turn
    }

    pub fn seed(&self) -> u64 {
        self.chance.seed()
    }

    /// A position that the table cannot tell from this one: every layer of both decks is
    /// reshuffled, and later shuffles come out differently.
    pub fn reshuffled(&self, chance: &mut Chance) -> Self {
        let mut other = Self {
            chance: Chance::new(chance.below(usize::MAX) as u64),
            ..self.clone()
        };
        other.swap_face_down_cards(chance);
        other
            .player_deck
            .iter_mut()
            .for_each(|layer| chance.shuffle(layer));
        other
            .infection_deck
            .iter_mut()
            .for_each(|layer| chance.shuffle(layer));
        other
    }

    /// Changes each for any card that it could be.
    fn swap_face_down_cards(&mut self, chance: &mut Chance) {
        for (index, suspects) in self.suspects.0.into_iter().enumerate() {
            let free = Vec::from_iter(suspects - self.face_down[..index].iter().copied().collect());
            let (was, now) = (self.face_down[index], free[chance.below(free.len())]);
            let cards = self
                .infection_deck
                .iter_mut()
                .flatten()
                .chain(&mut self.face_down);
            cards
                .filter(|card| **card == now)
                .for_each(|card| *card = was);
            self.face_down[index] = now;
        }
    }

    /// What each of the field's silent cards really is.
    pub fn silent_cards(&self) -> Vec<City> {
        let mut face_down = self.face_down.iter().copied();
        let cards = self.field.silent.iter();
        cards
            .filter_map(|card| card.city.or_else(|| face_down.next()))
            .collect()
    }

    /// Top first.
    pub fn player_deck(&self) -> Vec<Card> {
        self.player_deck.concat()
    }

    /// Top first.
    pub fn infection_deck(&self) -> Vec<City> {
        self.infection_deck.concat()
    }
}
