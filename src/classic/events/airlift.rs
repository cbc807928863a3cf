//! Airlift: any pawn goes to any other city.

use super::EventCard;
use crate::{
    classic::{
        Refusal,
        ability::{Ability, Ask, CityUse, any},
    },
    outbreak::CitySet,
};

const PAWN: usize = 0;
const CITY: usize = 1;

pub const CARD: EventCard = EventCard {
    name: "Airlift",
    icon: "AIRPLANE_TAKEOFF",
    inside_epidemics: false,
    ability: Ability {
        asks: &[
            Ask::pawn(any),
            Ask::city(CityUse::Destination, |table, picks, cities| {
                let here = table.city(picks.pawn(PAWN, table));
                cities.except(CitySet::of(here), Refusal::AlreadyThere)
            })
            .after("to"),
        ],
        apply: |table, picks, pieces| {
            pieces
                .pawns
                .move_pawn(picks.pawn(PAWN, table), picks.city(CITY));
        },
        ..Ability::PLAIN
    },
};
