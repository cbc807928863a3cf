//! Files made for use outside the game: pictures, handouts, numbers and scenarios.

mod pdf;
mod postcard;
mod raster;

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

pub use postcard::{Deeds, Postcard};

use super::Storage;
use crate::{
    i18n::Words,
    storage::{Purpose, write_whole},
    teach::{Chart, Handout, Paper, Picture, Sheet, Spreadsheet, Story},
};

pub enum Export {
    Slide(Box<Story>),
    Charts {
        title: String,
        notes: String,
        charts: Vec<Chart>,
    },
    Postcard(Box<Postcard>),
    Handout(Box<Handout>),
    Numbers(Spreadsheet),
    Scenario {
        name: &'static str,
        text: String,
    },
}

impl Export {
    /// What its file is named after.
    pub fn title(&self) -> String {
        match self {
            Self::Slide(story) => format!("chain {}", story.setting.map.name(story.city())),
            Self::Charts { .. } => "chart".into(),
            Self::Postcard(_) => "game".into(),
            Self::Handout(handout) => handout.title.clone(),
            Self::Numbers(_) => "numbers".into(),
            Self::Scenario { name, .. } => name.to_string(),
        }
    }

    /// Those that it can be saved as, the usual one first.
    pub fn extensions(&self) -> &'static [&'static str] {
        match self {
            Self::Slide(_) | Self::Charts { .. } => &["png", "svg"],
            Self::Postcard(_) => &["png"],
            Self::Handout(_) => &["pdf"],
            Self::Numbers(_) => &["csv"],
            Self::Scenario { .. } => &["ron"],
        }
    }

    /// `file`, with an extension added if it has none of those.
    pub fn file_for(&self, file: &Path) -> PathBuf {
        match self
            .extensions()
            .iter()
            .any(|known| has_extension(file, known))
        {
            true => file.into(),
            false => file.with_added_extension(self.extensions()[0]),
        }
    }

    /// A dialog has asked before `chosen` is replaced. Nobody has for any other file.
    pub fn write(self: Arc<Self>, chosen: PathBuf, storage: &Storage, words: Words) {
        let paper = if storage.settings.letter_paper {
            Paper::Letter
        } else {
            Paper::A4
        };
        storage
            .writer
            .write_with(Purpose::Export, self.file_for(&chosen), move |file| {
                if file != chosen && file.exists() {
                    return Err(io::ErrorKind::AlreadyExists.into());
                }
                write_whole(
                    file,
                    self.contents(has_extension(file, "svg"), paper, words)?,
                )
            });
    }

    fn contents(&self, as_svg: bool, paper: Paper, words: Words) -> io::Result<Vec<u8>> {
        let drawn = |picture: Picture| match as_svg {
            true => Ok(picture.to_svg().into()),
            false => raster::to_png(&picture, &[]),
        };
        match self {
            Self::Slide(story) => drawn(Picture::of(story, Sheet::Answered, words)),
            Self::Charts {
                title,
                notes,
                charts,
            } => drawn(Picture::of_charts(title, notes, charts, words)),
            Self::Postcard(postcard) => postcard.to_png(),
            Self::Handout(handout) => pdf::to_pdf(&handout.title, &handout.pages(paper, words)),
            // Without the byte-order mark, Excel takes UTF-8 for something else.
            Self::Numbers(sheet) => Ok(format!("\u{feff}{}", sheet.to_csv()).into()),
            Self::Scenario { text, .. } => Ok(text.clone().into()),
        }
    }
}

fn has_extension(file: &Path, wanted: &str) -> bool {
    file.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(wanted))
}
