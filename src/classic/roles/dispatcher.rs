//! The Dispatcher moves other players' pawns, and sends any pawn to join another.

use super::{RoleCard, RoleTransport};
use crate::classic::Refusal;

pub const CARD: RoleCard = RoleCard {
    moves_others: true,
    transport: Some(RoleTransport {
        verb: "join",
        icon: "USERS",
        costs_a_card: false,
        once_a_turn: None,
        destinations: |table, _, cities| cities.only(table.occupied(), Refusal::NoPawnToJoin),
    }),
    ..RoleCard::plain("Dispatcher", [0xe98fe4, 0x962190])
};
