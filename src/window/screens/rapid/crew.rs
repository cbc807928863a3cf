//! The computer in a game: the seats that it plays, and its hints for the others.

use super::{ClockHold, Session, session::ECHO};
use crate::{
    bots::rapid::Advice,
    engine::Seat,
    i18n::say,
    rapid::{Gesture, Move, Phase},
    window::{play::Tick, shell::Task},
};

/// In seconds: how long the computer takes to pick up its dice.
const PICKING_UP: f32 = 0.7;
/// The first frame after an idle window has slept counts for no more than this.
const LONGEST_STEP: f32 = 1.0;

impl Session {
    pub(super) fn computer_is_on_turn(&self) -> bool {
        self.record.setup.is_computer(self.actual().turn.active)
    }

    /// People settle a crisis, if any are playing.
    fn computer_chooses(&self) -> bool {
        let view = self.actual();
        match view.phase() {
            Some(Phase::Crisis) => view.seats().all(|seat| self.record.setup.is_computer(seat)),
            _ => self.state.hold == ClockHold::Nothing && self.computer_is_on_turn(),
        }
    }

    pub(super) fn hints_are_on(&self) -> bool {
        self.state.hinted_turn == Some(self.actual().turn.number) && !self.computer_is_on_turn()
    }

    /// The click that the computer is about to make, or that it suggests.
    pub(super) fn advice(&self) -> Option<&Advice> {
        let is_wanted = self.is_live() && (self.computer_is_on_turn() || self.hints_are_on());
        self.state
            .advice
            .as_ref()
            .filter(|_| is_wanted)?
            .answer()?
            .as_ref()
    }

    /// Returns whether the computer is waiting to click.
    pub(super) fn run_the_crew(&mut self, tick: &Tick) -> bool {
        if !self.is_open() || tick.covered {
            return false;
        }
        let (view, is_choosing) = (self.actual(), self.computer_chooses());
        let is_hinting = self.is_live() && self.hints_are_on();
        if (is_choosing || is_hinting) && self.state.advice.is_none() {
            self.state.advice = Some(Task::start(tick.storage, move |_| Advice::strong(&view)));
        }
        if is_hinting {
            self.note_a_hint();
        }
        let is_next =
            matches!(self.state.hold, ClockHold::Handover(_)) && self.computer_is_on_turn();
        if !is_choosing && !is_next {
            return false;
        }
        self.state.waited += tick.elapsed.min(LONGEST_STEP);
        if is_next && self.state.waited >= PICKING_UP {
            self.resume(true);
        } else if is_choosing
            && self.state.waited >= tick.storage.settings.crew_pace.seconds()
            && let Some(Some(advice)) = self.state.advice.as_ref().and_then(Task::answer).cloned()
        {
            self.notice = self.carry_out(advice.gesture, &advice.moves, true).err();
        }
        true
    }

    /// Why there can be no hint now.
    pub(super) fn hint_block(&self) -> Option<String> {
        match self.is_guided() {
            true => Some(say!(self.words, "guide-is-on")),
            false => self.plan(Gesture::Make(Move::End)).err(),
        }
    }

    pub(super) fn ask_for_hints(&mut self, wanted: bool) -> Result<(), String> {
        if wanted {
            self.hint_block().map_or(Ok(()), Err)?;
            self.become_practice("rapid-hint-is-practice")?;
        }
        self.state.hinted_turn = wanted.then_some(self.actual().turn.number);
        Ok(())
    }

    pub(super) fn take_the_hint(&mut self) -> Result<(), String> {
        match self
            .advice()
            .filter(|_| self.hints_are_on() && self.state.latest.1 >= ECHO)
            .cloned()
        {
            Some(advice) => self.carry_out(advice.gesture, &advice.moves, false),
            None => Ok(()),
        }
    }

    pub(super) fn hand_over(&mut self, seat: Seat, computer: bool) {
        self.record.setup.set_computer(seat, computer);
        self.saving.unsaved = true;
        if seat == self.actual().turn.active {
            (self.state.marks, self.state.waited) = ([0; 2], 0.0);
        }
    }
}
