//! The names and short descriptions of the classic game's things.

use super::{Words, say};
use crate::{
    classic::{Card, Outcome, Ruleset, Seat, Seated, Window},
    engine::{excerpt, fold},
    outbreak::{City, Colour, Contact, Effect, Map, Shield},
};

/// "Quarantine Specialist" as it appears in a message id.
pub(super) fn slug(name: &str) -> String {
    name.to_lowercase().replace(' ', "-")
}

impl Words {
    pub fn map(self) -> &'static Map {
        self.map.unwrap_or_else(|| Ruleset::base().map)
    }

    pub fn city(self, city: City) -> String {
        self.place(self.map().name(city))
    }

    /// A city of any game, by its name in files. One on someone's own board keeps that name.
    pub fn place(self, name: &str) -> String {
        self.translated(|| format!("place-{}", fold(name)), name)
    }

    pub fn cities(self, cities: impl IntoIterator<Item = City>) -> String {
        self.list(cities.into_iter().map(|city| self.city(city)))
    }

    pub fn country(self, city: City) -> String {
        let name = &self.map().facts(city).country;
        self.translated(|| format!("country-{}", fold(name)), name)
    }

    /// For use inside a sentence.
    pub fn colour(self, colour: Colour) -> String {
        say!(self, &format!("colour-{}", colour.name()))
    }

    /// For use on its own.
    pub fn disease(self, colour: Colour) -> String {
        say!(self, &format!("disease-{}", colour.name()))
    }

    pub fn card(self, card: Card) -> String {
        match card {
            Card::City(city) => self.city(city),
            Card::Event(event) => self.event(event),
            Card::Epidemic => say!(self, "card-epidemic"),
        }
    }

    pub fn player_names(self, players: &[Seated]) -> Vec<String> {
        self.seat_names(players.iter().map(|player| &player.name))
    }

    /// The name that each player gave, or "Player 2".
    pub fn seat_names<'a>(
        self,
        given: impl ExactSizeIterator<Item = &'a Option<String>>,
    ) -> Vec<String> {
        let name = |(seat, given): (Seat, &Option<String>)| {
            given
                .as_deref()
                .map(excerpt)
                .filter(|name| !name.is_empty())
                .unwrap_or_else(|| self.seat(seat))
        };
        Seat::all(given.len()).zip(given).map(name).collect()
    }

    pub fn game(self, kind: crate::storage::Kind) -> String {
        say!(self, &format!("game-{}", kind.name()))
    }

    /// `name` is a level's spelling in files.
    pub fn level(self, name: &str) -> String {
        say!(self, &format!("level-{}", slug(name)))
    }

    pub fn seat(self, seat: Seat) -> String {
        say!(self, "seat", number = seat.index() + 1)
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        say!(self, &format!("outcome-{}", outcome.name()))
    }

    pub fn shield(self, shield: Shield) -> String {
        match shield {
            Shield::Eradicated => say!(self, "shield-eradicated"),
            Shield::Quarantine => say!(self, "shield-quarantine"),
            Shield::Medic => say!(self, "shield-medic"),
            Shield::Already => say!(self, "shield-already"),
            Shield::Cordon => say!(self, "shield-cordon"),
            Shield::Vaccine => say!(self, "shield-vaccine"),
            Shield::Checkpoint => say!(self, "shield-checkpoint"),
        }
    }

    /// What became of one neighbour of an outbreak, in a few words.
    pub fn contact(self, contact: &Contact) -> String {
        match contact.effect {
            Effect::Infected => say!(
                self,
                "contact-infected",
                before = contact.before,
                after = contact.before + contact.added
            ),
            Effect::Tipped => say!(self, "contact-tipped"),
            Effect::Blocked(shield) => say!(self, "contact-blocked", shield = shield.name()),
            Effect::Exhausted => say!(self, "contact-exhausted"),
        }
    }

    /// `card` is the number of the infection card to come, out of `rate`.
    pub fn window(self, window: Window, card: u8, rate: u8) -> String {
        match window {
            Window::BeforeIntensify => say!(self, "window-intensify"),
            Window::BetweenEpidemics => say!(self, "window-epidemic"),
            Window::BeforeInfection => say!(self, "window-infection", card = card, rate = rate),
        }
    }
}
