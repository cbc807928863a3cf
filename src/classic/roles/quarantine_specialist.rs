//! The Quarantine Specialist keeps every new cube out of the pawn's city and those linked to it.

use super::RoleCard;

pub const CARD: RoleCard = RoleCard {
    shields: Some(|shields, _, city, linked| {
        shields.quarantine = shields.quarantine | linked.with(city);
    }),
    ..RoleCard::plain("Quarantine Specialist", [0x4fc672, 0x0a5c2c])
};
