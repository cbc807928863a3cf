//! Seasons: one colour at a time, cities hold fewer cubes. A mild spell comes before each, in which the
//! team can get ready.

use super::Numbers;
use crate::outbreak::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Season {
    pub colour: Colour,
    /// It is still the mild spell before it.
    pub is_mild: bool,
    /// That the spell or the season has left, with this one.
    pub turns: u8,
}

impl Season {
    /// As it begins.
    pub fn new(colour: Colour, numbers: &Numbers) -> Self {
        Self {
            colour,
            is_mild: false,
            turns: numbers.season_turns,
        }
    }

    /// As its mild spell begins, if the game has those.
    pub fn approaching(colour: Colour, numbers: &Numbers) -> Self {
        match numbers.mild_turns {
            0 => Self::new(colour, numbers),
            turns => Self {
                colour,
                is_mild: true,
                turns,
            },
        }
    }

    /// The colour that is in season now.
    #[inline]
    pub fn current(self) -> Option<Colour> {
        (!self.is_mild).then_some(self.colour)
    }

    pub fn coming(self) -> Colour {
        let step = usize::from(!self.is_mild);
        Colour::CLASSIC[(self.colour as usize + step) % Colour::CLASSIC.len()]
    }

    /// Counts a turn off. Returns whether that ended the spell or the season.
    pub fn pass_a_turn(&mut self, numbers: &Numbers) -> bool {
        self.turns -= 1;
        let is_over = self.turns == 0;
        if is_over {
            *self = match self.is_mild {
                true => Self::new(self.colour, numbers),
                false => Self::approaching(self.coming(), numbers),
            };
        }
        is_over
    }
}
