//! Each game's own autosave, with the one before it as a fallback.
//!
//! A running copy holds a lock beside the autosave that it writes. Another copy that opens the
//! same game finds it locked and carries on in a new file, so neither overwrites the other.

use std::{
    collections::HashSet,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    AnyRecord, Document, FileError, FileWriter, Home, Purpose, any_game, writer::write_whole,
};

pub struct Autosave {
    file: PathBuf,
    claim: Arc<Mutex<FileLock>>,
}

#[derive(Default)]
struct FileLock {
    lock: Option<File>,
    /// The last text known to be sound, which becomes the fallback at the next write.
    written: Option<String>,
}

/// A game opened from a file, and where it will be autosaved.
pub struct Resumed {
    pub game: AnyRecord,
    pub autosave: Autosave,
    /// The file was a scenario, whose moves nobody has watched yet.
    pub from_scenario: bool,
    /// What is wrong with the autosave, when the one before it was opened instead.
    pub damage: Option<FileError>,
}

pub(super) fn fallback_of(autosave: &Path) -> PathBuf {
    autosave.with_extension("previous")
}

pub(super) fn lock_of(autosave: &Path) -> PathBuf {
    autosave.with_extension("lock")
}

/// Locks `autosave` for this copy. The system releases it when the process ends, however it ends.
pub(super) fn lock(autosave: &Path) -> Result<File, TryLockError> {
    let file = File::create(lock_of(autosave)).map_err(TryLockError::Error)?;
    file.try_lock().map(|()| file)
}

impl Autosave {
    /// For a game that has none yet. Nothing is written until [`store`](Self::store).
    pub fn new(home: &Home) -> Self {
        Self {
            file: home.new_autosave(),
            claim: Arc::default(),
        }
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    /// `text` is a save.
    pub fn store(&self, text: String, writer: &FileWriter) {
        let (claim, unsaved) = (self.claim.clone(), writer.unsaved.clone());
        writer.write_with(Purpose::Autosave, self.file.clone(), move |file| {
            let mut claim = claim.lock().unwrap_or_else(PoisonError::into_inner);
            if claim.lock.is_none() {
                file.parent().map(fs::create_dir_all);
                // Where locks are not supported, no other copy can take this file over either.
                claim.lock = lock(file).ok();
            }
            unsaved.write_or_keep(file, &text)?;
            claim
                .written
                .replace(text)
                .map_or(Ok(()), |before| write_whole(&fallback_of(file), &before))
        });
    }
}

impl Home {
    /// Opens any scenario or save. Only an autosave that is sound and not in use is written to
    /// again; every other file is left as it is.
    pub fn resume(&self, file: &Path) -> Result<Resumed, FileError> {
        let folder = file
            .canonicalize()
            .ok()
            .and_then(|file| file.parent().map(Path::to_owned));
        let is_autosave = folder.is_some()
            && folder == self.autosaves().canonicalize().ok()
            && file.extension().is_some_and(|extension| extension == "ron");
        let lock = is_autosave.then(|| lock(file).ok()).flatten();
        let open = |file: &Path| {
            Document::read(file)
                .and_then(|document| Ok((!document.is_save(), document.into_game()?)))
        };
        let ((from_scenario, mut game), damage) = match open(file) {
            Ok(opened) => (opened, None),
            Err(damage) => match is_autosave.then(|| open(&fallback_of(file))) {
                Some(Ok(before)) => (before, Some(damage)),
                _ => return Err(damage),
            },
        };
        let sound = damage.is_none()
            && !from_scenario
            && !any_game!(&game, record => record.notes.history_lost);
        let autosave = match lock.filter(|_| sound) {
            Some(lock) => {
                remove_drafts(&[file]);
                let claim = FileLock {
                    lock: Some(lock),
                    written: Some(any_game!(&mut game, record => record.to_save())),
                };
                Autosave {
                    file: file.into(),
                    claim: Arc::new(Mutex::new(claim)),
                }
            }
            None => Autosave::new(self),
        };
        Ok(Resumed {
            game,
            autosave,
            from_scenario,
            damage,
        })
    }
}

/// Removes the half-written drafts that a killed copy left beside `autosaves`, which no other copy
/// is writing. A draft is named `.STEM.EXTENSION.TAG`.
pub(super) fn remove_drafts(autosaves: &[&Path]) {
    let Some(folder) = autosaves.first().and_then(|file| file.parent()) else {
        return;
    };
    let stems: HashSet<_> = autosaves
        .iter()
        .filter_map(|file| file.file_stem()?.to_str())
        .collect();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let stem = name
            .to_str()
            .and_then(|name| name.strip_prefix('.')?.rsplitn(3, '.').nth(2));
        if stem.is_some_and(|stem| stems.contains(stem)) {
            fs::remove_file(entry.path()).ok();
        }
    }
}
