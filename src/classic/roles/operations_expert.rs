//! The Operations Expert builds without a card, and once a turn flies from a station to anywhere.

use super::{RoleCard, RoleTransport};
use crate::classic::{Refusal, rules::stations};

pub const CARD: RoleCard = RoleCard {
    builds_without_a_card: true,
    transport: Some(RoleTransport {
        verb: "redeploy",
        icon: "AIRPLANE_TAKEOFF",
        costs_a_card: true,
        once_a_turn: Some(Refusal::Own("redeploy-used")),
        destinations: |table, from, cities| stations::check_in(table, from).map(|()| cities),
    }),
    ..RoleCard::plain("Operations Expert", [0xc4ec6f, 0x5f5500])
};
