//! The ways in which a game ends.

use serde::{Deserialize, Serialize};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outcome {
    /// The last cure was found, or the last city supplied.
    Won,
    /// One outbreak too many happened.
    Outbreaks,
    /// A cube had to be placed and its supply was empty.
    Cubes,
    /// A draw was due with fewer than two player cards left.
    Cards,
    /// The infection marker reached the end of its track.
    Infection,
    /// The timer ran out with no time token left.
    Time,
    /// The waste reached its limit.
    Waste,
}

impl Outcome {
    pub(crate) const ALL: [Self; 7] = [
        Self::Won,
        Self::Outbreaks,
        Self::Cubes,
        Self::Cards,
        Self::Infection,
        Self::Time,
        Self::Waste,
    ];

    /// The value of `outcome` in the JSON output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Outbreaks => "outbreaks",
            Self::Cubes => "cubes",
            Self::Cards => "cards",
            Self::Infection => "infection",
            Self::Time => "time",
            Self::Waste => "waste",
        }
    }
}
