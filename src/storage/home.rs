//! The folders in which games and settings are kept.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use jiff::Zoned;

use crate::engine::fold;

/// The longest part of a file name that is taken from what a player typed.
const LONGEST_STEM: usize = 40;

#[derive(Clone, Debug)]
pub struct Home {
    data: PathBuf,
    config: PathBuf,
}

impl Home {
    /// `CORDON_HOME` if it is set, and otherwise the system's usual folders.
    pub fn of_user() -> Self {
        match (
            env::var_os("CORDON_HOME").filter(|home| !home.is_empty()),
            choose_native_strategy(),
        ) {
            (Some(home), _) => Self::at(home),
            (None, Ok(usual)) => Self {
                data: usual.data_dir().join("cordon"),
                config: usual.config_dir().join("cordon"),
            },
            (None, Err(_)) => Self::at(".cordon"),
        }
    }

    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self {
            data: folder.clone(),
            config: folder,
        }
    }

    /// Where all but the settings are.
    pub fn data(&self) -> &Path {
        &self.data
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    pub fn autosaves(&self) -> PathBuf {
        self.data.join("autosaves")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn results(&self) -> PathBuf {
        self.data.join("results")
    }

    /// A new file for a save that a player named.
    pub fn new_save(&self, name: &str) -> PathBuf {
        self.saves().join(unique_name(name))
    }

    /// Where "Save as" starts.
    pub fn exports(&self) -> PathBuf {
        self.data.join("exports")
    }

    /// The teacher's own.
    pub fn lessons(&self) -> PathBuf {
        self.data.join("lessons")
    }

    pub fn lesson_files(&self) -> Vec<PathBuf> {
        let mut files: Vec<_> = files_in(&self.lessons()).collect();
        files.sort();
        files
    }

    pub fn new_lesson(&self, title: &str) -> PathBuf {
        self.lessons().join(unique_name(title))
    }

    /// The report of a crash that nobody has been told of yet.
    pub fn unseen_crash(&self) -> PathBuf {
        self.data.join("crashes").join("latest.txt")
    }

    /// Where it is kept once they have.
    pub fn new_crash(&self) -> PathBuf {
        self.unseen_crash()
            .with_file_name(unique_name("crash"))
            .with_extension("txt")
    }

    pub(super) fn new_autosave(&self) -> PathBuf {
        self.autosaves().join(unique_name("game"))
    }
}

/// The `.ron` files of a folder, which may not exist.
pub(super) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .map(|entry| entry.path())
        .filter(|file| file.extension().is_some_and(|extension| extension == "ron"))
}

/// The letters and digits of `name`, which are safe in a file's name on any system.
fn stem(name: &str) -> String {
    let words = name
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join("-").to_lowercase();
    let stem: String = stem.chars().take(LONGEST_STEM).collect();
    if stem.is_empty() { "game".into() } else { stem }
}

/// A name made from `title` that no file in `folder` has.
pub fn free_name(folder: &Path, title: &str, extension: &str) -> String {
    // The prefix also keeps clear of the names that Windows reserves.
    let stem = format!("cordon-{}", stem(title));
    let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
    let mut names = [format!("{stem}.{extension}")].into_iter().chain(numbered);
    names
        .find(|name| !folder.join(name).exists())
        .unwrap_or_default()
}

/// Only the letters and digits of `name` reach the path, and the rest keeps it apart from every
/// other file.
fn unique_name(name: &str) -> String {
    let words: Vec<_> = name
        .split(|letter: char| !letter.is_alphanumeric())
        .map(fold)
        .collect();
    let stem = stem(&words.join(" "));
    let now = Zoned::now();
    format!(
        "{stem}-{}-{:08x}.ron",
        now.strftime("%Y%m%d-%H%M%S"),
        rand::random::<u32>()
    )
}
