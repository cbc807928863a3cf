//! Forecast: everyone sees the top infection cards, which go back in any order.

use super::{EventCard, Target};
use crate::{
    classic::{Refusal, ability::Ability},
    engine::require,
};

pub const CARD: EventCard = EventCard {
    name: "Forecast",
    icon: "BINOCULARS",
    target: Target::Infections,
    inside_epidemics: false,
    ability: Ability {
        asks: &[],
        allowed: |table| {
            require(
                !table.infection_deck_is_empty(),
                Refusal::InfectionDeckEmpty,
            )
        },
        apply: |_, _, pieces| {
            pieces.infection_cards.show_top();
            pieces.turn.reordering = true;
        },
    },
};
