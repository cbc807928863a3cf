//! Forecast: everyone sees the top infection cards, which go back in any order.

use super::EventCard;
use crate::{
    classic::{MAX_LISTED_CARDS, Refusal, Target, ability::Ability, rules::pieces::End},
    engine::require,
};

pub const CARD: EventCard = EventCard {
    name: "Forecast",
    icon: "BINOCULARS",
    inside_epidemics: false,
    ability: Ability {
        target: Target::Infections,
        asks: &[],
        allowed: |table| {
            require(
                !table.infection_deck_is_empty(),
                Refusal::InfectionDeckEmpty,
            )
        },
        apply: |_, _, pieces| {
            pieces.shown = pieces.infection_cards.show(End::Top, MAX_LISTED_CARDS);
            pieces.turn.reordering = true;
        },
    },
};
