//! Opening a file, on the screen where it belongs.

use std::path::Path;

use bevy::prelude::default;

use super::CommandRunner;
use crate::{
    classic::Scenario,
    engine::excerpt,
    i18n::say,
    storage::{AnyRecord, Record, Resumed, any_game},
    teach::{Lesson, Puzzle, SandboxPosition, TurnPuzzle},
    window::{
        play::{Opening, SaveMode},
        screens::bench::Bench,
        shell::{Command, Screen},
        theme,
    },
};

impl CommandRunner<'_, '_> {
    pub(super) fn is_in_play(&self, file: &Path) -> bool {
        self.active
            .game()
            .is_some_and(|present| present.file() == Some(file))
    }

    pub(super) fn open(&mut self, file: &Path) {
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

    /// A text box refuses such letters, but a file can bring them.
    fn warn_of_missing_letters(&mut self, game: &AnyRecord) {
        let texts = game.own_words();
        if let Some(text) = texts.iter().find(|text| !text.chars().all(theme::can_draw)) {
            let body = say!(self.words, "alert-letters-body", text = excerpt(text));
            self.alerts.raise(say!(self.words, "alert-letters"), body);
        }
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
}
