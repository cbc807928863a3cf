//! The diseases, known by their colours.

use std::ops::{Index, IndexMut};

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub enum Colour {
    Blue,
    Yellow,
    Black,
    Red,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Blue, Self::Yellow, Self::Black, Self::Red];

    /// The spelling in files and moves.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Yellow => "yellow",
            Self::Black => "black",
            Self::Red => "red",
        }
    }
}

/// One value for each disease.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PerColour<T>([T; 4]);

impl<T> PerColour<T> {
    pub fn from_fn(value: impl FnMut(Colour) -> T) -> Self {
        Self(Colour::ALL.map(value))
    }
}

impl<T> Index<Colour> for PerColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        &self.0[colour as usize]
    }
}

impl<T> IndexMut<Colour> for PerColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        &mut self.0[colour as usize]
    }
}
