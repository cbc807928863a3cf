//! A game on screen: its record, how far playback has got, and the move being put together.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::Resource;

use super::{
    Intent,
    coach::Coach,
    draft::Draft,
    drawer::Drawer,
    offers::Offers,
    plan::Advice,
    playback::{Halt, Playback},
    teammates::Teammates,
};
use crate::{
    classic::{Classic, Entry, Move, Refusal, Seat, View},
    i18n::{Words, say},
    storage::Record,
    teach::{Lesson, Story, Verdict},
    window::{
        game::{Keep, Keeper, Opening, SaveMode, odds::Odds, timeline::branch_notice},
        storage::Storage,
    },
};

#[derive(Resource)]
pub struct Session {
    pub keeper: Keeper<Classic>,
    /// The map has been set for this game.
    pub(super) staged: bool,
    /// Playback has reached a chain that the theatre should show.
    pub(super) chain: Option<Story>,
    pub(super) odds: Odds<View>,

    names: Vec<String>,
    offers: Offers,
    pub(super) words: Words,
    pub(super) playback: Playback,
    pub(super) draft: Option<Draft>,
    /// Why the last click did nothing.
    pub(super) notice: Option<String>,
    /// Whose Peek button is held down.
    pub(super) peeking: Option<Seat>,
    /// The entry being looked at in the history.
    pub(super) review: Option<usize>,
    pub(super) drawer: Option<Drawer>,

    pub(super) ending_dismissed: bool,
    pub(super) teammates: Teammates,
    pub(super) hint: Option<Advice>,
    /// A hint is to be sought at the next update.
    pub(super) wants_a_hint: bool,
    pub(super) coach: Option<Coach>,
    /// It has just been opened at a turn that the coach doubts.
    pub(super) coached: bool,
    /// The game in which the coach doubted that turn.
    pub(super) finished_game: Option<PathBuf>,
}

impl Session {
    pub fn new(record: Record, keeping: SaveMode, opening: Opening, words: Words) -> Self {
        let view = record.history.view();
        let finished_game = if let Opening::Coached(file) = &opening {
            Some(file.clone())
        } else {
            None
        };
        Self {
            names: words.player_names(record.history.start().players()),
            offers: Offers::new(&view, view.turn.active, record.hands_are_private()),
            playback: match opening {
                Opening::FromTheStart => Playback::default(),
                _ => Playback::at_end(record.history.journal()),
            },
            draft: Draft::forced(&view),
            notice: branch_notice(&opening, &record.notes, words),
            keeper: Keeper::new(record, keeping),
            words,
            staged: false,
            chain: None,
            odds: Odds::default(),

            peeking: None,
            review: None,
            drawer: None,

            ending_dismissed: false,
            teammates: Teammates::default(),
            hint: None,
            wants_a_hint: finished_game.is_some(),
            coach: None,
            coached: finished_game.is_some(),
            finished_game,
        }
    }

    pub(super) fn speak(&mut self, words: Words) {
        if words.locale != self.words.locale {
            self.words = words;
            self.names = words.player_names(self.record().history.start().players());
            self.notice = None;
            self.hint = None;
            self.coach = None;
            self.teammates.advice = None;
        }
    }

    pub fn record(&self) -> &Record {
        &self.keeper.record
    }

    pub fn puzzle(&self) -> Option<&Arc<Lesson>> {
        self.keeper.puzzle()
    }

    /// How the puzzle went, once the screen has shown its turn to the end.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        self.puzzle()
            .filter(|_| self.offers().is_ok())?
            .judge(&self.actual())
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The journal as far as playback has got: nothing after it may be shown.
    pub(super) fn played(&self) -> &[Entry] {
        &self.keeper.record.history.journal()[..=self.playback.at()]
    }

    /// The journal up to the entry on show, and how much of that entry's time has passed.
    pub(super) fn on_show(&self) -> (&[Entry], f32) {
        match self.review {
            Some(entry) => (&self.played()[..=entry], 0.7),
            None => (self.played(), self.playback.progress()),
        }
    }

    pub(super) fn entry(&self) -> &Entry {
        &self.played()[self.review.unwrap_or(self.playback.at())]
    }

    pub(super) fn shown(&self) -> View {
        let caught_up = self.is_caught_up()
            && self.played().len() == self.keeper.record.history.journal().len();
        if caught_up {
            self.actual()
        } else {
            self.entry().view
        }
    }

    /// The game's present view, real hands included.
    pub(super) fn actual(&self) -> View {
        self.keeper.record.history.view()
    }

    pub(super) fn hides_hands(&self) -> bool {
        self.keeper.record.hands_are_private()
    }

    /// Whether the screen is showing the game's present choice.
    pub(super) fn is_caught_up(&self) -> bool {
        self.review.is_none()
            && self
                .playback
                .is_at_choice(self.keeper.record.history.journal())
    }

    /// What people can choose, unless the screen is showing some other moment or the computer is playing.
    pub(super) fn offers(&self) -> Result<&Offers, Refusal> {
        (self.is_caught_up() && self.computer_choosing().is_none())
            .then_some(&self.offers)
            .ok_or(Refusal::Resolving)
    }

