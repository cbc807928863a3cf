//! Moving between screens, and starting, opening and storing games.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{
    ecs::system::SystemParam, prelude::*, window::WindowCloseRequested,
    winit::EventLoopProxyWrapper,
};

use crate::{
    classic::Scenario,
    engine::{excerpt, fresh_seed},
    i18n::say,
    storage::{
        AnyRecord, Autosave, Daily, Purpose, Record, Resumed, SaveEntry, Summary, any_game,
        delete_games, write_whole,
    },
    teach::{Guide, Lesson, Puzzle, SandboxPosition, TurnPuzzle},
    window::{
        play::{ActiveGame, Opening, SaveMode, Session},
        screens::{
            bench::Bench, lessons::Quiz, sandbox::Sandbox, sheets::LessonDraft, theatre::Theatre,
        },
        shell::{Alerts, Browser, Command, Course, Listing, OpenSheet, Screen, Sheet, Storage},
        theme,
        ui::{Frame, Language, Outbox, Pace},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (open_dropped_files, quit_when_closed, carry_out_commands)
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

fn quit_when_closed(
    mut requests: MessageReader<WindowCloseRequested>,
    outbox: Res<Outbox<Command>>,
) {
    outbox.send_if(requests.read().count() > 0, Command::SaveAndQuit(None));
}

#[derive(SystemParam)]
struct CommandRunner<'w, 's> {
    commands: Commands<'w, 's>,
    screen: Res<'w, State<Screen>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    active: ResMut<'w, ActiveGame>,
    storage: ResMut<'w, Storage>,
    listing: ResMut<'w, Listing>,
    alerts: ResMut<'w, Alerts>,
    sandbox: ResMut<'w, Sandbox>,
    bench: ResMut<'w, Bench>,
    course: ResMut<'w, Course>,
    quiz: Option<ResMut<'w, Quiz>>,
    draft: ResMut<'w, LessonDraft>,
    browser: ResMut<'w, Browser>,
    event_loop: Option<Res<'w, EventLoopProxyWrapper>>,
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
                if let Some(game) = self.active.game().map(|present| present.again()) {
                    self.start(game, Opening::FromTheStart);
                }
            }
            Command::Branch { moves, coached } => {
                match self
                    .active
                    .game()
                    .map(|present| (present.branch(moves), present.puzzle().cloned()))
                {
                    Some((game, Some(puzzle))) => {
                        self.begin_session(game, SaveMode::Puzzle(puzzle), Opening::AsItStands)
                    }
                    Some((game, None)) => {
                        let finished = coached.then(|| self.keep_on_disk()).flatten();
                        self.start(game, finished.map_or(Opening::Branched, Opening::Coached))
                    }
                    None => {}
                }
            }
            Command::SaveAs(name) => self.save_as(name),
            Command::Delete(games) => self.delete(games),
            Command::Configure(settings) => self.storage.change_settings(settings),
            Command::Watch(playlist) => {
                if let Some(theatre) = Theatre::new(playlist, self.screen()) {
                    self.commands.insert_resource(theatre);
                    self.show(Screen::Theatre);
                }
            }
            Command::Teach(lesson) => self.teach(lesson, false),
            Command::Review(lesson) => self.teach(lesson, true),
            Command::AskAgain => {
                self.quiz.iter_mut().for_each(|quiz| quiz.hide_the_answer());
                self.show(Screen::Lesson);
            }
            Command::NextLesson(lesson) => match self.course.after(&lesson, &self.storage.settings)
            {
                Some(next) => self.teach(next, false),
                None => self.show(Screen::Lessons),
            },
            Command::WriteLesson(scenario) => {
                self.draft.take_up(*scenario);
                self.sheet.0 = Some(Sheet::NewLesson);
            }
            Command::AddLesson(title, text) => {
                self.course.add(&title, text, &self.storage);
                self.sheet.0 = None;
            }
            Command::RemoveLesson(file) => self.course.remove(file, &self.storage),
            Command::Bench(ruleset) => {
                self.bench.move_to(ruleset);
                self.show(Screen::Bench);
            }
            Command::Puzzle(puzzle) => self.begin_session(
                AnyRecord::Classic(puzzle.record().into()),
                SaveMode::Puzzle(puzzle),
                Opening::AsItStands,
            ),
            Command::Daily(daily) => self.play_the_daily(daily),
            Command::Sandbox(position) => {
                self.sandbox.replace(*position, words);
                self.show(Screen::Sandbox);
            }
            Command::Sheet(sheet) => {
                if matches!(sheet, Sheet::Results | Sheet::Daily(_)) {
                    self.storage.refresh_results();
                }
                self.sheet.0 = (self.sheet.0 != Some(sheet)).then_some(sheet);
            }
            Command::Guide(kind) => {
                let (guide, game) = Guide::built_in(kind);
                self.begin_session(game, SaveMode::Guide(guide), Opening::AsItStands);
            }
            Command::ReadOn(step) => {
                if let Some(present) = self.active.game_mut() {
                    present.read_on(step);
                }
            }
            Command::LeaveTheGuide => {
                if let Some(mut game) = self.active.game().map(|present| present.branch(usize::MAX))
                {
                    let notes = any_game!(&mut game, record => &mut record.notes);
                    notes.practice = true;
                    notes.branched_on_turn = None;
                    self.start(game, Opening::AsItStands);
                }
            }
            Command::Export(export) => self.browser.save_as(export, &self.storage.home),
            Command::ExportTo(export, file) => export.write(file, &self.storage, words),
            Command::HandOver(path) => {
                // With no real window, there is nobody to show it to.
                if let Some(Err(error)) =
                    self.event_loop.as_ref().map(|_| open::that_detached(&path))
                {
                    let body = say!(
                        words,
                        "alert-no-opener",
                        file = path.display().to_string(),
                        reason = error.to_string()
                    );
                    self.alerts.raise(say!(words, "alert-not-opened"), body);
                }
            }
            Command::SaveAndQuit(folder) => self.save_and_quit(folder.as_deref()),
            Command::QuitWithoutSaving => _ = self.commands.write_message(AppExit::Success),
        }
    }

    fn show(&mut self, screen: Screen) {
        if matches!(screen, Screen::Menu | Screen::Games) {
            self.listing.refresh(&self.storage);
        }
        let benched = self.bench.ruleset();
        if (self.screen(), screen) == (Screen::Bench, Screen::Sandbox)
            && benched.map != self.sandbox.ruleset().map
        {
            self.sandbox
                .replace(SandboxPosition::empty(benched, fresh_seed()), **self.words);
        }
        if screen == Screen::Lessons {
            self.course.refresh(&self.storage);
        }
        self.storage.last_named = None;
        self.sheet.0 = None;
        if let Some(present) = self.active.game_mut() {
            present.close_menu();
        }
        NextState::set_if_neq(&mut self.next_screen, screen);
    }

    fn teach(&mut self, lesson: Arc<Lesson>, at_its_answer: bool) {
        if lesson.study.is_some() {
            self.bench.teach(lesson);
            return self.show(Screen::Bench);
        }
        self.commands
            .insert_resource(Quiz::new(lesson, at_its_answer));
        self.show(Screen::Lesson);
    }

    /// A first try that is under way is taken up again, and any after the first is practice.
    fn play_the_daily(&mut self, daily: Daily) {
        let is_the_first_try = |summary: &Summary| {
            let title = summary.notes.title.as_deref().unwrap_or_default();
            summary.outcome.is_none()
                && !summary.notes.practice
                && Daily::named_in(title) == Some(daily)
        };
        let is_over = self.storage.results.of_the_day(daily).is_some();
        let present = self
            .active
            .game()
            .filter(|game| is_the_first_try(&game.summary()));
        let stored =
            self.listing.list().games.iter().find(|game| {
                game.is_autosave && game.summary.as_ref().is_some_and(is_the_first_try)
            });
        let file = present
            .and_then(|game| game.file())
            .or(stored.map(|game| game.file.as_path()));
        if let Some(file) = file.filter(|_| !is_over).map(Path::to_owned) {
            return self.open(&file);
        }
        let mut record = Record::new(daily.scenario()).expect("a dealt game is sound");
        record.notes.title = Some(say!(self.words, "daily-title", date = daily.0.to_string()));
        record.notes.practice = is_over;
        self.start(AnyRecord::Classic(record.into()), Opening::FromTheStart);
    }

    /// Opens a puzzle, a lesson, an experiment or a bare map where each belongs. Gives back a game.
    fn open_for_teaching(&mut self, record: Record, file: &Path) -> Option<Box<Record>> {
        let record = match TurnPuzzle::of(record) {
            Err(record) => *record,
            Ok(puzzle) => {
                self.carry_out(Command::Puzzle(Puzzle::Turn(puzzle.into())));
                return None;
            }
        };
        let record = match Lesson::of(record) {
            Err(record) => record,
            Ok(lesson) => {
                self.course.adopt(&lesson, file, &self.storage);
                self.teach(lesson.into(), false);
                return None;
            }
        };
        let view = record.history.view();
        let ruleset = view.ruleset;
        let is_only_a_map = record.setup
            == Scenario {
                map: record.setup.map.clone(),
                version: record.setup.version,
                ..default()
            };
        let is_unplayed = record.history.moves().len() == 0;
        if let Ok(Some(study)) = record.setup.study(ruleset) {
            *self.bench = Bench::of(ruleset, study);
            self.show(Screen::Bench);
        } else if ruleset.map.is_ones_own()
            && is_unplayed
            && (is_only_a_map || ruleset.check_for_a_whole_game().is_err())
        {
            let on_the_bench = self.screen() == Screen::Bench;
            self.show(Screen::Sandbox);
            self.carry_out(Command::Sandbox(
                SandboxPosition::of_scenario(&record.setup, &view).into(),
            ));
            if on_the_bench {
                self.carry_out(Command::Bench(ruleset));
            }
        } else {
            return Some(record);
        }
        None
    }

    /// The screen that this frame's commands have led to so far.
    fn screen(&self) -> Screen {
        match *self.next_screen {
            NextState::Pending(screen) | NextState::PendingIfNeq(screen) => screen,
            NextState::Unchanged => *self.screen.get(),
        }
    }

    fn start(&mut self, mut game: AnyRecord, opening: Opening) {
        let autosave = Autosave::new(&self.storage.home);
        autosave.store(
            any_game!(&mut game, record => record.to_save()),
            &self.storage.writer,
        );
        self.begin_session(game, SaveMode::Autosave(autosave), opening);
    }

    fn begin_session(&mut self, game: AnyRecord, mode: SaveMode, opening: Opening) {
        if self.storage.autosave_failure.is_some() {
            // The disk may have room again for the games that were left.
            self.storage.writer.finish();
            self.storage.writer.unsaved.write(None).ok();
        }
        let words = **self.words;
        any_game!(game, record => self.active.open(Session::new(*record, mode, opening, words)));
        self.show(Screen::Playing);
    }

    /// Once this is on disk, quitting loses nothing of the game, even if its autosave fails.
    fn save_as(&mut self, name: String) {
        let Some(present) = self.active.game_mut() else {
            return;
        };
        let writer = &self.storage.writer;
        let file = self.storage.home.new_save(&name);
        let save = present.save_as(name);
        present.autosave(writer);
        let (unsaved, autosave) = (writer.unsaved.clone(), present.file().map(Path::to_owned));
        writer.write_with(Purpose::Named, file, move |file| {
            write_whole(file, save)?;
            autosave.inspect(|autosave| unsaved.forget(autosave));
            Ok(())
        });
    }

    /// The present game's autosave. One that was opened from elsewhere has none until it changes.
    fn keep_on_disk(&mut self) -> Option<PathBuf> {
        let present = self.active.game_mut()?;
        let file = present.file()?.to_owned();
        if !file.exists() {
            present.autosave(&self.storage.writer);
        }
        Some(file)
    }

    fn is_in_play(&self, file: &Path) -> bool {
        self.active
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
                let game = self.storage.writer.unsaved.game(file).unwrap_or(game);
                self.warn_of_missing_letters(&game);
                let game = match game {
                    AnyRecord::Classic(record) if from_scenario => {
                        match self.open_for_teaching(*record, file) {
                            Some(record) => AnyRecord::Classic(record),
                            None => return,
                        }
                    }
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
                self.show(self.screen());
            }
        }
    }

    fn delete(&mut self, games: Vec<Arc<SaveEntry>>) {
        let Some(first) = games.first().map(|game| game.file.clone()) else {
            return;
        };
        if games.iter().any(|game| self.is_in_play(&game.file)) {
            // The session holds the file's lock, so it must be gone first.
            self.active.close();
        }
        self.listing.remove(&games);
        let writer = &self.storage.writer;
        let unsaved = writer.unsaved.clone();
        writer.write_with(Purpose::Deletion, first, move |_| {
            games.iter().for_each(|game| unsaved.forget(&game.file));
            delete_games(&games)
        });
        self.listing.refresh(&self.storage);
    }

    fn save_and_quit(&mut self, folder: Option<&Path>) {
        self.storage.writer.finish();
        let Err((refusing, error)) = self.storage.writer.unsaved.write(folder) else {
            self.commands.write_message(AppExit::Success);
            return;
        };
        if self.sheet.0.replace(Sheet::Unsaved) == Some(Sheet::Unsaved) {
            let failure = self.words.cannot_write(&refusing, &error);
            self.alerts
                .raise(say!(self.words, "alert-not-saved"), failure);
        }
    }

    /// A text box refuses such letters, but a file can bring them.
    fn warn_of_missing_letters(&mut self, game: &AnyRecord) {
        let texts = game.own_words();
        if let Some(text) = texts.iter().find(|text| !text.chars().all(theme::can_draw)) {
            let body = say!(self.words, "alert-letters-body", text = excerpt(text));
            self.alerts.raise(say!(self.words, "alert-letters"), body);
        }
    }
}
