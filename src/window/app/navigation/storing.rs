//! Saving a game under a name, deleting games, and saving before quitting.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::AppExit;

use super::CommandRunner;
use crate::{
    i18n::say,
    storage::{Purpose, SaveEntry, delete_games, write_whole},
    window::shell::Sheet,
};

impl CommandRunner<'_, '_> {
    /// Once this is on disk, quitting loses nothing of the game, even if its autosave fails.
    pub(super) fn save_as(&mut self, name: String) {
        let Some(present) = self.active.game_mut() else {
            return;
        };
        let writer = &self.storage.writer;
        let file = self.storage.home.new_save(&name);
        let save = present.save_as(name);
        present.autosave(writer);
        let (unsaved, autosave) = (writer.unsaved.clone(), present.file().map(Path::to_owned));
        writer.write_with(Purpose::Named, file, move |file| {
            write_whole(file, save)?;
            autosave.inspect(|autosave| unsaved.forget(autosave));
            Ok(())
        });
    }

    /// The present game's autosave. One that was opened from elsewhere has none until it changes.
    pub(super) fn keep_on_disk(&mut self) -> Option<PathBuf> {
        let present = self.active.game_mut()?;
        let file = present.file()?.to_owned();
        if !file.exists() {
            present.autosave(&self.storage.writer);
        }
        Some(file)
    }

    pub(super) fn delete(&mut self, games: Vec<Arc<SaveEntry>>) {
        let Some(first) = games.first().map(|game| game.file.clone()) else {
            return;
        };
        if games.iter().any(|game| self.is_in_play(&game.file)) {
            // The session holds the file's lock, so it must be gone first.
            self.active.close();
        }
        self.listing.remove(&games);
        let writer = &self.storage.writer;
        let unsaved = writer.unsaved.clone();
        writer.write_with(Purpose::Deletion, first, move |_| {
            games.iter().for_each(|game| unsaved.forget(&game.file));
            delete_games(&games)
        });
        self.listing.refresh(&self.storage);
    }

    pub(super) fn save_and_quit(&mut self, folder: Option<&Path>) {
        self.storage.writer.finish();
        let Err((refusing, error)) = self.storage.writer.unsaved.write(folder) else {
            self.commands.write_message(AppExit::Success);
            return;
        };
        if self.sheet.0.replace(Sheet::Unsaved) == Some(Sheet::Unsaved) {
            let failure = self.words.cannot_write(&refusing, &error);
            self.alerts
                .raise(say!(self.words, "alert-not-saved"), failure);
        }
    }
}
