//! The diseases, known by their colours.

use std::ops::{Index, IndexMut};

use serde::Deserialize;

use crate::engine::Indexed;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub enum Colour {
    #[default]
    Blue,
    Yellow,
    Black,
    Red,
    Green,
}

impl Colour {
    pub const ALL: [Self; 5] = [
        Self::Blue,
        Self::Yellow,
        Self::Black,
        Self::Red,
        Self::Green,
    ];
    pub const CLASSIC: [Self; 4] = [Self::Blue, Self::Yellow, Self::Black, Self::Red];
    pub const EXPRESS: [Self; 4] = [Self::Blue, Self::Yellow, Self::Red, Self::Green];

    /// The spelling in files and moves.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Yellow => "yellow",
            Self::Black => "black",
            Self::Red => "red",
            Self::Green => "green",
        }
    }
}

impl Indexed for Colour {
    fn index(self) -> usize {
        self as usize
    }

    fn from_index(index: usize) -> Self {
        Self::ALL[index]
    }
}

/// One value for each disease.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PerColour<T>([T; 5]);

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disease {
    Active,
    Cured,
    Eradicated,
}

impl Disease {
    /// The value in `diseases` in the JSON output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Active => "active",
            Self::Cured => "cured",
            Self::Eradicated => "eradicated",
        }
    }
}
