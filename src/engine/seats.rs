//! Seats, and dealing roles to them.

use serde::{Deserialize, Serialize};

use super::{Chance, Indexed};

/// A place at the table, counted from zero in turn order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Seat(u8);

impl Seat {
    /// The seats at a table of `players`.
    #[inline]
    pub fn all(players: usize) -> Seats {
        Seats(0..players as u8)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The seat that plays after this one.
    #[inline]
    pub fn next(self, players: usize) -> Self {
        if self.index() + 1 == players {
            Self(0)
        } else {
            Self(self.0 + 1)
        }
    }
}

/// Seats in turn order.
#[derive(Clone)]
pub struct Seats(std::ops::Range<u8>);

impl Iterator for Seats {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        self.0.next().map(Seat)
    }
}

impl Indexed for Seat {
    #[inline]
    fn index(self) -> usize {
        self.index()
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }
}

/// Fills the seats that have no role with those of `roles` that nobody chose, at random.
pub fn fill_seats<R: Copy + PartialEq>(seed: u64, roles: &[R], chosen: &[Option<R>]) -> Vec<R> {
    let mut roles = roles.to_vec();
    Chance::before_the_game(seed).shuffle(&mut roles);
    let mut spare = roles
        .into_iter()
        .filter(|role| !chosen.contains(&Some(*role)));
    chosen
        .iter()
        .filter_map(|role| role.or_else(|| spare.next()))
        .collect()
}
