//! A game on screen: its record, how far playback has got, and which panels are open.

use std::path::PathBuf;

use super::{JournalEntry, Playable, SaveMode, lapse::Lapse, playback::Playback, saving::Saving};
use crate::{
    engine::Outcome,
    i18n::{Words, say},
    storage::Record,
    window::{
        map::Scene,
        shell::{Mood, Sound, daily::Par},
    },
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

impl Opening {
    pub fn is_coached(&self) -> bool {
        matches!(self, Self::Coached(_))
    }
}

/// The panel beside the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawer {
    Log,
    Discards,
    /// What the computer teammates intend, and what they have been asked.
    Team,
}

pub struct OpenPanels {
    /// The menu, which pauses the game.
    pub menu: bool,
    pub drawer: Option<Drawer>,
    /// The end screen comes up when the game is over, unless it has been dismissed.
    pub ending: bool,
    pub(super) lapse: Lapse,
}

pub struct Session<G: Playable> {
    pub record: Record<G>,
    pub saving: Saving<G>,
    pub playback: Playback,
    /// The entry being looked at in the history.
    pub review: Option<usize>,
    pub panels: OpenPanels,
    /// Why the last click did nothing.
    pub notice: Option<String>,
    pub words: Words,
    /// By seat.
    pub names: Vec<String>,
    pub state: G::State,
    /// The file of the game in which the coach doubted the turn at which this one began.
    pub finished_game: Option<PathBuf>,
    /// Sought once the game is over. Only a daily deal has one.
    pub(super) par: Option<Option<Par>>,
    /// How many entries the players have heard.
    heard: Option<usize>,
    /// What the log has said of them lately, for a screen reader.
    pub(super) news: String,
    /// The map has been set for this game.
    staged: bool,
}

impl<G: Playable> Session<G> {
    pub fn new(record: Record<G>, mode: SaveMode, opening: Opening, words: Words) -> Self {
        let branched = if record.notes.practice {
            say!(words, "history-branched-practice")
        } else {
            say!(words, "history-branched")
        };
        Self {
            panels: OpenPanels {
                menu: false,
                drawer: None,
                // A guide has its own last word.
                ending: !matches!(mode, SaveMode::Guide(_)),
                lapse: Lapse::default(),
            },
            saving: Saving::new(&record, mode),
            playback: if opening == Opening::FromTheStart && !G::REAL_TIME {
                Playback::default()
            } else {
                Playback::at_end(&record)
            },
            review: None,
            notice: (opening == Opening::Branched).then_some(branched),
            words: G::words(words, &record.history.view()),
            names: G::player_names(&record, words),
            state: G::new_state(&record, &opening),
            finished_game: match opening {
                Opening::Coached(file) => Some(file),
                _ => None,
            },
            par: None,
            heard: None,
            news: String::new(),
            staged: false,
            record,
        }
    }

    pub fn journal(&self) -> &[JournalEntry<G>] {
        self.record.history.journal()
    }

    /// The journal as far as playback has got: nothing after it may be shown.
    pub fn played(&self) -> &[JournalEntry<G>] {
        &self.journal()[..=self.playback.at()]
    }

    /// The index of the entry on show, and how much of its time has passed.
    pub fn on_show(&self) -> (usize, f32) {
        match self.review {
            Some(entry) => (entry, G::REVIEW_PROGRESS),
            None => (self.playback.at(), self.playback.progress()),
        }
    }

    /// The same, if the entry is being played rather than looked back on, and is not over.
    pub fn in_motion(&self) -> Option<(usize, f32)> {
        Some(self.on_show()).filter(|&(_, progress)| self.review.is_none() && progress < 1.0)
    }

    pub fn entry(&self) -> &JournalEntry<G> {
        &self.journal()[self.on_show().0]
    }

    /// The moment on show, which may be behind the game.
    pub fn shown(&self) -> G::View {
        if self.is_caught_up() && self.is_at_last_entry() {
            self.actual()
        } else {
            self.entry().view
        }
    }

    /// The game's present view, private hands included.
    pub fn actual(&self) -> G::View {
        self.record.history.view()
    }

    pub(super) fn is_at_last_entry(&self) -> bool {
        self.playback.at() + 1 == self.journal().len()
    }

    /// Whether the screen is showing the game's present choice.
    pub fn is_caught_up(&self) -> bool {
        self.review.is_none() && self.playback.is_at_choice(&self.record)
    }

    /// Cards are being turned or dice rolled, so there is something to skip.
    pub fn is_running(&self) -> bool {
        self.review.is_none() && !self.is_caught_up() && !self.playback.is_held()
    }

    /// The menu or the history is open, so no time passes.
    pub fn is_suspended(&self) -> bool {
        self.panels.menu || self.review.is_some()
    }

    /// The screen is waiting for a task.
    pub(super) fn is_waiting_for_a_task(&self) -> bool {
        G::is_thinking(self) || self.par().is_some_and(|par| par.score().is_none())
    }

    pub fn drawer(&self) -> Option<Drawer> {
        G::forced_drawer(self).or(self.panels.drawer)
    }

    /// How the game ended, if the end screen is due.
    pub fn ending(&self) -> Option<Outcome> {
        self.record
            .history
            .outcome()
            .filter(|_| self.panels.ending && self.is_caught_up())
    }

    /// Whether this is the first `scene` since another screen's, whose pieces must not travel into it.
    pub fn arrive(&mut self, scene: &Scene) -> bool {
        !std::mem::replace(&mut self.staged, true) || !scene.in_play
    }

    /// Makes `moves` as one gesture, and plays back what they did.
    pub fn commit(&mut self, moves: &[G::Move]) -> Result<(), G::Refusal> {
        let known = self.journal().len();
        self.record.history.play_all(moves)?;
        if G::REAL_TIME {
            self.playback.jump_to_end(&self.record);
        } else {
            self.playback.follow_move(known);
        }
        self.changed();
        Ok(())
    }

    /// Must follow any change to the record.
    pub fn changed(&mut self) {
        self.saving.unsaved = true;
        G::on_change(self);
    }

    pub(super) fn set_language(&mut self, words: Words) {
        if words.locale != self.words.locale {
            self.words = G::words(words, &self.actual());
            self.names = G::player_names(&self.record, words);
            self.notice = None;
            G::on_new_language(self);
        }
    }

    /// Makes news of the entries that have come on show since the last call, and returns the most
    /// important of their sounds.
    pub(super) fn take_news(&mut self) -> Option<Sound> {
        let heard = self.heard.replace(self.playback.at() + 1)?;
        let fresh = self.played().get(heard..)?;
        let sound = fresh.iter().filter_map(G::sound).max();
        let lines = fresh
            .iter()
            .filter_map(|entry| Some(G::log_line(self, entry)?.text));
        let lines: Vec<_> = lines.collect();
        if !lines.is_empty() {
            self.news = self.words.paragraph(&lines);
        }
        sound
    }

    /// That of the moment that playback has reached, so the music gives nothing away.
    pub(super) fn mood(&self) -> Mood {
        let view = &self.journal()[self.playback.at()].view;
        Mood {
            tension: G::tension(view),
            ended: G::standing(view).1.is_some(),
        }
    }
}
