//! Resilient Population: a card in the infection discard pile leaves the game.

use super::{EventCard, Target};
use crate::{
    classic::{
        Refusal,
        ability::{Ability, Ask, CityUse, any},
    },
    engine::require,
};

pub const CARD: EventCard = EventCard {
    name: "Resilient Population",
    icon: "SHIELD_CHECK",
    target: Target::Infections,
    inside_epidemics: true,
    ability: Ability {
        asks: &[Ask::city(CityUse::InfectionDiscard, any)],
        allowed: |table| {
            require(
                !table.infection_discard().is_empty(),
                Refusal::InfectionDiscardEmpty,
            )
        },
        apply: |_, picks, pieces| pieces.infection_cards.remove_discard(picks.city(0)),
    },
};
