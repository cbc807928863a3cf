//! The players' preferences, kept between runs.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Cause, FIRST_VERSION, FileError, Home, source::Source};
use crate::engine::Locale;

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

/// How fast the computer plays its seats in Rapid Response.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CrewPace {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl CrewPace {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    /// From one click to the next.
    pub fn seconds(self) -> f32 {
        match self {
            Self::Slow => 3.5,
            Self::Normal => 2.0,
            Self::Fast => 1.0,
        }
    }

    fn is_normal(&self) -> bool {
        *self == Self::Normal
    }
}

/// The sizes of the interface that are offered, in percent.
pub const SCALES: [u16; 6] = [75, 100, 125, 150, 175, 200];

const USUAL_MUSIC: u8 = 35;
/// Also the order of lessons, the paper, the puzzles solved and the crew's pace.
const MUSIC_SINCE_VERSION: u32 = 2;

fn is_the_usual_music(percent: &u8) -> bool {
    *percent == USUAL_MUSIC
}

/// A field that a file lacks takes its default.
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
    #[serde(skip_serializing_if = "CrewPace::is_normal")]
    pub crew_pace: CrewPace,
    /// The titles of the lessons whose puzzles have been solved.
    pub lessons_solved: Vec<String>,
    /// The numbers of the built-in puzzles that have been solved with no hint.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub puzzles_solved: BTreeSet<u8>,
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
    /// The music's own volume, in percent.
    #[serde(skip_serializing_if = "is_the_usual_music")]
    pub music: u8,
    pub muted: bool,
    /// The lessons' file names, in a class's order. Any other lesson comes after them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lesson_order: Vec<String>,
    /// Handouts are on US Letter paper, not A4.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub letter_paper: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: FIRST_VERSION,
            speed: Speed::default(),
            ask_at_every_window: false,
            theatre: Showing::default(),
            risk: false,
            presenter: false,
            handover: true,
            crew_pace: CrewPace::default(),
            lessons_solved: Vec::new(),
            puzzles_solved: BTreeSet::new(),
            language: None,
            scale: None,
            full_screen: false,
            light: false,
            reduced_motion: false,
            tips: true,
            volume: 60,
            music: USUAL_MUSIC,
            muted: false,
            lesson_order: Vec::new(),
            letter_paper: false,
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

    /// These, with whatever another copy has changed since `common` and this one has not.
    pub(super) fn merged(mut self, common: &Self, theirs: Self) -> Self {
        macro_rules! merge {
            ($($field:ident),*) => {
                let Self { version: _, lessons_solved, puzzles_solved, $($field),* } = theirs;
                self.puzzles_solved.extend(puzzles_solved);
                $(if self.$field == common.$field {
                    self.$field = $field;
                })*
                for title in lessons_solved {
                    if !self.lessons_solved.contains(&title) {
                        self.lessons_solved.push(title);
                    }
                }
            };
        }
        merge!(
            speed,
            ask_at_every_window,
            theatre,
            risk,
            presenter,
            handover,
            crew_pace,
            language,
            scale,
            full_screen,
            light,
            reduced_motion,
            tips,
            volume,
            music,
            muted,
            lesson_order,
            letter_paper
        );
        let fits_the_first = is_the_usual_music(&self.music)
            && self.lesson_order.is_empty()
            && self.crew_pace.is_normal()
            && !self.letter_paper
            && self.puzzles_solved.is_empty();
        self.version = if fits_the_first {
            FIRST_VERSION
        } else {
            MUSIC_SINCE_VERSION
        };
        self
    }
}
