//! The seven roles, and the seats that hold them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    ContingencyPlanner,
    Dispatcher,
    Medic,
    OperationsExpert,
    QuarantineSpecialist,
    Researcher,
    #[default]
    Scientist,
}

impl Role {
    pub const ALL: [Self; 7] = [
        Self::ContingencyPlanner,
        Self::Dispatcher,
        Self::Medic,
        Self::OperationsExpert,
        Self::QuarantineSpecialist,
        Self::Researcher,
        Self::Scientist,
    ];

    /// The spelling in files and moves.
    pub fn name(self) -> &'static str {
        match self {
            Self::ContingencyPlanner => "Contingency Planner",
            Self::Dispatcher => "Dispatcher",
            Self::Medic => "Medic",
            Self::OperationsExpert => "Operations Expert",
            Self::QuarantineSpecialist => "Quarantine Specialist",
            Self::Researcher => "Researcher",
            Self::Scientist => "Scientist",
        }
    }

    pub fn cards_to_cure(self) -> usize {
        if self == Self::Scientist { 4 } else { 5 }
    }
}

/// A place at the table, counted from zero in turn order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(u8);

impl Seat {
    /// The seats at a table of `players`.
    pub fn all(players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..players as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The seat that plays after this one.
    pub fn next(self, players: usize) -> Self {
        Self((self.0 + 1) % players as u8)
    }
}
