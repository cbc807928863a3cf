//! Opens and stores games, and keeps the settings.

mod autosave;
mod document;
mod error;
mod games;
mod home;
mod outline;
mod record;
mod results;
mod save;
mod scribe;
mod seating;
mod settings;
mod shelf;
mod source;

pub use autosave::{Autosave, Resumed};
pub use document::{Document, play_typed};
pub use error::{Cause, Expected, FileError, MoveError, Refused};
pub use games::{Company, Kept, Kind, Played};
pub(crate) use games::{any_game, of_kind};
pub use home::Home;
pub use record::{Notes, Record};
pub use results::{Finish, Results};
pub use save::to_text;
pub use scribe::{Report, Scribe, Subject, write_whole};
pub use settings::{Locale, SCALES, Settings, Showing, Speed};
pub use shelf::{Listing, Shelved, Summary};
pub use source::ron_options;

/// The format version that this release writes, and the newest that it reads.
pub const FORMAT_VERSION: u32 = 1;
/// The limits on a file. `docs/formats.md` states them.
pub const MOST_BYTES: usize = 8 * 1024 * 1024;
pub const MOST_NESTING: usize = 32;
pub const MOST_MOVES: usize = 100_000;
