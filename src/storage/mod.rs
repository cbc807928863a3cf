//! Opens and stores games, and keeps the settings.

mod autosave;
mod document;
mod error;
mod games;
mod header;
mod home;
mod outline;
mod record;
mod results;
mod save;
mod save_list;
mod seating;
mod settings;
mod source;
mod writer;

pub use autosave::{Autosave, Resumed};
pub use document::{Document, play_typed};
pub use error::{Cause, Expected, FileError, MoveError, Refused};
pub use games::{AnyRecord, Kind, Lineup, Savable};
pub(crate) use games::{any_game, of_kind};
pub use home::Home;
pub use record::{Notes, Record};
pub use results::{GameResult, Results};
pub use save::to_text;
pub use save_list::{SaveEntry, SaveList, Summary};
pub use settings::{Locale, SCALES, Settings, Showing, Speed};
pub use source::ron_options;
pub use writer::{FileWriter, Purpose, Report, write_whole};

/// The format version that this release writes, and the newest that it reads.
pub const FORMAT_VERSION: u32 = 1;
/// The limits on a file. `docs/formats.md` states them.
pub const MAX_BYTES: usize = 8 * 1024 * 1024;
pub const MAX_NESTING: usize = 32;
pub const MAX_MOVES: usize = 100_000;
