//! The most of each thing that any [`Ruleset`](super::Ruleset) may have. They size the arrays that
//! keep a view and a search's board `Copy`.

use super::{Event, Role};
use crate::{
    engine::SET_CAPACITY,
    outbreak::{MAX_CHECKPOINTS, MAX_CITIES},
};

pub const MAX_PLAYERS: usize = 5;
pub const MAX_EPIDEMICS: usize = 7;
pub const MAX_EVENTS: usize = 16;
/// Cities and events: the cards that can be in a hand or the discard pile.
pub const MAX_HAND_CARDS: usize = MAX_CITIES + MAX_EVENTS;
/// In one move: the cards of a cure, or the infection cards that are put in order.
pub const MAX_LISTED_CARDS: usize = 6;
/// The things that an event or a role's action may ask for.
pub const MAX_PICKS: usize = 6;

pub const MAX_VACCINES: usize = 8;
/// The cubes on bridges that have no checkpoint.
pub const MAX_TRAVELLERS: usize = 4;
pub const MAX_HELD: usize = MAX_CHECKPOINTS + MAX_TRAVELLERS;
pub const MAX_VOLUNTEERS: usize = 4;
pub const MAX_TRACED: usize = 4;
/// The event's, and its second use.
pub const MAX_CORDONS: usize = 2;
pub const MAX_SILENT_CARDS: usize = 3;
/// At one epidemic.
pub const MAX_NEW_BRIDGES: usize = 2;

const _: () = {
    assert!(Event::ALL.len() <= MAX_EVENTS && MAX_EVENTS <= SET_CAPACITY);
    assert!(MAX_PLAYERS <= Role::ALL.len() && Role::ALL.len() <= SET_CAPACITY);
    // A deck's cards are counted in a byte.
    assert!(MAX_HAND_CARDS + MAX_EPIDEMICS <= u8::MAX as usize);
};
