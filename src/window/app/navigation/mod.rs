//! Carries out commands, and moves between screens.

mod opening;
mod starting;
mod storing;

use std::sync::Arc;

use bevy::{
    ecs::system::SystemParam, prelude::*, window::WindowCloseRequested,
    winit::EventLoopProxyWrapper,
};

use crate::{
    engine::fresh_seed,
    i18n::say,
    storage::{AnyRecord, any_game},
    teach::{Guide, Lesson, SandboxPosition},
    window::{
        play::{ActiveGame, Opening, SaveMode},
        screens::{
            bench::Bench, lessons::Quiz, sandbox::Sandbox, sheets::LessonDraft, theatre::Theatre,
        },
        shell::{Alerts, Browser, Command, Course, Listing, OpenSheet, Screen, Sheet, Storage},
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
            Command::Daily(kind, daily) => self.play_the_daily(kind, daily),
            Command::Sandbox(position) => {
                self.sandbox.replace(*position, words);
                self.show(Screen::Sandbox);
            }
            Command::Sheet(sheet) => {
                if matches!(sheet, Sheet::Results | Sheet::Daily(..)) {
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

    /// The screen that this frame's commands have led to so far.
    fn screen(&self) -> Screen {
        match *self.next_screen {
            NextState::Pending(screen) | NextState::PendingIfNeq(screen) => screen,
            NextState::Unchanged => *self.screen.get(),
        }
    }
}
