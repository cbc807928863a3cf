//! The game on screen, as saving and the menus see it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    i18n::{Words, say},
    storage::{AnyRecord, Autosave, FileWriter, GameResult, Kind, Record, Savable, Summary},
    teach::{Guide, Lesson},
    window::{classic, express, rapid, sound::Ear, storage::Storage},
};

/// Where the screen starts in a game that already has a past.
#[derive(PartialEq)]
pub enum Opening {
    FromTheStart,
    AsItStands,
    /// As it stands, having just left another game.
    Branched,
    /// The same, at a turn that the coach doubts, with a hint. The finished game is in this file.
    Coached(PathBuf),
}

/// A game is autosaved. A lesson's puzzle is not, and is judged after one turn.
/// Nor is a guided game, which takes only the moves that it asks for.
pub enum SaveMode {
    Autosave(Autosave),
    Puzzle(Arc<Lesson>),
    Guide(Guide),
}

pub struct Keeper<G: Savable> {
    pub record: Record<G>,
    keeping: SaveMode,
    pub unsaved: bool,
    /// A move to save that is not in the history: a running clock's reading.
    pub pending: Option<G::Move>,
    /// The menu is open.
    pub paused: bool,
    pub ear: Ear,
    /// It has been unfinished at this sitting, so its end belongs in the record.
    live: bool,
}

impl<G: Savable> Keeper<G> {
    pub fn new(record: Record<G>, keeping: SaveMode) -> Self {
        Self {
            live: record.history.outcome().is_none(),
            record,
            keeping,
            unsaved: false,
            pending: None,
            paused: false,
            ear: Ear::default(),
        }
    }

    pub fn save_if_changed(&mut self, storage: &Storage) {
        if !self.unsaved {
            return;
        }
        self.autosave(&storage.writer);
        let was_live = std::mem::replace(&mut self.live, self.record.history.outcome().is_none());
        if let Some(file) = self.file().filter(|_| was_live && !self.live) {
            let whole = Record {
                notes: self.record.notes.clone(),
                ..self.record.branch(usize::MAX)
            };
            GameResult::of(&G::played(whole))
                .into_iter()
                .for_each(|finish| finish.store(file, &storage.home, &storage.writer));
        }
    }

    /// `Err` is a notice for the players.
    pub fn check_the_guide(&self, moves: &[G::Move], words: Words) -> Result<(), String> {
        match &self.keeping {
            SaveMode::Guide(guide) if !guide.expects(&self.record, moves) => {
                Err(say!(words, "guide-strayed"))
            }
            _ => Ok(()),
        }
    }

    pub fn is_guided(&self) -> bool {
        matches!(self.keeping, SaveMode::Guide(_))
    }
}

/// A [`Keeper`] of any game.
pub trait Keep {
    /// Where it is autosaved.
    fn file(&self) -> Option<&Path>;
    fn puzzle(&self) -> Option<&Arc<Lesson>>;
    /// With the step that it has reached.
    fn guide(&self) -> Option<(&Guide, usize)>;
    fn read_on(&mut self, step: usize);
    fn kind(&self) -> Kind;
    fn is_paused(&self) -> bool;
    fn summary(&self) -> Summary;
    fn again(&self) -> AnyRecord;
    fn branch(&self, moves: usize) -> AnyRecord;
    fn autosave(&mut self, writer: &FileWriter);
    /// The text of a save under `name`, which the game keeps from here on.
    fn save_as(&mut self, name: String) -> String;
    fn close_menu(&mut self);
}

impl<G: Savable> Keep for Keeper<G> {
    fn file(&self) -> Option<&Path> {
        if let SaveMode::Autosave(autosave) = &self.keeping {
            Some(autosave.file())
        } else {
            None
        }
    }

    fn puzzle(&self) -> Option<&Arc<Lesson>> {
        if let SaveMode::Puzzle(lesson) = &self.keeping {
            Some(lesson)
        } else {
            None
        }
    }

    fn guide(&self) -> Option<(&Guide, usize)> {
        if let SaveMode::Guide(guide) = &self.keeping {
            Some((guide, guide.step(&self.record)))
        } else {
            None
        }
    }

    fn read_on(&mut self, step: usize) {
        if let SaveMode::Guide(guide) = &mut self.keeping {
            guide.read = step;
        }
    }

    fn kind(&self) -> Kind {
        G::KIND
    }

    fn is_paused(&self) -> bool {
        self.paused
    }

    fn summary(&self) -> Summary {
        Summary::of(&self.record)
    }

    fn again(&self) -> AnyRecord {
        G::played(self.record.again())
    }

    fn branch(&self, moves: usize) -> AnyRecord {
        G::played(self.record.branch(moves))
    }

    fn autosave(&mut self, writer: &FileWriter) {
        if let SaveMode::Autosave(autosave) = &self.keeping {
            autosave.store(self.record.to_save_after(self.pending), writer);
        }
        self.unsaved = false;
    }

    fn save_as(&mut self, name: String) -> String {
        self.record.notes.title = Some(name);
        self.unsaved = true;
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

    /// No cards are turning and no dice are rolling.
    pub fn is_settled(&self) -> bool {
        self.classic
            .as_ref()
            .is_none_or(|session| !session.is_running())
            && self
                .express
                .as_ref()
                .is_none_or(|session| session.is_at_choice())
    }

    pub fn leave(commands: &mut Commands) {
        commands.remove_resource::<classic::Session>();
        commands.remove_resource::<express::Session>();
        commands.remove_resource::<rapid::Session>();
    }
}
