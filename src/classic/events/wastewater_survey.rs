//! Wastewater Survey: everyone sees the bottom infection cards, where the next epidemics will strike.
//! Those cities are then ready, and get fewer cubes.

use super::EventCard;
use crate::{
    classic::{Refusal, Target, ability::Ability, rules::pieces::End},
    engine::require,
};

pub const CARD: EventCard = EventCard {
    name: "Wastewater Survey",
    icon: "TEST_TUBE",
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
        apply: |table, _, pieces| {
            let cards = table.ruleset().numbers().survey;
            pieces.shown = pieces.infection_cards.show(End::Bottom, cards.into());
            pieces.field.forewarned = cards;
        },
    },
};
