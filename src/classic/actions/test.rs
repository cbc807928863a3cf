//! Test: at a station, the oldest face-down infection card is turned up early, and gathers no
//! more cubes.

use super::ActionCard;
use crate::{
    classic::{Field, Refusal, Target, ability::Ability, fieldwork::silent, rules::stations},
    engine::require,
};

pub const CARD: ActionCard = ActionCard {
    name: "test",
    icon: "MICROSCOPE",
    is_relevant: has_a_card_face_down,
    ability: Ability {
        target: Target::Infections,
        asks: &[],
        allowed: |table| {
            require(
                has_a_card_face_down(table.field()),
                Refusal::Own("test-nothing"),
            )?;
            stations::check_in(table, table.here())
        },
        apply: |_, _, pieces| {
            let card = silent::turn_up(pieces.field, pieces.infection_cards);
            pieces.shown.extend(card);
        },
    },
};

fn has_a_card_face_down(field: &Field) -> bool {
    let oldest = field.silent.iter().find(|card| card.city.is_none());
    oldest.is_some_and(|card| !card.is_tested)
}
