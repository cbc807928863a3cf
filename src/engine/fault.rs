//! What can be wrong with a written position. Things are named as files spell them.

use super::{Path, UnknownName};

type Name = &'static str;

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
    /// A list has too many entries, or too few.
    Length {
        found: usize,
        least: usize,
        most: usize,
    },
    Twice(String),
    TooMany {
        thing: Name,
        most: usize,
    },
    PlayerCount {
        found: usize,
        most: usize,
    },
    RoleTwice(Name),
    /// No player has this role.
    NotSeated(Name),
    /// Already placed in the field `first`.
    CardTwice {
        card: Name,
        first: Path,
    },
    InfectionCardTwice {
        city: Name,
        first: Path,
    },
    EpidemicOutsideDeck,
    TooManyEpidemics {
        found: usize,
        in_game: u8,
    },
    FourthCube {
        city: Name,
        colour: Name,
    },
    TooManyCubes {
        colour: Name,
        most: u8,
    },
    EradicatedCubes {
        city: Name,
        colour: Name,
    },
    TooManyStations,
    TooManyDice {
        role: Name,
        most: u8,
    },
    StoredByOther(Name),
    /// The field describes a position, and `deal` makes its own.
    NotWithDeal,
    /// This other field says the same thing in another way.
    NotWith(Name),
    /// The file names an older format version than the field's.
    NeedsVersion(u32),
    /// Its game has Fieldwork, five players or seven epidemics, which came with this version.
    NewerThanVersion(u32),
    PilesTooLarge {
        found: usize,
        most: usize,
    },
    PileEpidemics {
        found: usize,
        to_come: usize,
    },
    /// The cards stacked in a pile leave it the wrong number of epidemics.
    StackDoesNotFit,
    /// It describes a moment that no game can reach.
    Impossible,
    /// A board gives a place a name that moves could not use.
    BadName,
    NotOnTheMap {
        typed: String,
        nearest: Option<String>,
    },
    /// Two cities have one colour and number.
    SameRoll(String, String),
    TooClose(String, String),
    LinkedToItself(String),
    Unreachable(String),
    NotLinked(Name, Name),
    AlreadyLinked(Name, Name),
    NoCheckpoint(Name, Name),
    /// Its infection card is not in the discard pile.
    NotDiscarded(Name),
    /// In a move, a city's name could be taken for this.
    AmbiguousName {
        name: String,
        taken_for: String,
    },
    /// For a whole game: each colour that has too few cities, and how many more it needs.
    MapTooSmall(Vec<(Name, usize)>),
    /// A number that need not be whole. With `above`, it may not be zero.
    NotWithin {
        found: String,
        most: u8,
        above: bool,
    },
    /// It means nothing without this other field.
    OnlyWith(Name),
}

impl Flaw {
    pub fn at(self, at: &Path) -> Fault {
        Fault {
            at: at.clone(),
            flaw: self,
        }
    }
}
