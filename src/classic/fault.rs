//! What can be wrong with a written position.

use super::{Card, Role};
use crate::{
    outbreak::{City, Colour},
    table::{Path, UnknownName},
};

/// A flaw, and the value in the file that has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub at: Path,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Unknown(UnknownName),
    OutOfRange {
        found: i64,
        least: i64,
        most: i64,
    },
    PlayerCount(usize),
    RoleTwice(Role),
    /// Already placed in the field `first`.
    CardTwice {
        card: Card,
        first: Path,
    },
    InfectionCardTwice {
        city: City,
        first: Path,
    },
    EpidemicOutsideDeck,
    TooManyEpidemics {
        found: usize,
        in_game: u8,
    },
    FourthCube {
        city: City,
        colour: Colour,
    },
    TooManyCubes(Colour),
    EradicatedCubes {
        city: City,
        colour: Colour,
    },
    StationTwice(City),
    TooManyStations,
    StoredByOther(Role),
    /// The field describes a position, and `deal` makes its own.
    NotWithDeal,
    /// A snapshot describes a moment that no game can reach.
    Impossible,
}

impl Flaw {
    pub(super) fn at(self, at: &Path) -> Fault {
        Fault { at: at.clone(), flaw: self }
    }
}