    pub(super) fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref().filter(|_| self.offers().is_ok())
    }

    /// Cards are being turned, so there is something to skip.
    pub fn is_running(&self) -> bool {
        self.review.is_none() && !self.is_caught_up() && !self.playback.is_held()
    }

    pub(super) fn drawer(&self) -> Option<Drawer> {
        match self.draft() {
            Some(Draft::Store(_) | Draft::Resilient(_)) => Some(Drawer::Discards),
            _ => self.drawer,
        }
    }

    pub(super) fn shows_ending(&self) -> bool {
        !self.ending_dismissed
            && !self.keeper.is_guided()
            && self.offers().is_ok()
            && self.actual().turn.outcome().is_some()
    }

    /// Why undo, or redo if `forward`, is not possible now.
    pub(super) fn undo_block(&self, forward: bool) -> Option<String> {
        let history = &self.keeper.record.history;
        // Whether the game ran on past a window depends on who holds an event.
        let secret = self.hides_hands() && self.playback.is_held();
        if self.review.is_some() {
            Some(say!(self.words, "reviewing"))
        } else if self.offers().is_err() || secret {
            Some(if secret {
                self.words.refusal(Refusal::Resolving)
            } else {
                self.explanation(Refusal::Resolving)
            })
        } else if forward {
            (!history.can_redo()).then(|| say!(self.words, "redo-nothing"))
        } else {
            (!history.can_undo()).then(|| say!(self.words, "undo-nothing"))
        }
    }

    /// Whether another thread is working on something that the screen is waiting for.
    pub fn is_thinking(&self) -> bool {
        [&self.hint, &self.teammates.advice]
            .into_iter()
            .flatten()
            .any(|advice| advice.plan().is_none())
            || (self.coach.is_some() && self.critiques().is_none())
    }

    /// Applies `intents` and lets `elapsed` seconds pass. Returns whether playback is moving.
    pub(super) fn update(&mut self, intents: Vec<Intent>, elapsed: f32, storage: &Storage) -> bool {
        // Peek lasts only while its button keeps asking for it.
        self.peeking = None;
        intents.into_iter().for_each(|intent| self.apply(intent));
        if std::mem::take(&mut self.wants_a_hint) {
            self.start_hint(storage);
        }
        if self.coach.is_none() && self.actual().turn.outcome().is_some() && self.puzzle().is_none()
        {
            self.coach = Some(self.start_coach(storage));
        }
        if self.keeper.paused || self.review.is_some() {
            return false;
        }
        let computer_moving = self.pace_the_computer(elapsed, storage);
        let peeking_at_draw = self.peeking.is_some() && self.playback.progress() > 0.5;
        let mut elapsed = if peeking_at_draw && self.is_running() {
            0.0
        } else {
            elapsed
        };
        loop {
            let private = self.hides_hands();
            match self.playback.advance(
                self.keeper.record.history.journal(),
                std::mem::take(&mut elapsed),
                &storage.settings,
                private,
            ) {
                Halt::WindowPassed => match self.close_the_window(storage) {
                    Some(Move::Continue)
                        if self.keeper.record.history.play(Move::Continue).is_ok() =>
                    {
                        self.changed()
                    }
                    Some(event) if self.commit(&[event]).is_ok() => {}
                    _ => return false,
                },
                Halt::Chain => {
                    self.chain = Story::latest(self.played());
                    return true;
                }
                halt => return halt == Halt::Playing || computer_moving,
            }
        }
    }

    /// Makes `moves` as one gesture.
    pub(super) fn make(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        self.offers()?;
        self.keeper.record.note_who_moves(false);
        self.commit(moves)
    }

    /// The same, for anyone.
    pub(super) fn commit(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        let known = self.keeper.record.history.journal().len();
        self.keeper.record.history.play_all(moves)?;
        self.playback.follow_move(known);
        self.changed();
        Ok(())
    }

    pub(super) fn undo(&mut self, forward: bool) {
        let history = &mut self.keeper.record.history;
        if if forward {
            history.redo()
        } else {
            history.undo()
        } {
            let waiting = self.playback.is_waiting();
            self.playback = Playback::at_end(history.journal());
            self.playback.set_waiting(waiting);
            self.ending_dismissed = false;
            // Or the computer would make its move again at once.
            self.teammates.stopped = true;
            self.changed();
        }
    }

    pub(super) fn choose_mover(&mut self, mover: Seat) {
        self.offers = Offers::new(&self.actual(), mover, self.hides_hands());
    }

    pub(super) fn changed(&mut self) {
        self.notice = None;
        self.coached = false;
        self.hint = None;
        self.coach = None;
        self.teammates.advice = None;
        let computers = self.chooser().is_some_and(|seat| self.is_computer(seat));
        self.teammates.hurried &= computers;
        self.teammates.stopped &=
            computers && self.offers.view.turn.number == self.actual().turn.number;
        let view = self.actual();
        let same_turn =
            self.offers.view.turn.number == view.turn.number && view.turn.actions_left > 0;
        self.choose_mover(if same_turn {
            self.offers.mover
        } else {
            view.turn.active
        });
        self.draft = Draft::forced(&view);
        self.keeper.unsaved = true;
    }
}
