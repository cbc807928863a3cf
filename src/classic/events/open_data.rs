//! Open Data: until the turn ends, knowledge is shared along links.

use super::EventCard;
use crate::{
    classic::{Refusal, ability::Ability},
    engine::require,
};

pub const CARD: EventCard = EventCard {
    name: "Open Data",
    icon: "SHARE_NETWORK",
    inside_epidemics: false,
    ability: Ability {
        allowed: |table| {
            require(
                !table.turn().shares_along_links,
                Refusal::Own("open-data-pending"),
            )
        },
        apply: |_, _, pieces| pieces.turn.shares_along_links = true,
        ..Ability::PLAIN
    },
};
