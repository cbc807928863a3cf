//! Starting a game on screen.

use std::path::Path;

use super::CommandRunner;
use crate::{
    i18n::say,
    storage::{
        AnyRecord, Autosave, Daily, Kind, Notes, Record, Savable, Summary, any_game, of_kind,
    },
    window::{
        play::{Opening, SaveMode, Session},
        shell::Screen,
    },
};

impl CommandRunner<'_, '_> {
    pub(super) fn start(&mut self, mut game: AnyRecord, opening: Opening) {
        let autosave = Autosave::new(&self.storage.home);
        autosave.store(
            any_game!(&mut game, record => record.to_save()),
            &self.storage.writer,
        );
        self.begin_session(game, SaveMode::Autosave(autosave), opening);
    }

    pub(super) fn begin_session(&mut self, game: AnyRecord, mode: SaveMode, opening: Opening) {
        if self.storage.autosave_failure.is_some() {
            // The disk may have room again for the games that were left.
            self.storage.writer.finish();
            self.storage.writer.unsaved.write(None).ok();
        }
        let words = **self.words;
        any_game!(game, record => self.active.open(Session::new(*record, mode, opening, words)));
        self.show(Screen::Playing);
    }

    /// A first try that is under way is taken up again, and any after the first is practice.
    pub(super) fn play_the_daily(&mut self, kind: Kind, daily: Daily) {
        let is_a_try = |summary: &Summary| {
            let title = summary.notes.title.as_deref().unwrap_or_default();
            summary.lineup.kind() == kind && Daily::named_in(title) == Some(daily)
        };
        let present = self.active.game().map(|game| (game.summary(), game.file()));
        let stored = self
            .listing
            .list()
            .games
            .iter()
            .filter(|game| game.is_autosave);
        let stored =
            stored.filter_map(|game| Some((game.summary.clone()?, Some(game.file.as_path()))));
        let tries: Vec<_> = present
            .into_iter()
            .chain(stored)
            .filter(|(summary, _)| is_a_try(summary))
            .collect();
        let is_over = self.storage.results.tries(kind, daily).next().is_some();
        let first = tries
            .iter()
            .find(|(summary, _)| summary.outcome.is_none() && !summary.notes.practice);
        let is_counted = self.storage.results.of_the_day(kind, daily).is_some();
        if let Some(file) = first
            .and_then(|(_, file)| *file)
            .filter(|_| !is_counted)
            .map(Path::to_owned)
        {
            return self.open(&file);
        }
        let notes = Notes {
            title: Some(say!(self.words, "daily-title", date = daily.0.to_string())),
            practice: is_over || !tries.is_empty(),
            ..Notes::default()
        };
        let game = of_kind!(kind, G => G::into_any(Record { notes, ..daily.record::<G>() }));
        self.start(game, Opening::FromTheStart);
    }
}
