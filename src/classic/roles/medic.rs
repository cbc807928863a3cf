//! The Medic treats a whole colour at once. Cured diseases leave the Medic's city and stay out.

use super::RoleCard;
use crate::outbreak::Disease;

pub const CARD: RoleCard = RoleCard {
    treats_all: true,
    clears: Some(|disease| disease != Disease::Active),
    shields: Some(|shields, disease, city, _| {
        if disease != Disease::Active {
            shields.medic.insert(city);
        }
    }),
    ..RoleCard::plain("Medic", [0xffa14a, 0x913e00])
};
