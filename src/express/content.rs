//! The dice, roles, events and levels, and the numbers of the printed rules.

use std::sync::LazyLock;

use crate::{
    engine::{Lexicon, Noun, named},
    outbreak::Colour,
};

pub const CUBES_PER_COLOUR: u8 = 12;
pub const ACTIONS_PER_TURN: u8 = 4;
/// The outbreak that loses the game.
pub const LAST_OUTBREAK: u8 = 4;
/// Cubes for each of the setup's nine rolls.
pub const FIRST_INFECTIONS: [u8; 9] = [3, 3, 3, 2, 2, 2, 1, 1, 1];
pub const DICE: usize = 3;
pub const DICE_KEPT: usize = 2;
/// The most points on the uncured tracks together, at the Standard level.
pub const POINT_CAP: u8 = 7;
pub const NUMBERS: [u8; 6] = [1, 2, 3, 4, 5, 6];

pub static COLOURS: LazyLock<Lexicon<Colour>> = LazyLock::new(|| {
    Lexicon::new(
        Noun::Colour,
        Colour::EXPRESS.map(|colour| (colour.name(), colour)),
    )
});

named! {
    /// A side of a colour die.
    Face: Face { Blue = "blue", Yellow = "yellow", Red = "red", Green = "green", White = "white", Black = "black" }
}

impl Face {
    pub fn colour(self) -> Option<Colour> {
        Colour::EXPRESS.get(self as usize).copied()
    }
}

named! {
    /// In the order of the number die. A six is a free choice.
    Role: Role {
        Scientist = "Scientist",
        EmergencyResponse = "Emergency Response",
        Researcher = "Researcher",
        Medic = "Medic",
        Dispatcher = "Dispatcher",
    }
}

named! {
    /// In the order of the number die.
    Event: Event {
        Airlift = "Airlift",
        OneQuietNight = "One Quiet Night",
        ResilientPopulation = "Resilient Population",
        Breakthrough = "Breakthrough",
        Quarantine = "Quarantine",
        Reemergence = "Reemergence",
    }
}

named! {
    Level: Level { Introductory = "introductory", Standard = "standard" }
}

named! {
    /// The kind of choice that the player has.
    Phase: Phase { Actions = "actions", Research = "research", Event = "event", Cap = "cap", Role = "role", Over = "over" }
}
