//! Moving between screens, and starting, opening and storing games.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Frame, Language, Outbox,
    alerts::Alerts,
    classic::{Keeping, Opening, Session},
    export::Export,
    lessons::Class,
    pacing::Pace,
    sandbox::Sandbox,
    store::Store,
    theatre::{Programme, Theatre},
};
use crate::{
    classic::Scenario,
    library::{Autosave, Record, Resumed, Settings, Shelved, Subject},
    teach::{Lesson, Sketch},
    words::say,
};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Menu,
    Setup,
    Games,
    Playing,
    Theatre,
    Lessons,
    Lesson,
    Sandbox,
    Experiment,
}

impl Screen {
    /// Whether it has the menus' picture behind it.
    pub fn is_a_menu(self) -> bool {
        matches!(self, Self::Menu | Self::Setup | Self::Games | Self::Lessons)
    }
}

pub enum Command {
    Show(Screen),
    /// Starts a new game.
    Deal(Box<Scenario>),
    Open(PathBuf),
    /// Starts the present game's deal over.
    Again,
    /// Starts a new game from the present one's first moves.
    Branch {
        moves: usize,
    },
    SaveAs(String),
    Delete(Box<Shelved>),
    Configure(Settings),
    /// Opens the theatre, to come back to the present screen.
    Watch(Programme),
    /// Opens a lesson at its question.
    Teach(Arc<Lesson>),
    Puzzle(Arc<Lesson>),
    /// Opens the sandbox on a position. What it held stays one Undo away.
    Sketch(Box<Sketch>),
    Export(Export),
    Quit,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .init_resource::<Outbox<Command>>()
        .add_systems(Update, (open_dropped_files, carry_out_commands).chain().in_set(Frame::Navigate));
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, outbox: Res<Outbox<Command>>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            outbox.send(Command::Open(path_buf.clone()));
        }
    }
}

#[derive(SystemParam)]
struct Navigator<'w, 's> {
    commands: Commands<'w, 's>,
    screen: ResMut<'w, Screen>,
    /// Kept while the menus are open, so that a game that could not be saved is not lost.
    session: Option<ResMut<'w, Session>>,
    store: ResMut<'w, Store>,
    alerts: ResMut<'w, Alerts>,
    sandbox: ResMut<'w, Sandbox>,
    words: Res<'w, Language>,
}

fn carry_out_commands(outbox: Res<Outbox<Command>>, mut navigator: Navigator, mut pace: ResMut<Pace>) {
    for command in outbox.take() {
        navigator.carry_out(command);
        pace.keep_drawing();
    }
}

impl Navigator<'_, '_> {
    fn carry_out(&mut self, command: Command) {
        let words = **self.words;
        let present = self.session.as_ref().map(|session| session.record());
        match command {
            Command::Show(screen) => self.show(screen),
            Command::Deal(scenario) => match Record::new(*scenario) {
                Ok(record) => self.start(record, Opening::FromTheStart),
                Err(fault) => self.alerts.raise(say!(words, "alert-not-opened"), words.fault(&fault)),
            },
            Command::Open(file) => self.open(&file),
            Command::Again => {
                present
                    .map(Record::again)
                    .into_iter()
                    .for_each(|record| self.start(record, Opening::FromTheStart));
            }
            Command::Branch { moves } => {
                let branch = present.map(|record| record.branch(moves));
                match (branch, self.session.as_ref().and_then(|session| session.puzzle()).cloned()) {
                    (Some(record), Some(lesson)) => {
                        self.sit_down(record, Keeping::Puzzle(lesson), Opening::AsItStands)
                    }
                    (branch, _) => {
                        branch.into_iter().for_each(|record| self.start(record, Opening::AsItStands))
                    }
                }
            }
            Command::SaveAs(name) => {
                if let Some(session) = &mut self.session {
                    let file = self.store.home.new_save(&name);
                    self.store.scribe.write(Subject::Named, file, session.save_as(name));
                }
            }
            Command::Delete(game) => self.delete(&game),
            Command::Configure(settings) => self.store.change_settings(settings),
            Command::Watch(programme) => {
                if let Some(theatre) = Theatre::new(programme, *self.screen) {
                    self.commands.insert_resource(theatre);
                    self.show(Screen::Theatre);
                }
            }
            Command::Teach(lesson) => {
                self.commands.insert_resource(Class::new(lesson));
                self.show(Screen::Lesson);
            }
            Command::Puzzle(lesson) => {
                self.sit_down(lesson.puzzle(), Keeping::Puzzle(lesson), Opening::AsItStands)
            }
            Command::Sketch(sketch) => {
                self.sandbox.replace(*sketch, words);
                self.show(Screen::Sandbox);
            }
            Command::Export(export) => export.write(&self.store, words),
            Command::Quit => {
                self.commands.write_message(AppExit::Success);
            }
        }
    }

