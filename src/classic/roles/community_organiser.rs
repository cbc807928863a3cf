//! The Community Organiser leaves volunteers, who treat their cities before every turn.

use super::{RoleAction, RoleCard};
use crate::{
    classic::{Refusal, Target, ability::Ability},
    engine::require,
};

pub const CARD: RoleCard = RoleCard {
    actions: &[RoleAction {
        verb: "organise",
        icon: "HAND_HEART",
        ability: Ability {
            target: Target::Disease,
            asks: &[],
            allowed: |table| {
                let is_there = table.field().volunteers.contains(&table.here());
                require(!is_there, Refusal::Own("organise-done"))
            },
            apply: |table, _, pieces| {
                pieces
                    .field
                    .leave_volunteer(table.ruleset().numbers(), table.here());
            },
        },
    }],
    ..RoleCard::plain("Community Organiser", [0xd3b0ff, 0x6526a8])
};
