//! The players' preferences, kept between runs.

use serde::{Deserialize, Serialize};

use super::{
    Cause, FORMAT_VERSION, FileError, FileWriter, Home, Purpose, save::to_text, source::Source,
};

/// How fast draws and infections are played back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// What every duration is multiplied by.
    pub fn stretch(self) -> f32 {
        match self {
            Self::Slow => 1.7,
            Self::Normal => 1.0,
            Self::Fast => 0.45,
            Self::Instant => 0.0,
        }
    }
}

/// Which outbreaks in a game open the chain theatre by themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Showing {
    Always,
    #[default]
    Chains,
    Never,
}

impl Showing {
    pub fn opens_for(self, outbreaks: usize) -> bool {
        match self {
            Self::Always => outbreaks > 0,
            Self::Chains => outbreaks > 1,
            Self::Never => false,
        }
    }
}

/// A language that the window speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Locale {
    #[default]
    English,
    Spanish,
    Japanese,
}

impl Locale {
    pub const ALL: [Self; 3] = [Self::English, Self::Spanish, Self::Japanese];

    /// Its folder in `assets/i18n`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::Japanese => "ja",
        }
    }

    /// The first that is spoken of a user's languages, given as tags such as "es-MX".
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        let spoken = |tag: String| {
            Self::ALL.into_iter().find(|locale| {
                tag.split(['-', '_', '.'])
                    .next()
                    .is_some_and(|language| language.eq_ignore_ascii_case(locale.tag()))
            })
        };
        tags.into_iter().find_map(spoken).unwrap_or_default()
    }
}

/// The sizes of the interface that are offered, in percent.
pub const SCALES: [u16; 6] = [75, 100, 125, 150, 175, 200];

/// A field that a file lacks takes its default, so settings can be added within a version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    pub speed: Speed,
    pub ask_at_every_window: bool,
    pub theatre: Showing,
    pub risk: bool,
    pub presenter: bool,
    /// In Rapid Response, the clock waits a moment for the next player's click.
    pub handover: bool,
    /// The titles of the lessons whose puzzles have been solved.
    pub lessons_solved: Vec<String>,
    /// `None` follows the system.
    pub language: Option<Locale>,
    /// In percent of the system's own size. `None` fits the window.
    pub scale: Option<u16>,
    pub full_screen: bool,
    pub light: bool,
    pub reduced_motion: bool,
    pub tips: bool,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: FORMAT_VERSION,
            speed: Speed::default(),
            ask_at_every_window: false,
            theatre: Showing::default(),
            risk: true,
            presenter: false,
            handover: true,
            lessons_solved: Vec::new(),
            language: None,
            scale: None,
            full_screen: false,
            light: false,
            reduced_motion: false,
            tips: true,
            volume: 60,
            muted: false,
        }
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

    pub fn store(&self, home: &Home, writer: &FileWriter) {
        writer.write(Purpose::Settings, home.settings(), to_text(self));
    }
}
