//! The players' preferences, kept between runs.

use serde::{Deserialize, Serialize};

use super::{Cause, FORMAT_VERSION, FileError, Home, Scribe, Subject, save::to_text, source::Source};

/// How fast draws and infections are played back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

/// A field that a file lacks takes its default, so settings can be added within a version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    pub speed: Speed,
    pub ask_at_every_window: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { version: FORMAT_VERSION, speed: Speed::default(), ask_at_every_window: false }
    }
}

impl Settings {
    /// The stored settings, or the defaults if there are none yet.
    pub fn load(home: &Home) -> Result<Self, FileError> {
        match Source::read(&home.settings()) {
            Err(error) if *error.cause == Cause::Missing => Ok(Self::default()),
            source => source?.parse(),
        }
    }

    pub fn store(&self, home: &Home, scribe: &Scribe) {
        scribe.write(Subject::Settings, home.settings(), to_text(self));
    }
}
