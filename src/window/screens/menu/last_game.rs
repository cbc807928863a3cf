//! The game that was played last, whose group a new game starts from.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    storage::{Document, Record},
    window::{
        play::{ActiveGame, Playable},
        shell::Listing,
    },
};

#[derive(SystemParam)]
pub struct LastGame<'w, 's> {
    active: Res<'w, ActiveGame>,
    listing: Res<'w, Listing>,
    /// The file of the one that was looked at last.
    seen: Local<'s, Option<PathBuf>>,
}

impl LastGame<'_, '_> {
    /// Calls `look` once for each such game, so that what people then type stays.
    pub fn if_new<G: Playable>(&mut self, look: impl FnOnce(&Record<G>)) {
        let open = self.active.game().and_then(|game| game.file());
        let open = open.zip(self.active.session::<G>());
        let mut stored = self.listing.list().games.iter();
        let stored = stored.find(|game| {
            game.summary
                .iter()
                .any(|game| game.lineup.kind() == G::KIND)
        });
        let file = open
            .map(|(file, _)| file)
            .or(stored.map(|game| &*game.file));
        let Some(file) = file.filter(|&file| self.seen.as_deref() != Some(file)) else {
            return;
        };
        *self.seen = Some(file.to_owned());
        match open {
            Some((_, session)) => look(&session.record),
            // Saved games says why a file cannot be read.
            None => {
                _ = Document::read(file)
                    .and_then(Document::into_record)
                    .map(|record| look(&record))
            }
        }
    }
}
