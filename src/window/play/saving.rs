//! How the game on screen is saved, and how its result gets into the record.

use std::path::Path;

use super::{Playable, Session};
use crate::{
    i18n::say,
    storage::{Autosave, FileWriter, GameResult, Record},
    teach::{Guide, Puzzle},
    window::shell::Storage,
};

/// A game is autosaved. A puzzle is not, and is judged after one turn.
/// Nor is a guided game, which takes only the moves that it asks for.
pub enum SaveMode {
    Autosave(Autosave),
    Puzzle(Puzzle),
    Guide(Guide),
}

pub struct Saving<G: Playable> {
    pub(super) mode: SaveMode,
    pub unsaved: bool,
    /// A move to save that is not in the history: a running clock's reading.
    pub pending: Option<G::Move>,
    /// It has been unfinished on screen, so its end counts as a result.
    live: bool,
}

impl<G: Playable> Saving<G> {
    pub(super) fn new(record: &Record<G>, mode: SaveMode) -> Self {
        Self {
            mode,
            unsaved: false,
            pending: None,
            live: record.history.outcome().is_none(),
        }
    }

    pub(super) fn file(&self) -> Option<&Path> {
        match &self.mode {
            SaveMode::Autosave(autosave) => Some(autosave.file()),
            _ => None,
        }
    }

    pub(super) fn autosave(&mut self, record: &mut Record<G>, writer: &FileWriter) {
        if let SaveMode::Autosave(autosave) = &self.mode {
            autosave.store(record.to_save_after(self.pending), writer);
        }
        self.unsaved = false;
    }

    pub(super) fn save_if_changed(&mut self, record: &mut Record<G>, storage: &Storage) {
        if !self.unsaved {
            return;
        }
        self.autosave(record, &storage.writer);
        let was_live = std::mem::replace(&mut self.live, record.history.outcome().is_none());
        if let Some(file) = self.file().filter(|_| was_live && !self.live) {
            let whole = Record {
                notes: record.notes.clone(),
                ..record.branch(usize::MAX)
            };
            if let Some(result) = GameResult::of(&G::into_any(whole)) {
                result.store(file, &storage.home, &storage.writer);
            }
        }
    }
}

impl<G: Playable> Session<G> {
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.saving.mode {
            SaveMode::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    /// A hint is being shown, which the record keeps apart from a game without one.
    pub fn note_a_hint(&mut self) {
        self.saving.unsaved |= self.record.note_a_hint();
    }

    pub fn is_guided(&self) -> bool {
        matches!(self.saving.mode, SaveMode::Guide(_))
    }

    /// `Err` is a notice for the players.
    pub fn check_the_guide(&self, moves: &[G::Move]) -> Result<(), String> {
        match &self.saving.mode {
            SaveMode::Guide(guide) if !guide.expects(&self.record, moves) => {
                Err(say!(self.words, "guide-strayed"))
            }
            _ => Ok(()),
        }
    }
}
