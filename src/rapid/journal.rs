//! The record of what happened. The clock's readings are not in it.

use tinyvec::ArrayVec;

use super::{City, Crates, Crisis, Face, Handful, Room, SPACES, Supply, View};
use crate::engine::{self, Outcome};

pub type Entry = engine::Entry<Happening, View>;

/// Unless it says otherwise, it concerns the player on turn.
#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    /// The pieces are laid out. Every journal starts with this.
    Began,
    TurnBegan,
    /// These faces came up.
    Rolled(Handful),
    Rerolled(Handful),
    Walked(Room),
    Flew(City),
    Assigned(Room, u8),
    Left(Face),
    Converted(Face),
    Loaded(Supply, u8),
    /// Crates went from the bay back to their rooms.
    Unloaded(Crates),
    Wasted(ArrayVec<[Face; SPACES]>, u8),
    Recycled(u8),
    Delivered {
        city: City,
        urgent: bool,
        token: bool,
    },
    /// The timer ran out, and a token was paid.
    TokenPaid,
    NewCity(City),
    Crisis(Crisis),
    Forwent(Face),
    Evacuated(City),
    Covered(City, Supply),
    Restarted,
    Ended(Outcome),
}
