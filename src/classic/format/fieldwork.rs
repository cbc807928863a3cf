//! A scenario's `fieldwork`, and the ruleset that follows from it and from the pieces that it names.

use super::Scenario;
use crate::{
    classic::{
        Challenge, Event, EventSet, Fault, Fieldwork, Flaw, PUBLISHED_EPIDEMICS, PUBLISHED_PLAYERS,
        Role, Ruleset, fieldwork::WrittenNumbers,
    },
    engine::{
        Path,
        reading::{ensure, list, listed, names, optional_fields},
    },
};

/// Also of a fifth player and a seventh epidemic.
pub const FIELDWORK_SINCE_VERSION: u32 = 2;

optional_fields! {
    /// A scenario's `fieldwork`, unchecked.
    WrittenFieldwork {
        [roles]: bool,
        [events]: bool,
        [challenges]: Vec<String>,
        [event_cards]: Vec<String>,
        [numbers]: WrittenNumbers,
    }
}

impl WrittenFieldwork {
    /// The parts of a new game. `None` for the base game.
    pub fn choosing(fieldwork: Fieldwork) -> Option<Self> {
        (!fieldwork.is_bare()).then(|| Self::of_mix(fieldwork))
    }

    /// All that `ruleset` has of it, whatever the seed.
    pub fn of(ruleset: &Ruleset) -> Option<Self> {
        ruleset.fieldwork.map(|fieldwork| Self {
            event_cards: Some(listed(ruleset.events, Event::name).unwrap_or_default()),
            ..Self::of_mix(fieldwork)
        })
    }

    fn of_mix(fieldwork: Fieldwork) -> Self {
        Self {
            roles: fieldwork.roles.then_some(true),
            events: fieldwork.events.then_some(true),
            challenges: listed(fieldwork.challenges, Challenge::name),
            event_cards: None,
            numbers: Some(fieldwork.numbers.into()),
        }
    }

    fn read(&self, at: &Path) -> Result<Fieldwork, Fault> {
        let challenges = names(
            Challenge::names(),
            list(&self.challenges),
            &at.field("challenges"),
        )?;
        Ok(Fieldwork {
            roles: self.roles == Some(true),
            events: self.events == Some(true),
            challenges: challenges.into_iter().collect(),
            numbers: self
                .numbers
                .clone()
                .unwrap_or_default()
                .read(&at.field("numbers"))?,
        })
    }
}

impl Scenario {
    /// `base`, with whatever of Fieldwork this asks for or names.
    pub(super) fn with_fieldwork(&self, base: &'static Ruleset) -> Result<&'static Ruleset, Fault> {
        let at = Path::of("fieldwork");
        let written = self.fieldwork.clone().unwrap_or_default();
        let mut fieldwork = match &self.fieldwork {
            Some(written) => written.read(&at)?,
            None => base.fieldwork.unwrap_or_default(),
        };
        let field = self.field();
        fieldwork.challenges = fieldwork.challenges | field.challenges();
        let named = self.named_events(base);
        let has_details = written.numbers.is_some() || written.event_cards.is_some();
        let has_pieces = field != Default::default()
            || !named.iter().all(Event::is_in_base_game)
            || !self.named_roles(base).all(Role::is_in_base_game);
        if fieldwork.is_bare() && !has_details && !has_pieces {
            return Ok(base);
        }
        let events = match &written.event_cards {
            Some(cards) => names(&base.names.events, cards, &at.field("event_cards"))?
                .into_iter()
                .collect(),
            None if fieldwork.events && base.fieldwork.is_none() => {
                Fieldwork::draw_events(self.seed.unwrap_or(0), named)
            }
            None => base.events,
        };
        Ok(base.with_fieldwork(fieldwork, events | named))
    }

    fn named_roles(&self, base: &Ruleset) -> impl Iterator<Item = Role> {
        let players = list(&self.players).iter();
        players.filter_map(|player| base.names.roles.find(&player.role).ok())
    }

    fn named_events(&self, base: &Ruleset) -> EventSet {
        let players = list(&self.players).iter();
        let held = players.flat_map(|player| list(&player.hand).iter().chain(&player.stored));
        let piles = [
            &self.player_deck,
            &self.player_discard,
            &self.player_removed,
        ]
        .map(list);
        let named = held.chain(piles.into_iter().flatten());
        named
            .filter_map(|card| base.names.cards.find(card).ok()?.event())
            .collect()
    }

    /// Writes out the numbers that a later release might retune, if its game has any.
    pub fn embed_numbers(&mut self) {
        if let Some(fieldwork) = self.ruleset().ok().and_then(|ruleset| ruleset.fieldwork)
            && self
                .version
                .is_none_or(|version| version >= FIELDWORK_SINCE_VERSION)
        {
            self.fieldwork.get_or_insert_default().numbers = Some(fieldwork.numbers.into());
        }
    }

    /// Refuses what is newer than the version that it names.
    pub(super) fn check_version_of_fieldwork(&self, ruleset: &Ruleset) -> Result<(), Fault> {
        let is_newer = ruleset.fieldwork.is_some()
            || self.fieldwork.is_some()
            || list(&self.players).len() == PUBLISHED_PLAYERS + 1
            || self.epidemics == Some(i64::from(PUBLISHED_EPIDEMICS) + 1);
        let is_older = self
            .version
            .is_some_and(|named| named < FIELDWORK_SINCE_VERSION);
        ensure(
            !(is_newer && is_older),
            Flaw::NewerThanVersion(FIELDWORK_SINCE_VERSION),
            &Path::of("version"),
        )
    }
}
