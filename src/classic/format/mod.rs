//! The game as text: moves, scenarios and snapshots. `docs/formats.md` defines them, and their
//! types are kept apart from the rules' so that those can change freely.

mod field;
mod fieldwork;
mod notation;
mod own_map;
mod piles;
mod reader;
mod requests;
mod scenario;
mod snapshot;
mod written_turn;

pub use field::WrittenField;
pub use fieldwork::{FIELDWORK_SINCE_VERSION, WrittenFieldwork};
pub use piles::PILES_SINCE_VERSION;
pub use requests::REQUESTS_SINCE_VERSION;
pub use scenario::{LessonText, MAPS_SINCE_VERSION, Scenario, WrittenPlayer};
pub use snapshot::Snapshot;
