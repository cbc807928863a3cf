//! The Researcher may pass on any city card.

use super::RoleCard;

pub const CARD: RoleCard = RoleCard {
    gives_any_card: true,
    ..RoleCard::plain("Researcher", [0xd2a97f, 0x6b4423])
};
