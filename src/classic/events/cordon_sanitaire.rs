//! Cordon Sanitaire: for a round, neither cubes nor pawns use a city's links. By then its cases
//! have run their course.

use super::EventCard;
use crate::{
    classic::{
        Cordon, MAX_CORDONS, Refusal, Target,
        ability::{Ability, Ask, CityUse},
    },
    engine::require,
};

pub const CARD: EventCard = EventCard {
    name: "Cordon Sanitaire",
    icon: "PROHIBIT",
    inside_epidemics: false,
    ability: Ability {
        target: Target::Disease,
        asks: &[Ask::city(CityUse::Target, |table, _, cities| {
            cities.except(table.field().cordoned(), Refusal::Cordoned)
        })],
        allowed: |table| {
            let most = MAX_CORDONS.min(table.ruleset().map.cities().len());
            require(
                table.field().cordons.len() < most,
                Refusal::Own("cordon-sanitaire-too-many"),
            )
        },
        apply: |table, picks, pieces| {
            pieces.field.cordons.push(Cordon {
                city: picks.city(0),
                turns: table.player_count() as u8,
            });
        },
    },
};
