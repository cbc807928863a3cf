//! What the daily deal's sheet and its end screen share: the par, and the line for a friend.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use bevy_egui::egui::{Id, Ui};

use super::{Storage, Task};
use crate::{
    bots::{classic::Advisor, par},
    i18n::{Words, say},
    storage::{Daily, Kind},
    window::ui::widgets::{Button, icon},
};

/// The computer's score on a day's deal, which takes it a whole game to find.
pub struct Par {
    pub kind: Kind,
    pub daily: Daily,
    task: Task<Option<u16>>,
}

impl Par {
    pub fn start(kind: Kind, daily: Daily, storage: &Storage) -> Self {
        static KNOWN: Mutex<BTreeMap<(Kind, Daily), u16>> = Mutex::new(BTreeMap::new());
        let task = Task::start(storage, move |cancelled| {
            let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
            let earlier = known().get(&(kind, daily)).copied();
            let advisor = Advisor::strong().until(cancelled);
            let score = earlier.or_else(|| par(kind, daily, &advisor))?;
            known().insert((kind, daily), score);
            Some(score)
        });
        Self { kind, daily, task }
    }

    pub fn score(&self) -> Option<u16> {
        *self.task.answer()?
    }
}

/// How a try at a daily deal went.
pub struct Scorecard {
    pub kind: Kind,
    pub daily: Daily,
    pub won: bool,
    pub score: u16,
    pub aided: bool,
    pub practice: bool,
}

impl Scorecard {
    pub fn line(&self, par: Option<u16>, words: Words) -> String {
        let way = match (self.practice, self.aided) {
            (true, _) => "practice",
            (_, true) => "aided",
            _ => "unaided",
        };
        let result = if self.won { "won" } else { "lost" };
        let date = self.daily.0.to_string();
        let mut sentences = vec![say!(
            words,
            "daily-line",
            game = Daily::tag(self.kind),
            date = date,
            result = result,
            way = way,
            score = self.score
        )];
        sentences.extend(par.map(|par| say!(words, "daily-par-is", par = par)));
        words.paragraph(&sentences)
    }
}

/// Puts `line` on the clipboard, with what to do with it.
pub fn copy_button(ui: &mut Ui, words: Words, line: String) {
    let line = words.paragraph(&[line, say!(words, "daily-invitation")]);
    let id = Id::new("copied");
    let is_copied = ui.data(|data| data.get_temp::<String>(id)).as_ref() == Some(&line);
    let name = say!(words, "daily-copy");
    let button = match is_copied {
        true => Button::new(say!(words, "daily-copied")).icon(icon::CHECK_FAT),
        false => Button::new(&name).icon(icon::COPY),
    };
    if button.name(name).hint(line.clone()).width(210.0).show(ui) {
        ui.ctx().copy_text(line.clone());
        ui.data_mut(|data| data.insert_temp(id, line));
    }
}
