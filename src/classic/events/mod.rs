//! The events, one to a file. Nothing else in the rules names one.

mod airlift;
mod cordon_sanitaire;
mod forecast;
mod government_grant;
mod mutual_aid;
mod one_quiet_night;
mod open_data;
mod resilient_population;
mod ring_vaccination;
mod wastewater_survey;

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
        RingVaccination => ring_vaccination,
        CordonSanitaire => cordon_sanitaire,
        WastewaterSurvey => wastewater_survey,
        OpenData => open_data,
        MutualAid => mutual_aid,
    }
}

impl Event {
    /// So many from the start of the list.
    pub const IN_BASE_GAME: usize = 5;
    /// A seed draws from so many.
    pub const WITH_FIELDWORK: usize = 10;

    pub fn is_in_base_game(self) -> bool {
        (self as usize) < Self::IN_BASE_GAME
    }
}

pub type EventSet = BitSet<Event>;

pub struct EventCard {
    /// The spelling in files and moves. In lower case and with hyphens, it starts its message ids.
    pub name: &'static str,
    /// The name of a Phosphor icon.
    pub icon: &'static str,
    /// Whether it can also be played between an epidemic's Infect and Intensify.
    pub inside_epidemics: bool,
    pub ability: Ability,
}
