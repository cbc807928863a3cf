//! Seats, and dealing roles to them.

use serde::{Deserialize, Serialize};

use super::Chance;

/// A place at the table, counted from zero in turn order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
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

/// Fills the seats that have no role with those of `roles` that nobody chose, at random.
pub fn fill_seats<R: Copy + PartialEq, const N: usize>(
    seed: u64,
    mut roles: [R; N],
    chosen: &[Option<R>],
) -> Vec<R> {
    Chance::before_the_game(seed).shuffle(&mut roles);
    let mut spare = roles
        .into_iter()
        .filter(|role| !chosen.contains(&Some(*role)));
    chosen
        .iter()
        .filter_map(|role| role.or_else(|| spare.next()))
        .collect()
}
