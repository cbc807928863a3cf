//! The Surge Coordinator's unused actions go to the next player, and grow on the way: the first most.

use super::RoleCard;

pub const CARD: RoleCard = RoleCard {
    passes_actions_on: true,
    ..RoleCard::plain("Surge Coordinator", [0xff9fae, 0xa3123f])
};
