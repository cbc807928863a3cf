//! What any screen can ask of the app. A command carries only plain data.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{Export, Screen, Sheet};
use crate::{
    classic::{Ruleset, Scenario},
    engine::Fault,
    storage::{AnyRecord, Daily, Kind, Record, Savable, SaveEntry, Settings},
    teach::{Lesson, Puzzle, SandboxPosition, Story},
};

pub enum Command {
    Show(Screen),
    /// Starts a new game.
    Deal(Result<AnyRecord, Fault>),
    Open(PathBuf),
    /// Starts the present game's deal over.
    Again,
    /// Starts a new game from the present one's first moves.
    Branch {
        moves: usize,
        coached: bool,
    },
    SaveAs(String),
    Delete(Vec<Arc<SaveEntry>>),
    Configure(Settings),
    /// Opens the theatre, to come back to the present screen.
    Watch(Playlist),
    /// Opens a lesson at its question.
    Teach(Arc<Lesson>),
    /// Opens it at its answer.
    Review(Arc<Lesson>),
    /// Goes back from the theatre to the question that it answers.
    AskAgain,
    Puzzle(Puzzle),
    /// Starts a day's deal, or takes it up again.
    Daily(Kind, Daily),
    /// Opens the one after it, or else the list.
    NextLesson(Arc<Lesson>),
    /// Opens the form that makes a lesson of a position or an experiment.
    WriteLesson(Box<Scenario>),
    /// Its title, and the text of its file.
    AddLesson(String, String),
    RemoveLesson(PathBuf),
    /// Opens the bench on a map. What it held stays if that is its map already.
    Bench(&'static Ruleset),
    /// Opens the sandbox on a position. What it held stays one Undo away.
    Sandbox(Box<SandboxPosition>),
    /// Asks where to save it.
    Export(Export),
    ExportTo(Arc<Export>, PathBuf),
    /// Has the system open a file or a folder.
    HandOver(PathBuf),
    Sheet(Sheet),
    /// Starts a guided first game.
    Guide(Kind),
    /// Its steps before this one have been read.
    ReadOn(usize),
    /// Plays on from where it stands, as a game like any other.
    LeaveTheGuide,
    /// Quits once every game is written: where it belongs, or else in this folder.
    SaveAndQuit(Option<PathBuf>),
    QuitWithoutSaving,
}

impl Command {
    pub fn deal<G: Savable>(setup: G::Setup) -> Self {
        Self::Deal(Record::<G>::new(setup).map(G::into_any))
    }
}

/// Cards to be shown one after another.
pub struct Playlist {
    pub stories: Vec<Story>,
    /// The answer to one is stepped by hand, and tells nothing of a step until it is reached.
    pub lesson: Option<Arc<Lesson>>,
    /// It opens by itself, in the middle of a game.
    pub interrupts: bool,
    /// They would give away a puzzle that is still to come.
    pub hides_what_ifs: bool,
}

impl Playlist {
    pub fn of(story: Story) -> Self {
        Self {
            stories: vec![story],
            lesson: None,
            interrupts: false,
            hides_what_ifs: false,
        }
    }
}
