//! What every game shares: the `Game` contract, history, seeded chance, names and reading.

mod bit_set;
mod chance;
pub mod ecs;
mod fault;
mod game;
mod history;
pub mod locale;
mod names;
mod outcome;
mod path;
mod phrase;
pub mod placement;
pub mod reading;
mod seats;
pub mod translations;

pub use bit_set::{BitSet, Indexed, SET_CAPACITY};
pub use chance::{Chance, fresh_seed};
pub use fault::{Fault, Flaw};
pub use game::{Entry, Game, Secrets, require};
pub use history::History;
pub use locale::Locale;
pub(crate) use names::named;
pub use names::{Lexicon, Noun, UnknownName, excerpt, fold, nearest};
pub use outcome::Outcome;
pub use path::{Path, Segment};
pub use phrase::{BadMove, Phrase};
pub use seats::{Seat, Seats, fill_seats};
