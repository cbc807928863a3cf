//! What the three games' screens share: saving, the history, the log, the menu and the end.

pub mod debrief;
pub mod ending;
pub mod gauges;
pub mod guide;
mod keeper;
pub mod log;
pub mod odds;
pub mod pause;
mod sitting;
pub mod timeline;

pub use keeper::{InPlay, Keep, Keeper, Opening, SaveMode};
pub use sitting::{Glance, Sitting};
