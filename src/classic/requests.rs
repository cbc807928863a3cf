//! What one player has asked of another. No rule knows of it.

use tinyvec::ArrayVec;

use super::{Card, Entry, Happening, Seat, Table, View};
use crate::outbreak::{City, Colour};

/// The most that are open at once.
pub const MAX_REQUESTS: usize = 16;

pub type Requests = ArrayVec<[Request; MAX_REQUESTS]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// End a turn there.
    Go(City),
    Treat(City),
    /// Go there, and wait for this player.
    Meet(City, Seat),
    /// Spend no card of the colour but on its cure, and take any that can be had.
    Collect(Colour),
    /// A city card or an event.
    Keep(Card),
}

impl Default for Wish {
    fn default() -> Self {
        Self::Go(City::default())
    }
}

impl Wish {
    /// Where the pawn must go. A player can follow only one such wish at a time.
    pub fn destination(self) -> Option<City> {
        match self {
            Self::Go(city) | Self::Treat(city) | Self::Meet(city, _) => Some(city),
            Self::Collect(_) | Self::Keep(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    /// Who is to do it.
    pub of: Seat,
    pub wish: Wish,
    /// It stands whatever it costs.
    pub insisted: bool,
    /// How many moves of the game came before it.
    pub after_moves: usize,
}

impl Request {
    /// Whether nobody could follow both.
    pub fn clashes_with(self, other: Self) -> bool {
        let is_journey = |request: Self| request.wish.destination().is_some();
        match (self.wish, other.wish) {
            (Wish::Collect(one), Wish::Collect(another)) => one == another,
            _ if self.of != other.of => false,
            (one, another) => one == another || (is_journey(self) && is_journey(other)),
        }
    }

    /// Whether anything is left to do `now`, given the journal `since` it was made. Nothing marks
    /// a request as done, so Undo opens it again.
    pub fn is_open(self, since: &[Entry], now: &View) -> bool {
        let cubes = |view: &View, city| Colour::CLASSIC.map(|colour| view.cubes[colour][city]);
        let settles = |Entry { what, view }: &Entry| {
            let on_turn = view.turn.active == self.of;
            match (self.wish, what) {
                (Wish::Go(city), Happening::Drew(_)) => on_turn && view.city(self.of) == city,
                (Wish::Treat(city), &Happening::Treated { city: treated, .. }) if on_turn => {
                    city == treated
                }
                (Wish::Treat(city), _) => cubes(view, city) == [0; 4],
                (Wish::Meet(city, with), _) => {
                    // Passing through on one's own turn is no meeting.
                    let stays = matches!(what, Happening::Drew(_) | Happening::Shared { .. });
                    (stays || view.turn.active == with)
                        && [self.of, with].map(|seat| view.city(seat)) == [city; 2]
                }
                (Wish::Keep(card), _) => !view.holds(self.of, card),
                _ => false,
            }
        };
        let is_possible = match self.wish {
            Wish::Treat(city) => cubes(now, city) != [0; 4],
            Wish::Collect(colour) => !now.cured[colour],
            Wish::Keep(card) => now.holds(self.of, card),
            Wish::Go(_) | Wish::Meet(..) => true,
        };
        is_possible && now.turn.outcome().is_none() && !since.iter().any(settles)
    }
}
