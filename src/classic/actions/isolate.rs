//! Isolate: a pawn in the city of a card that a test has turned up discards it, unresolved.

use super::ActionCard;
use crate::{
    classic::{Refusal, Target, ability::Ability, fieldwork::silent},
    engine::require,
};

pub const CARD: ActionCard = ActionCard {
    name: "isolate",
    icon: "HOUSE_LINE",
    is_relevant: |field| !field.known_cases().is_empty(),
    ability: Ability {
        target: Target::Disease,
        asks: &[],
        allowed: |table| {
            let is_here = table.field().known_cases().contains(table.here());
            require(is_here, Refusal::Own("isolate-nothing"))
        },
        apply: |table, _, pieces| {
            silent::discard(table.here(), pieces.field, pieces.infection_cards)
        },
    },
};
