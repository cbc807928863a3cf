//! Files made for use outside the game: pictures of a chain or of a finished game, and scenarios.

mod postcard;
mod raster;

pub use postcard::{Deeds, Postcard};

use super::Storage;
use crate::{
    i18n::Words,
    storage::{Purpose, write_whole},
    teach::{Picture, Sheet, Story},
};

pub enum Export {
    Picture(Box<Story>, Sheet),
    Postcard(Box<Postcard>),
    Scenario { name: String, text: String },
}

impl Export {
    pub fn write(self, storage: &Storage, words: Words) {
        match self {
            Self::Scenario { name, text } => {
                storage
                    .writer
                    .write(Purpose::Export, storage.home.new_export(&name), text)
            }
            Self::Postcard(postcard) => {
                let file = storage.home.new_export("game").with_extension("png");
                let write = move |png: &std::path::Path| write_whole(png, postcard.to_png()?);
                storage.writer.write_with(Purpose::Export, file, write)
            }
            Self::Picture(story, sheet) => {
                let kind = if sheet == Sheet::Worksheet {
                    "worksheet"
                } else {
                    "chain"
                };
                let file = storage
                    .home
                    .new_export(&format!("{kind} {}", story.setting.map.name(story.city())));
                storage.writer.write_with(
                    Purpose::Export,
                    file.with_extension("png"),
                    move |png| {
                        let picture = Picture::of(&story, sheet, words);
                        write_whole(&png.with_extension("svg"), picture.to_svg())?;
                        write_whole(png, raster::to_png(&picture, &[])?)
                    },
                );
            }
        }
    }
}
