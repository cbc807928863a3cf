//! The Contingency Planner stores a discarded event for one more use.

use super::{RoleAction, RoleCard};
use crate::classic::{
    Card, Refusal,
    ability::{Ability, Ask, any},
    rules::Pile,
};

pub const CARD: RoleCard = RoleCard {
    stores_an_event: true,
    actions: &[RoleAction {
        verb: "store",
        icon: "ARCHIVE",
        ability: Ability {
            asks: &[Ask::discarded_event(any)],
            allowed: |table| match table.stored(table.turn().active) {
                Some(stored) => Err(Refusal::AlreadyStored(stored)),
                None => Ok(()),
            },
            apply: |table, picks, pieces| {
                let card = Card::Event(picks.event(0));
                let store = Pile::Stored(table.turn().active);
                pieces.player_cards.move_card(card, Pile::Discard, store);
            },
            ..Ability::PLAIN
        },
    }],
    ..RoleCard::plain("Contingency Planner", [0x62d8ec, 0x005d6d])
};
