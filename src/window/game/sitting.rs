//! The panels around a dice game, and which of them are open.

use bevy_egui::egui::{Color32, Context, Key, Rect, Ui};

use super::{
    Keeper, Opening, SaveMode,
    ending::Leave,
    gauges::bar_button,
    log, pause,
    timeline::{self, Stop},
};
use crate::{
    engine::Entry,
    i18n::{Narrate, Words, say},
    storage::Record,
    teach::Story,
    window::{
        UiContext, theme,
        widgets::{icon, pressed},
    },
};

/// A look at something other than the move to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glance {
    /// At an entry of the journal, or back at the game.
    Review(Option<usize>),
    Log(bool),
    Pause(bool),
    ShowEnding(bool),
}

pub struct Sitting<G: Narrate> {
    pub keeper: Keeper<G>,
    pub review: Option<usize>,
    pub log: bool,
    pub ending_dismissed: bool,
    /// Why the last click did nothing.
    pub notice: Option<String>,
}

impl From<Leave> for Glance {
    fn from(leave: Leave) -> Self {
        if leave == Leave::ToTheHistory {
            Self::Review(Some(usize::MAX))
        } else {
            Self::ShowEnding(false)
        }
    }
}

impl<G: Narrate> Sitting<G> {
    pub fn new(record: Record<G>, keeping: SaveMode, opening: &Opening, words: Words) -> Self {
        let notice = timeline::branch_notice(opening, &record.notes, words);
        let keeper = Keeper::new(record, keeping);
        // A guide has its own last word.
        Self {
            ending_dismissed: keeper.is_guided(),
            keeper,
            review: None,
            log: false,
            notice,
        }
    }

    pub fn journal(&self) -> &[Entry<G::Happening, G::View>] {
        self.keeper.record.history.journal()
    }

    /// `latest` is the last entry that may be shown.
    pub fn glance(&mut self, glance: Glance, latest: usize) {
        match glance {
            Glance::Review(entry) => {
                self.review = entry.map(|entry| entry.min(latest));
                self.ending_dismissed |= self.keeper.record.history.outcome().is_some()
                    && latest + 1 == self.journal().len();
            }
            Glance::Log(open) => self.log = open,
            Glance::Pause(paused) => self.keeper.paused = paused,
            Glance::ShowEnding(shown) => self.ending_dismissed = !shown,
        }
    }

    /// The last thing that the log says up to `entry`, unless there is a notice to give.
    pub fn latest_line(&self, words: Words, entry: usize) -> (String, Color32) {
        let start = self.keeper.record.history.start();
        let line = self.journal()[..=entry]
            .iter()
            .rev()
            .find_map(|entry| G::line(words, start, entry));
        self.notice.clone().map_or_else(
            || log::caption(line, words),
            |notice| (notice, theme::danger()),
        )
    }

    /// Takes room for Menu, History and Log from the right of the top bar.
    pub fn show_buttons(&self, ui: &Ui, rest: &mut Rect, words: Words) -> Option<Glance> {
        let reviewing = self.review.is_some();
        let buttons = [
            (
                say!(words, "bar-menu"),
                icon::LIST,
                false,
                Glance::Pause(true),
            ),
            (
                say!(words, "bar-history"),
                icon::CLOCK_COUNTER_CLOCKWISE,
                reviewing,
                Glance::Review((!reviewing).then_some(usize::MAX)),
            ),
            (
                say!(words, "bar-log"),
                icon::SCROLL,
                self.log,
                Glance::Log(!self.log),
            ),
        ];
        buttons
            .map(|(label, icon, selected, glance)| {
                bar_button(ui, rest, label, icon, selected).then_some(glance)
            })
            .into_iter()
            .flatten()
            .next()
    }

    /// `about` gives an entry's colour as a heading, and the story of the chain that it ends.
    pub fn show_log(
        &self,
        ui: &mut Ui,
        panel: Rect,
        shell: &UiContext,
        latest: usize,
        about: impl Fn(usize) -> (Color32, Option<Story>),
    ) -> Option<Glance> {
        // A long game has thousands of lines, and the history reaches the older ones.
        const MAX_ENTRIES: usize = 300;
        let words = **shell.words;
        let start = self.keeper.record.history.start();
        let mut picked = None;
        let closed = log::drawer(ui, panel, say!(words, "drawer-log"), true, words, |ui| {
            for (index, entry) in self.journal()[..=latest]
                .iter()
                .enumerate()
                .skip(latest.saturating_sub(MAX_ENTRIES))
            {
                let Some(line) = G::line(words, start, entry) else {
                    continue;
                };
                let (heading, story) = about(index);
                picked = picked.or(log::show_line(
                    ui,
                    shell,
                    (index, self.review),
                    &line,
                    heading,
                    story,
                )
                .then_some(index));
            }
        });
        picked
            .map(|entry| Glance::Review(Some(entry)))
            .or(closed.then_some(Glance::Log(false)))
    }

    pub fn show_timeline(
        &self,
        ui: &Ui,
        strip: Rect,
        shell: &UiContext,
        stops: &[Stop],
    ) -> Option<Glance> {
        let entry = self.review?;
        timeline::show(
            ui,
            strip,
            shell,
            &self.keeper.record.history,
            stops,
            entry,
            self.latest_line(**shell.words, entry),
        )
        .map(Glance::Review)
    }

    /// Shows the menu if it is open, and otherwise lets Escape back out of whatever is.
    pub fn show_menu(
        &self,
        ctx: &Context,
        shell: &UiContext,
        about: String,
        save_name: &mut String,
    ) -> Option<Glance> {
        if self.keeper.paused {
            return pause::show(ctx, shell, &self.keeper, about, Vec::new(), save_name)
                .then_some(Glance::Pause(false));
        }
        let back = if self.review.is_some() {
            Glance::Review(None)
        } else if self.log {
            Glance::Log(false)
        } else {
            Glance::Pause(true)
        };
        pressed(ctx, Key::Escape).then_some(back)
    }
}
