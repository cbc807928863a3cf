//! Seasons: one colour at a time, cities hold fewer cubes.

use crate::outbreak::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Season {
    pub colour: Colour,
    /// That it has left, with this one.
    pub turns: u8,
}

impl Season {
    /// It lasts a turn for each player.
    pub fn new(colour: Colour, players: usize) -> Self {
        Self {
            colour,
            turns: players as u8,
        }
    }

    pub fn coming(self) -> Colour {
        Colour::CLASSIC[(self.colour as usize + 1) % Colour::CLASSIC.len()]
    }

    /// Counts a turn off. Returns whether that changed the colour.
    pub fn pass_a_turn(&mut self, players: usize) -> bool {
        self.turns -= 1;
        let is_over = self.turns == 0;
        if is_over {
            *self = Self::new(self.coming(), players);
        }
        is_over
    }
}
