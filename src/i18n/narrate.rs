//! The log of a game of any kind.

use super::{Line, Narrator, Words};
use crate::{classic::Classic, engine::Entry, express::Express, rapid::Rapid, storage::Savable};

pub trait Narrate: Savable {
    /// An entry of a game that began at `start`, with every card named. `None` if it is only a
    /// matter of pacing.
    fn line(
        words: Words,
        start: &Self::Position,
        entry: &Entry<Self::Happening, Self::View>,
    ) -> Option<Line>;
}

impl Narrate for Classic {
    fn line(words: Words, start: &Self::Position, entry: &crate::classic::Entry) -> Option<Line> {
        Narrator {
            words,
            names: &words.player_names(start.players()),
            private_hands: false,
        }
        .line(entry)
    }
}

impl Narrate for Express {
    fn line(words: Words, _: &Self::Position, entry: &crate::express::Entry) -> Option<Line> {
        words.on(entry.view.board.map).express_line(entry)
    }
}

impl Narrate for Rapid {
    fn line(words: Words, start: &Self::Position, entry: &crate::rapid::Entry) -> Option<Line> {
        words.rapid_line(
            &words.seat_names(start.names().iter())[entry.view.turn.active.index()],
            entry,
        )
    }
}
