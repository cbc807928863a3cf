//! The list of stored games. There may be thousands, so it is read a part at a time, newest first,
//! and a file that has not changed is not read again.

use std::{
    cmp::Reverse,
    collections::HashMap,
    fs::{self, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use jiff::Timestamp;

use super::{
    Document, FileError, Home, Summary, any_game,
    autosave::{fallback_of, lock, lock_of, remove_drafts},
    home::files_in,
    of_kind,
};
use crate::engine::Game;

#[derive(Clone, Debug)]
pub struct SaveEntry {
    pub file: PathBuf,
    pub is_autosave: bool,
    pub saved: Timestamp,
    /// Of a damaged autosave, the one before it. `None` when nothing can be read.
    pub summary: Option<Summary>,
    pub damage: Option<FileError>,
    stamp: Stamp,
}

/// When a file was last changed, and its length.
type Stamp = Option<(SystemTime, u64)>;

#[derive(Clone, Debug, Default)]
pub struct SaveList {
    /// The latest first.
    pub games: Vec<Arc<SaveEntry>>,
    /// How many more files there are.
    pub unread: usize,
}

impl SaveList {
    /// The game that Continue opens: the latest autosave that is not known to be finished.
    pub fn unfinished(&self) -> Option<&SaveEntry> {
        let open = |game: &&SaveEntry| {
            game.summary
                .as_ref()
                .is_none_or(|summary| summary.outcome.is_none())
        };
        let games = self.games.iter().map(Arc::as_ref);
        games.filter(|game| game.is_autosave).find(open)
    }
}

impl Home {
    pub fn list(&self) -> SaveList {
        self.list_more(&SaveList::default(), usize::MAX)
    }

    /// Keeps what still holds of `known`, and reads up to `most` other files.
    pub fn list_more(&self, known: &SaveList, most: usize) -> SaveList {
        let known: HashMap<_, _> = known.games.iter().map(|game| (&game.file, game)).collect();
        let (mut games, mut others) = (Vec::new(), Vec::new());
        for (folder, is_autosave) in [(self.autosaves(), true), (self.saves(), false)] {
            for file in files_in(&folder) {
                let facts = file.metadata().ok();
                let stamp = facts.and_then(|facts| Some((facts.modified().ok()?, facts.len())));
                match known.get(&file).filter(|game| game.stamp == stamp) {
                    Some(&game) => games.push(game.clone()),
                    None => others.push((stamp, file, is_autosave)),
                }
            }
        }
        others.sort_by(|a, b| b.cmp(a));
        let unread = others.len().saturating_sub(most);
        let read = |(stamp, file, is_autosave)| Arc::new(SaveEntry::read(file, is_autosave, stamp));
        games.extend(others.into_iter().take(most).map(read));
        games.sort_by(|a, b| (Reverse(a.saved), &a.file).cmp(&(Reverse(b.saved), &b.file)));
        SaveList { games, unread }
    }
}

impl SaveEntry {
    fn read(file: PathBuf, is_autosave: bool, stamp: Stamp) -> Self {
        let (saved, summary, damage) = match summarise(&file) {
            Ok((saved, summary)) => (saved, Some(summary), None),
            Err(damage) => {
                let before = summarise(&fallback_of(&file)).ok();
                (None, before.map(|(_, summary)| summary), Some(damage))
            }
        };
        let changed = stamp.and_then(|(time, _)| time.try_into().ok());
        Self {
            file,
            is_autosave,
            saved: saved.or(changed).unwrap_or_default(),
            summary,
            damage,
            stamp,
        }
    }

    fn delete(&self) -> io::Result<()> {
        if !self.is_autosave {
            return fs::remove_file(&self.file);
        }
        let held = lock(&self.file);
        if matches!(held, Err(TryLockError::WouldBlock)) {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
        fs::remove_file(&self.file)?;
        drop(held);
        for leftover in [fallback_of(&self.file), lock_of(&self.file)] {
            fs::remove_file(leftover).ok();
        }
        Ok(())
    }
}

/// Deletes each game that no running copy is playing. The error is of the last that could not be.
pub fn delete_games(games: &[Arc<SaveEntry>]) -> io::Result<()> {
    let (mut deleted, mut result) = (Vec::new(), Ok(()));
    for game in games {
        match game.delete() {
            Ok(()) => deleted.extend(game.is_autosave.then_some(game.file.as_path())),
            Err(error) => result = Err(error),
        }
    }
    remove_drafts(&deleted);
    result
}

fn summarise(file: &Path) -> Result<(Option<Timestamp>, Summary), FileError> {
    let document = Document::read(file)?;
    if !document.is_save() {
        // A scenario that somebody has put among the saves.
        let summary = any_game!(document.into_game()?, record => Summary::of(&record));
        return Ok((None, summary));
    }
    of_kind!(document.kind(), G => {
        let (save, reached) = document.read_save::<G>()?;
        Ok((Some(save.saved), Summary::new::<G>(save.notes(), &reached, &G::start(&reached).view())))
    })
}
