//! Resilient Population: a card in the infection discard pile leaves the game.

use super::EventCard;
use crate::{
    classic::{
        Refusal, Target,
        ability::{Ability, Ask, CityUse, any},
    },
    engine::require,
};

pub const CARD: EventCard = EventCard {
    name: "Resilient Population",
    icon: "SHIELD_CHECK",
    inside_epidemics: true,
    ability: Ability {
        target: Target::Infections,
        asks: &[Ask::city(CityUse::InfectionDiscard, any)],
        allowed: |table| {
            require(
                !table.infection_discard().is_empty(),
                Refusal::InfectionDiscardEmpty,
            )
        },
        apply: |_, picks, pieces| {
            pieces.infection_cards.remove_discard(picks.city(0));
            pieces.field.traced.retain(|&card| card != picks.city(0));
        },
    },
};
