//! Stores the settings without undoing what another running copy has changed.

use std::{
    fs::{self, File},
    io,
    sync::{Arc, Mutex, PoisonError},
};

use super::{FileWriter, Home, Purpose, Settings, to_text, write_whole};

pub struct SettingsFile {
    home: Home,
    /// This copy's settings when it last read or wrote the file.
    stored: Arc<Mutex<Settings>>,
}

impl SettingsFile {
    pub fn new(home: &Home, loaded: Settings) -> Self {
        Self {
            home: home.clone(),
            stored: Arc::new(Mutex::new(loaded)),
        }
    }

    /// A file that cannot be read is left as it is, with the error `InvalidData`.
    pub fn store(&self, settings: Settings, writer: &FileWriter) {
        let (home, stored) = (self.home.clone(), self.stored.clone());
        writer.write_with(Purpose::Settings, home.settings(), move |file| {
            file.parent().map_or(Ok(()), fs::create_dir_all)?;
            let turn = File::create(file.with_extension("lock"))?;
            // Where locks are not supported, only two changes at the same instant can clash.
            turn.lock().ok();
            let theirs = Settings::load(&home).or(Err(io::ErrorKind::InvalidData))?;
            let mut stored = stored.lock().unwrap_or_else(PoisonError::into_inner);
            // With the file deleted, there is nothing of theirs to keep.
            let theirs = if file.exists() {
                theirs
            } else {
                stored.clone()
            };
            write_whole(file, to_text(&settings.clone().merged(&stored, theirs)))?;
            *stored = settings;
            Ok(())
        });
    }
}
