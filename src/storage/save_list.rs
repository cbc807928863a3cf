//! The list of stored games.

use std::{
    cmp::Reverse,
    fs::{self, TryLockError},
    io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::{
    Document, FileError, Home, Lineup, Notes, Record, Savable,
    autosave::{fallback_of, lock, lock_of, remove_drafts},
    of_kind,
};
use crate::engine::{Game, Outcome};

/// What the list shows of a game.
#[derive(Clone, Debug)]
pub struct Summary {
    pub notes: Notes,
    pub lineup: Lineup,
    pub turn: u16,
    pub outcome: Option<Outcome>,
}

impl Summary {
    pub fn of<G: Savable>(Record { notes, history, .. }: &Record<G>) -> Self {
        Self {
            notes: notes.clone(),
            lineup: G::lineup(history.start()),
            turn: history.turn(),
            outcome: history.outcome(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct SaveEntry {
    pub file: PathBuf,
    pub is_autosave: bool,
    pub saved: Timestamp,
    /// Of a damaged autosave, the one before it. `None` when nothing can be read.
    pub summary: Option<Summary>,
    pub damage: Option<FileError>,
}

/// Every stored game, the latest first.
#[derive(Clone, Debug, Default)]
pub struct SaveList(pub Vec<SaveEntry>);

impl SaveList {
    /// The game that Continue opens: the latest autosave that is not known to be finished.
    pub fn unfinished(&self) -> Option<&SaveEntry> {
        let open = |game: &&SaveEntry| {
            game.summary
                .as_ref()
                .is_none_or(|summary| summary.outcome.is_none())
        };
        self.0.iter().filter(|game| game.is_autosave).find(open)
    }
}

impl Home {
    pub fn list(&self) -> SaveList {
        let mut games = Vec::new();
        for (folder, is_autosave) in [(self.autosaves(), true), (self.saves(), false)] {
            let files = fs::read_dir(folder)
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.path());
            let saves =
                files.filter(|file| file.extension().is_some_and(|extension| extension == "ron"));
            games.extend(saves.map(|file| SaveEntry::read(file, is_autosave)));
        }
        games.sort_by(|a, b| (Reverse(a.saved), &a.file).cmp(&(Reverse(b.saved), &b.file)));
        SaveList(games)
    }
}

impl SaveEntry {
    fn read(file: PathBuf, is_autosave: bool) -> Self {
        let (saved, summary, damage) = match summarise(&file) {
            Ok((saved, summary)) => (saved, Some(summary), None),
            Err(damage) => {
                let changed = file.metadata().and_then(|facts| facts.modified()).ok();
                let changed = changed
                    .and_then(|time| time.try_into().ok())
                    .unwrap_or_default();
                (
                    changed,
                    summarise(&fallback_of(&file))
                        .ok()
                        .map(|(_, summary)| summary),
                    Some(damage),
                )
            }
        };
        Self {
            file,
            is_autosave,
            saved,
            summary,
            damage,
        }
    }

    /// Deletes the game, unless a running copy is playing it.
    pub fn delete(&self) -> io::Result<()> {
        if !self.is_autosave {
            return fs::remove_file(&self.file);
        }
        let held = lock(&self.file);
        if matches!(held, Err(TryLockError::WouldBlock)) {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
        fs::remove_file(&self.file)?;
        remove_drafts(&self.file);
        drop(held);
        for leftover in [fallback_of(&self.file), lock_of(&self.file)] {
            fs::remove_file(leftover).ok();
        }
        Ok(())
    }
}

fn summarise(file: &Path) -> Result<(Timestamp, Summary), FileError> {
    let document = Document::read(file)?;
    of_kind!(document.kind(), G => {
        let (save, reached) = document.read_save::<G>()?;
        let (turn, outcome) = G::standing(&G::start(&reached).view());
        Ok((save.saved, Summary { notes: save.notes(), lineup: G::lineup(&reached), turn, outcome }))
    })
}
