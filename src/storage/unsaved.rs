//! Games whose autosave failed, kept in memory until they can be written somewhere.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{AnyRecord, Document, write_whole};

/// Each one's save, by the file that it was meant for. Clones share them.
#[derive(Clone, Default)]
pub struct Unsaved(Arc<Mutex<BTreeMap<PathBuf, String>>>);

impl Unsaved {
    fn saves(&self) -> MutexGuard<'_, BTreeMap<PathBuf, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn count(&self) -> usize {
        self.saves().len()
    }

    pub(super) fn write_or_keep(&self, file: &Path, save: &str) -> io::Result<()> {
        write_whole(file, save)
            .inspect(|()| self.forget(file))
            .inspect_err(|_| drop(self.saves().insert(file.into(), save.into())))
    }

    pub fn forget(&self, file: &Path) {
        self.saves().remove(file);
    }

    /// The game that `file` would hold if it were up to date.
    pub fn game(&self, file: &Path) -> Option<AnyRecord> {
        let document = Document::parse(file, self.saves().get(file)?.as_bytes());
        document.and_then(Document::into_game).ok()
    }

    /// Writes each where it was meant to go, or else under the same name in `folder`. The error
    /// comes with the folder that refused.
    pub fn write(&self, folder: Option<&Path>) -> Result<(), (PathBuf, io::Error)> {
        let mut saves = self.saves();
        while let Some(entry) = saves.first_entry() {
            let meant = entry.key();
            let folder = folder.or(meant.parent()).unwrap_or(meant);
            write_whole(
                &folder.join(meant.file_name().unwrap_or_default()),
                entry.get(),
            )
            .map_err(|error| (folder.into(), error))?;
            entry.remove();
        }
        Ok(())
    }
}
