//! The game on screen, as saving and the menus see it.

use std::{path::Path, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    library::{Autosave, Kept, Played, Record, Scribe, Summary},
    teach::Lesson,
    window::{classic, express, rapid},
};

/// Where the screen starts in a game that already has a past.
#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    FromTheStart,
    AsItStands,
    /// As it stands, having just left another game.
    Branched,
}

/// A game is autosaved. A lesson's puzzle is not, and is judged after one turn.
pub enum Keeping {
    Autosave(Autosave),
    Puzzle(Arc<Lesson>),
}

pub struct Keeper<G: Kept> {
    pub record: Record<G>,
    keeping: Keeping,
    pub unsaved: bool,
    /// A move to save that is not in the history: a running clock's reading.
    pub pending: Option<G::Move>,
    /// The menu is open.
    pub paused: bool,
}

impl<G: Kept> Keeper<G> {
    pub fn new(record: Record<G>, keeping: Keeping) -> Self {
        Self { record, keeping, unsaved: false, pending: None, paused: false }
    }

    pub fn save_if_changed(&mut self, scribe: &Scribe) {
        if self.unsaved {
            self.autosave(scribe);
        }
    }
}

/// A [`Keeper`] of any game.
pub trait Keep {
    /// Where it is autosaved.
    fn file(&self) -> Option<&Path>;
    fn puzzle(&self) -> Option<&Arc<Lesson>>;
    fn summary(&self) -> Summary;
    fn again(&self) -> Played;
    fn branch(&self, moves: usize) -> Played;
    fn autosave(&mut self, scribe: &Scribe);
    /// The text of a save under `name`, which the game keeps from here on.
    fn save_as(&mut self, name: String) -> String;
    fn close_menu(&mut self);
}

impl<G: Kept> Keep for Keeper<G> {
    fn file(&self) -> Option<&Path> {
        if let Keeping::Autosave(autosave) = &self.keeping { Some(autosave.file()) } else { None }
    }

    fn puzzle(&self) -> Option<&Arc<Lesson>> {
        if let Keeping::Puzzle(lesson) = &self.keeping { Some(lesson) } else { None }
    }

    fn summary(&self) -> Summary {
        Summary::of(&self.record)
    }

    fn again(&self) -> Played {
        G::played(self.record.again())
    }

    fn branch(&self, moves: usize) -> Played {
        G::played(self.record.branch(moves))
    }

    fn autosave(&mut self, scribe: &Scribe) {
        if let Keeping::Autosave(autosave) = &self.keeping {
            autosave.store(self.record.to_save_after(self.pending), scribe);
        }
        self.unsaved = false;
    }

    fn save_as(&mut self, name: String) -> String {
        (self.record.notes.title, self.unsaved) = (Some(name), true);
        self.record.to_save_after(self.pending)
    }

    fn close_menu(&mut self) {
        self.paused = false;
    }
}

/// There is at most one session. It is kept while the menus are open, so that a game that could
/// not be saved is not lost.
#[derive(SystemParam)]
pub struct InPlay<'w> {
    classic: Option<ResMut<'w, classic::Session>>,
    express: Option<ResMut<'w, express::Session>>,
    rapid: Option<ResMut<'w, rapid::Session>>,
}

impl InPlay<'_> {
    pub fn game(&mut self) -> Option<&mut dyn Keep> {
        match (&mut self.classic, &mut self.express, &mut self.rapid) {
            (Some(session), ..) => Some(&mut session.keeper),
            (_, Some(session), _) => Some(&mut session.sitting.keeper),
            (.., Some(session)) => Some(&mut session.sitting.keeper),
            _ => None,
        }
    }

    pub fn leave(commands: &mut Commands) {
        commands.remove_resource::<classic::Session>();
        commands.remove_resource::<express::Session>();
        commands.remove_resource::<rapid::Session>();
    }
}
