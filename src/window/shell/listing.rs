//! The list of stored games, which fills in the background so that no menu waits for it.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Storage, Task};
use crate::{
    storage::{SaveEntry, SaveList},
    window::ui::{Frame, Pace},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_systems(PreUpdate, read_on.before(Frame::Navigate));
}

/// Files in the first round, which is enough for a screen. Each later one reads four times as many.
const FIRST_ROUND: usize = 16;

#[derive(Resource, Default)]
pub struct Listing {
    list: SaveList,
    /// Counts the changes to the list.
    revision: u64,
    round: Option<Round>,
}

struct Round {
    size: usize,
    task: Task<SaveList>,
}

impl Listing {
    pub fn list(&self) -> &SaveList {
        &self.list
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The list may lack games that are on disk.
    pub fn is_reading(&self) -> bool {
        self.round.is_some()
    }

    /// Another thread is at work on it.
    pub fn is_waiting(&self) -> bool {
        self.round
            .as_ref()
            .is_some_and(|round| round.task.answer().is_none())
    }

    /// Looks again, once what is being written has been.
    pub fn refresh(&mut self, storage: &Storage) {
        self.start_round(storage, FIRST_ROUND);
    }

    /// Takes out games that are about to be deleted.
    pub fn remove(&mut self, gone: &[Arc<SaveEntry>]) {
        let gone: std::collections::HashSet<_> = gone.iter().map(|game| &game.file).collect();
        self.list.games.retain(|game| !gone.contains(&game.file));
        self.revision += 1;
    }

    fn start_round(&mut self, storage: &Storage, size: usize) {
        let (home, known) = (storage.home.clone(), self.list.clone());
        let wait_for_the_writer = storage.writer.when_finished();
        let task = Task::start(storage, move |_| {
            wait_for_the_writer();
            home.list_more(&known, size)
        });
        self.round = Some(Round { size, task });
    }
}

fn read_on(mut listing: ResMut<Listing>, storage: Res<Storage>, mut pace: ResMut<Pace>) {
    if listing.is_waiting() {
        return;
    }
    let Some(Round { size, task }) = listing.round.take() else {
        return;
    };
    listing.list = task.answer().cloned().unwrap_or_default();
    listing.revision += 1;
    if listing.list.unread > 0 {
        listing.start_round(&storage, size.saturating_mul(4));
    }
    pace.keep_drawing();
}
