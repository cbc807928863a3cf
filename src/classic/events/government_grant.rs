//! Government Grant: a station in any city without one. With all of them out, one moves.

use super::EventCard;
use crate::classic::{
    ability::{Ability, Ask, CityUse},
    rules::stations,
};

const CITY: usize = 0;
const FROM: usize = 1;

pub const CARD: EventCard = EventCard {
    name: "Government Grant",
    icon: "BANK",
    inside_epidemics: false,
    ability: Ability {
        asks: &[
            Ask::city(CityUse::StationSite, |table, _, cities| {
                stations::sites(table, cities)
            }),
            Ask::city(CityUse::StationSource, |table, _, cities| {
                stations::sources(table, cities)
            })
            .named("from")
            .after("from")
            .independent()
            .optional(|table, _| stations::check_supply(table)),
        ],
        apply: |_, picks, pieces| {
            pieces
                .stations
                .place_station(picks.city(CITY), picks.optional_city(FROM));
        },
        ..Ability::PLAIN
    },
};
