//! The one game that is open, as the menus and navigation see it.

use std::{any::Any, path::Path};

use bevy::prelude::Resource;

use super::{Playable, SaveMode, Session};
use crate::{
    storage::{AnyRecord, FileWriter, Kind, Summary},
    teach::{Guide, Puzzle},
};

/// It is kept while the menus are open, so that a game that could not be saved is not lost.
#[derive(Resource, Default)]
pub struct ActiveGame(Option<Box<dyn AnySession>>);

impl ActiveGame {
    pub fn open<G: Playable>(&mut self, session: Session<G>) {
        self.0 = Some(Box::new(session));
    }

    pub fn close(&mut self) {
        self.0 = None;
    }

    pub fn game(&self) -> Option<&dyn AnySession> {
        self.0.as_deref()
    }

    pub fn game_mut(&mut self) -> Option<&mut dyn AnySession> {
        self.0.as_deref_mut()
    }

    /// `None` unless it is a game of `G`.
    pub fn session<G: Playable>(&self) -> Option<&Session<G>> {
        (self.game()? as &dyn Any).downcast_ref()
    }

    pub fn session_mut<G: Playable>(&mut self) -> Option<&mut Session<G>> {
        (self.game_mut()? as &mut dyn Any).downcast_mut()
    }
}

/// A [`Session`] of any game.
pub trait AnySession: Any + Send + Sync {
    fn kind(&self) -> Kind;
    fn summary(&self) -> Summary;
    /// Where it is autosaved.
    fn file(&self) -> Option<&Path>;
    fn puzzle(&self) -> Option<&Puzzle>;
    /// With the step that it has reached.
    fn guide(&self) -> Option<(&Guide, usize)>;
    fn read_on(&mut self, step: usize);
    fn is_paused(&self) -> bool;
    fn close_menu(&mut self);
    /// No cards are turning and no dice are rolling.
    fn is_settled(&self) -> bool;
    fn is_thinking(&self) -> bool;
    fn again(&self) -> AnyRecord;
    fn branch(&self, moves: usize) -> AnyRecord;
    fn autosave(&mut self, writer: &FileWriter);
    /// The text of a save under `name`, which the game keeps from here on.
    fn save_as(&mut self, name: String) -> String;
}

impl<G: Playable> AnySession for Session<G> {
    fn kind(&self) -> Kind {
        G::KIND
    }

    fn summary(&self) -> Summary {
        Summary::of(&self.record)
    }

    fn file(&self) -> Option<&Path> {
        self.saving.file()
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        Session::puzzle(self)
    }

    fn guide(&self) -> Option<(&Guide, usize)> {
        match &self.saving.mode {
            SaveMode::Guide(guide) => Some((guide, guide.step(&self.record))),
            _ => None,
        }
    }

    fn read_on(&mut self, step: usize) {
        if let SaveMode::Guide(guide) = &mut self.saving.mode {
            guide.read = step;
        }
    }

    fn is_paused(&self) -> bool {
        self.panels.menu
    }

    fn close_menu(&mut self) {
        self.panels.menu = false;
    }

    fn is_settled(&self) -> bool {
        G::is_settled(self)
    }

    fn is_thinking(&self) -> bool {
        self.is_waiting_for_a_task()
    }

    fn again(&self) -> AnyRecord {
        G::into_any(self.record.again())
    }

    fn branch(&self, moves: usize) -> AnyRecord {
        G::into_any(self.record.branch(moves))
    }

    fn autosave(&mut self, writer: &FileWriter) {
        self.saving.autosave(&mut self.record, writer);
    }

    fn save_as(&mut self, name: String) -> String {
        self.record.notes.title = Some(name);
        self.record.to_save_after(self.saving.pending)
    }
}
