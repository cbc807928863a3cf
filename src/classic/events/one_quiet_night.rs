//! One Quiet Night: the next infection step is skipped.

use super::EventCard;
use crate::{
    classic::{Refusal, Target, ability::Ability},
    engine::require,
};

pub const CARD: EventCard = EventCard {
    name: "One Quiet Night",
    icon: "MOON_STARS",
    inside_epidemics: false,
    ability: Ability {
        target: Target::Infections,
        asks: &[],
        allowed: |table| {
            let pending = Refusal::Own("one-quiet-night-pending");
            require(!table.turn().skips_infections, pending)
        },
        apply: |_, _, pieces| pieces.turn.skips_infections = true,
    },
};
