//! Moving between screens, and starting, opening and storing games.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Frame, Language, Outbox,
    alerts::Alerts,
    classic,
    export::Export,
    express,
    game::{InPlay, Opening, SaveMode},
    lessons::Quiz,
    pacing::Pace,
    rapid,
    sandbox::Sandbox,
    sheets::{OpenSheet, Sheet},
    storage::Storage,
    theatre::{Playlist, Theatre},
};
use crate::{
    engine::Fault,
    i18n::say,
    storage::{
        AnyRecord, Autosave, Kind, Purpose, Record, Resumed, Savable, SaveEntry, Settings, any_game,
    },
    teach::{Guide, Lesson, SandboxPosition},
};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Menu,
    Setup(Kind),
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
        matches!(
            self,
            Self::Menu | Self::Setup(_) | Self::Games | Self::Lessons
        )
    }
}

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
    Delete(Box<SaveEntry>),
    Configure(Settings),
    /// Opens the theatre, to come back to the present screen.
    Watch(Playlist),
    /// Opens a lesson at its question.
    Teach(Arc<Lesson>),
    Puzzle(Arc<Lesson>),
    /// Opens the sandbox on a position. What it held stays one Undo away.
    Sandbox(Box<SandboxPosition>),
    Export(Export),
    Sheet(Sheet),
    /// Starts a guided first game.
    Guide(Kind),
    /// Its steps before this one have been read.
    ReadOn(usize),
    /// Plays on from where it stands, as a game like any other.
    LeaveTheGuide,
    Quit,
}

impl Command {
    pub fn deal<G: Savable>(setup: G::Setup) -> Self {
        Self::Deal(Record::<G>::new(setup).map(G::played))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .init_resource::<Outbox<Command>>()
        .add_systems(
            Update,
            (open_dropped_files, carry_out_commands)
                .chain()
                .in_set(Frame::Navigate),
        );
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, outbox: Res<Outbox<Command>>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            outbox.send(Command::Open(path_buf.clone()));
        }
    }
}

#[derive(SystemParam)]
struct CommandRunner<'w, 's> {
    commands: Commands<'w, 's>,
    screen: ResMut<'w, Screen>,
    in_play: InPlay<'w>,
    storage: ResMut<'w, Storage>,
    alerts: ResMut<'w, Alerts>,
    sandbox: ResMut<'w, Sandbox>,
    sheet: ResMut<'w, OpenSheet>,
    words: Res<'w, Language>,
}

fn carry_out_commands(
    outbox: Res<Outbox<Command>>,
    mut runner: CommandRunner,
    mut pace: ResMut<Pace>,
) {
    for command in outbox.take() {
        runner.carry_out(command);
        pace.keep_drawing();
    }
}

impl CommandRunner<'_, '_> {
    fn carry_out(&mut self, command: Command) {
        let words = **self.words;
        match command {
            Command::Show(screen) => self.show(screen),
            Command::Deal(Ok(game)) => self.start(game, Opening::FromTheStart),
            Command::Deal(Err(fault)) => self
                .alerts
                .raise(say!(words, "alert-not-opened"), words.fault(&fault)),
            Command::Open(file) => self.open(&file),
            Command::Again => {
                if let Some(game) = self.in_play.game().map(|present| present.again()) {
                    self.start(game, Opening::FromTheStart);
                }
            }
            Command::Branch { moves, coached } => {
                match self
                    .in_play
                    .game()
                    .map(|present| (present.branch(moves), present.puzzle().cloned()))
                {
                    Some((game, Some(lesson))) => {
                        self.begin_session(game, SaveMode::Puzzle(lesson), Opening::AsItStands)
                    }
                    Some((game, None)) => {
                        let finished = coached.then(|| self.keep_on_disk()).flatten();
                        self.start(game, finished.map_or(Opening::Branched, Opening::Coached))
                    }
                    None => {}
                }
            }
            Command::SaveAs(name) => {
                if let Some(present) = self.in_play.game() {
                    let file = self.storage.home.new_save(&name);
                    self.storage
                        .writer
                        .write(Purpose::Named, file, present.save_as(name));
                }
            }
            Command::Delete(game) => self.delete(&game),
            Command::Configure(settings) => self.storage.change_settings(settings),
            Command::Watch(playlist) => {
                if let Some(theatre) = Theatre::new(playlist, *self.screen) {
                    self.commands.insert_resource(theatre);
                    self.show(Screen::Theatre);
                }
            }
            Command::Teach(lesson) => {
                self.commands.insert_resource(Quiz::new(lesson));
                self.show(Screen::Lesson);
            }
            Command::Puzzle(lesson) => self.begin_session(
                AnyRecord::Classic(lesson.puzzle().into()),
                SaveMode::Puzzle(lesson),
                Opening::AsItStands,
            ),
            Command::Sandbox(position) => {
                self.sandbox.replace(*position, words);
                self.show(Screen::Sandbox);
            }
            Command::Sheet(sheet) => {
                if sheet == Sheet::Results {
                    self.storage.refresh_results();
                }
                self.sheet.0 = (self.sheet.0 != Some(sheet)).then_some(sheet);
            }
            Command::Guide(kind) => {
                let (guide, game) = Guide::built_in(kind);
                self.begin_session(game, SaveMode::Guide(guide), Opening::AsItStands);
            }
            Command::ReadOn(step) => self
                .in_play
                .game()
                .into_iter()
                .for_each(|present| present.read_on(step)),
            Command::LeaveTheGuide => {
                if let Some(mut game) = self
                    .in_play
                    .game()
                    .map(|present| present.branch(usize::MAX))
                {
                    any_game!(&mut game, record => {record.notes.practice = true;
record.notes.branched_on_turn = None;});
                    self.start(game, Opening::AsItStands);
                }
            }
            Command::Export(export) => export.write(&self.storage, words),
            Command::Quit => {
                self.commands.write_message(AppExit::Success);
            }
        }
    }

