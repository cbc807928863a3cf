//! Which parts of Fieldwork a game has, and what its seed decides about them.

use super::{Field, Numbers, Season, bridges};
use crate::{
    classic::{Event, EventSet, Role},
    engine::{BitSet, Chance, Indexed, named},
    outbreak::{Colour, LinkChanges, Map},
};

named! {
    Challenge: Challenge {
        AirBridges = "Air Bridges",
        SilentSpread = "Silent Spread",
        Seasons = "Seasons",
    }
}

impl Indexed for Challenge {
    fn index(self) -> usize {
        self as usize
    }

    fn from_index(index: usize) -> Self {
        Self::ALL[index]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fieldwork {
    /// Its roles are dealt with the others.
    pub roles: bool,
    /// The deck's events are drawn from its own and the base game's.
    pub events: bool,
    pub challenges: BitSet<Challenge>,
    pub numbers: Numbers,
}

/// Each has a source of chance to itself, so that no part of a mix changes another, or the shuffles.
#[derive(Clone, Copy)]
enum Lottery {
    Events,
    Season,
    Bridges,
}

impl Lottery {
    fn of(self, seed: u64) -> Chance {
        Chance::resumed(seed, 1 << 62 | (self as u64) << 32)
    }
}

impl Fieldwork {
    /// With none of its three parts, though a game may still name a piece.
    pub fn is_bare(&self) -> bool {
        !self.roles && !self.events && self.challenges.is_empty()
    }

    /// Those that a seed deals from.
    pub fn dealt_roles(&self) -> &'static [Role] {
        &Role::ALL[..if self.roles {
            Role::WITH_FIELDWORK
        } else {
            Role::IN_BASE_GAME
        }]
    }

    /// As many events as the base game has: those `named`, and others by the seed.
    pub fn draw_events(seed: u64, named: EventSet) -> EventSet {
        let mut events = Event::ALL[..Event::WITH_FIELDWORK].to_vec();
        Lottery::Events.of(seed).shuffle(&mut events);
        events.retain(|&event| !named.contains(event));
        events.truncate(Event::IN_BASE_GAME.saturating_sub(named.len()));
        named | events.into_iter().collect()
    }

    /// What the challenges put on the board before the first turn.
    pub fn set_up(&self, map: &Map, seed: u64) -> (LinkChanges, Field) {
        let (mut links, mut field) = (LinkChanges::default(), Field::default());
        if self.challenges.contains(Challenge::AirBridges) {
            let mut chance = Lottery::Bridges.of(seed);
            for _ in 0..self.numbers.bridges {
                bridges::open(map, &mut links, |pairs| pairs[chance.below(pairs.len())]);
            }
        }
        if self.challenges.contains(Challenge::SilentSpread) {
            field.silent_draw_in = self.numbers.silent_every as i8 - 1;
        }
        if self.challenges.contains(Challenge::Seasons) {
            let colour = Colour::CLASSIC[Lottery::Season.of(seed).below(Colour::CLASSIC.len())];
            field.season = Some(Season::approaching(colour, &self.numbers));
        }
        (links, field)
    }
}
