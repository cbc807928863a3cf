//! What every game shares: the `Game` contract, history, seeded chance and names.

mod chance;
mod game;
mod history;
mod names;
mod path;
mod phrase;

pub use chance::{Chance, fresh_seed};
pub use game::{Entry, Game, Secrets};
pub use history::History;
pub use names::{Lexicon, Noun, UnknownName, excerpt, fold, nearest};
pub use path::{Path, Segment};
pub use phrase::{BadMove, Phrase};
