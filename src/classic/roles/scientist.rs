//! The Scientist cures with one card fewer.

use super::RoleCard;

pub const CARD: RoleCard = RoleCard {
    cure_discount: 1,
    ..RoleCard::plain("Scientist", [0xf2f5f8, 0x3a4654])
};
