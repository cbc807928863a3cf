//! The events, one to a file. Nothing else in the rules names one.

mod airlift;
mod forecast;
mod government_grant;
mod one_quiet_night;
mod resilient_population;

use super::{ability::Ability, roster::roster};
use crate::engine::BitSet;

roster! {
    /// A new event goes at the end, since a seed's deal depends on the order of the others.
    Event: EventCard {
        Airlift => airlift,
        Forecast => forecast,
        GovernmentGrant => government_grant,
        OneQuietNight => one_quiet_night,
        ResilientPopulation => resilient_population,
    }
}

impl Event {
    /// So many from the start of the list.
    pub const IN_BASE_GAME: usize = 5;
}

pub type EventSet = BitSet<Event>;

pub struct EventCard {
    /// The spelling in files and moves. In lower case and with hyphens, it starts its message ids.
    pub name: &'static str,
    /// The name of a Phosphor icon.
    pub icon: &'static str,
    pub target: Target,
    /// Whether it can also be played between an epidemic's Infect and Intensify.
    pub inside_epidemics: bool,
    pub ability: Ability,
}

/// What an event acts on, which decides when the computer considers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Pawns, stations, cubes or hands. It is searched together with a turn's actions.
    Board,
    /// The infection cards to come. It is tried before they are turned, in sampled futures.
    Infections,
}