    fn show(&mut self, screen: Screen) {
        if matches!(screen, Screen::Menu | Screen::Games) {
            self.store.refresh_listing();
        }
        self.store.last_named = None;
        self.session.iter_mut().for_each(|session| session.close_menu());
        *self.screen = screen;
    }

    fn start(&mut self, mut record: Record, opening: Opening) {
        let autosave = Autosave::new(&self.store.home);
        autosave.store(&mut record, &self.store.scribe);
        self.sit_down(record, Keeping::Autosave(autosave), opening);
    }

    fn sit_down(&mut self, record: Record, keeping: Keeping, opening: Opening) {
        if let (Some(left), Some(_)) = (&mut self.session, &self.store.autosave_failure) {
            left.autosave(&self.store.scribe);
        }
        self.commands.insert_resource(Session::new(record, keeping, opening, **self.words));
        self.show(Screen::Playing);
    }

    fn is_in_play(&self, file: &Path) -> bool {
        self.session.as_ref().is_some_and(|session| session.file() == Some(file))
    }

    fn open(&mut self, file: &Path) {
        let words = **self.words;
        if self.is_in_play(file) {
            return self.show(Screen::Playing);
        }
        self.store.scribe.finish();
        match self.store.home.resume(file) {
            Ok(Resumed { record, autosave, from_scenario, damage }) => {
                let record = match if from_scenario { Lesson::of(record) } else { Err(Box::new(record)) } {
                    Ok(lesson) => return self.carry_out(Command::Teach(lesson.into())),
                    Err(record) => *record,
                };
                if let Some(damage) = damage {
                    let body = say!(words, "alert-fell-back-body", problem = words.file_error(&damage));
                    self.alerts.raise(say!(words, "alert-fell-back"), body);
                }
                if record.notes.history_lost {
                    self.alerts.raise(say!(words, "alert-history-lost"), say!(words, "history-lost"));
                }
                self.sit_down(
                    record,
                    Keeping::Autosave(autosave),
                    if from_scenario { Opening::FromTheStart } else { Opening::AsItStands },
                );
            }
            Err(error) => {
                self.alerts.raise(say!(words, "alert-not-opened"), words.file_error(&error));
                self.show(*self.screen);
            }
        }
    }

    fn delete(&mut self, game: &Shelved) {
        if self.is_in_play(&game.file) {
            // The session holds the file's lock, so it must be gone first.
            let again = Command::Delete(Box::new(game.clone()));
            self.commands.remove_resource::<Session>();
            return self
                .commands
                .queue(move |world: &mut World| world.resource::<Outbox<Command>>().send(again));
        }
        if let Err(error) = game.delete() {
            let reason = match error.kind() {
                std::io::ErrorKind::ResourceBusy => say!(self.words, "delete-busy"),
                _ => error.to_string(),
            };
            self.alerts.raise(say!(self.words, "alert-not-deleted"), reason);
        }
        self.store.refresh_listing();
    }
}