    fn show(&mut self, screen: Screen) {
        if matches!(screen, Screen::Menu | Screen::Games) {
            self.storage.refresh_listing();
        }
        self.storage.last_named = None;
        self.sheet.0 = None;
        self.in_play
            .game()
            .into_iter()
            .for_each(|present| present.close_menu());
        *self.screen = screen;
    }

    fn start(&mut self, mut game: AnyRecord, opening: Opening) {
        let autosave = Autosave::new(&self.storage.home);
        autosave.store(
            any_game!(&mut game, record => record.to_save()),
            &self.storage.writer,
        );
        self.begin_session(game, SaveMode::Autosave(autosave), opening);
    }

    fn begin_session(&mut self, game: AnyRecord, keeping: SaveMode, opening: Opening) {
        if let (Some(left), Some(_)) = (self.in_play.game(), &self.storage.autosave_failure) {
            left.autosave(&self.storage.writer);
        }
        let commands = &mut self.commands;
        let words = **self.words;
        InPlay::leave(commands);
        match game {
            AnyRecord::Classic(record) => {
                commands.insert_resource(classic::Session::new(*record, keeping, opening, words))
            }
            AnyRecord::Express(record) => {
                commands.insert_resource(express::Session::new(*record, keeping, opening, words))
            }
            AnyRecord::Rapid(record) => {
                commands.insert_resource(rapid::Session::new(*record, keeping, opening, words))
            }
        }
        self.show(Screen::Playing);
    }

    /// The present game's autosave. One that was opened from elsewhere has none until it changes.
    fn keep_on_disk(&mut self) -> Option<PathBuf> {
        let present = self.in_play.game()?;
        let file = present.file()?.to_owned();
        if !file.exists() {
            present.autosave(&self.storage.writer);
        }
        Some(file)
    }

    fn is_in_play(&mut self, file: &Path) -> bool {
        self.in_play
            .game()
            .is_some_and(|present| present.file() == Some(file))
    }

    fn open(&mut self, file: &Path) {
        let words = **self.words;
        if self.is_in_play(file) {
            return self.show(Screen::Playing);
        }
        self.storage.writer.finish();
        match self.storage.home.resume(file) {
            Ok(Resumed {
                game,
                autosave,
                from_scenario,
                damage,
            }) => {
                let game = match game {
                    AnyRecord::Classic(record) if from_scenario => match Lesson::of(*record) {
                        Ok(lesson) => return self.carry_out(Command::Teach(lesson.into())),
                        Err(record) => AnyRecord::Classic(record),
                    },
                    game => game,
                };
                if let Some(damage) = damage {
                    let body = say!(
                        words,
                        "alert-fell-back-body",
                        problem = words.file_error(&damage)
                    );
                    self.alerts.raise(say!(words, "alert-fell-back"), body);
                }
                if any_game!(&game, record => record.notes.history_lost) {
                    self.alerts.raise(
                        say!(words, "alert-history-lost"),
                        say!(words, "history-lost"),
                    );
                }
                self.begin_session(
                    game,
                    SaveMode::Autosave(autosave),
                    if from_scenario {
                        Opening::FromTheStart
                    } else {
                        Opening::AsItStands
                    },
                );
            }
            Err(error) => {
                self.alerts
                    .raise(say!(words, "alert-not-opened"), words.file_error(&error));
                self.show(*self.screen);
            }
        }
    }

    fn delete(&mut self, game: &SaveEntry) {
        if self.is_in_play(&game.file) {
            // The session holds the file's lock, so it must be gone first.
            let again = Command::Delete(Box::new(game.clone()));
            InPlay::leave(&mut self.commands);
            return self
                .commands
                .queue(move |world: &mut World| world.resource::<Outbox<Command>>().send(again));
        }
        if let Err(error) = game.delete() {
            let reason = match error.kind() {
                std::io::ErrorKind::ResourceBusy => say!(self.words, "delete-busy"),
                _ => error.to_string(),
            };
            self.alerts
                .raise(say!(self.words, "alert-not-deleted"), reason);
        }
        self.storage.refresh_listing();
    }
}
