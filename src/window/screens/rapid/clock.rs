//! The clock: when it runs, what it waits for, and how the game hears of it.

use super::Session;
use crate::{
    rapid::{Happening, Move, Phase, Refusal, Timer},
    window::{
        play::{Control, Tick},
        shell::Sound,
    },
};

/// In seconds: the wait for the next player's click, and the pause when time has run out.
const HANDOVER: f32 = 3.0;
pub const INTERLUDE: f32 = 7.0;
/// The big button changes its job under the pointer, so it ignores a click for so many seconds:
/// the second half of a double click, and one that was meant for Roll but came too late.
pub const DOUBLE_CLICK: f32 = 0.5;
const LATE_CLICK: f32 = 2.0;
/// After a longer frame than this the program must have been stopped, and nobody could play.
const LONGEST_FRAME: f32 = 1.0;

/// What the clock is waiting for.
#[derive(Clone, Copy, PartialEq)]
pub enum ClockHold {
    /// The players' go.
    Ready,
    /// The next player's click, for so many more seconds.
    Handover(f32),
    /// Time has run out, and the journal tells what followed from this entry on.
    Interlude {
        from: usize,
        left: f32,
    },
    Nothing,
}

impl Session {
    /// `None` in an untimed game.
    pub(super) fn seconds(&self) -> Option<f32> {
        let view = self.shown();
        matches!(view.timer, Timer::Seconds(_)).then(|| {
            if self.review.is_some() {
                f32::from(view.turn.time_left) / 10.0
            } else {
                self.state.clock
            }
        })
    }

    pub(super) fn is_open(&self) -> bool {
        self.actual().outcome().is_none() && !self.is_suspended()
    }

    /// Whether the dice can be used.
    pub(super) fn is_live(&self) -> bool {
        self.is_open() && self.state.hold == ClockHold::Nothing
    }

    /// Whether people can use them.
    pub(super) fn takes_clicks(&self) -> bool {
        self.is_live() && !self.computer_is_on_turn()
    }

    /// Whether the timer or a countdown is running.
    pub(super) fn is_counting(&self) -> bool {
        self.is_open()
            && self.seconds().is_some()
            && match self.state.hold {
                ClockHold::Ready => false,
                ClockHold::Interlude { .. } => {
                    self.has_begun() && self.actual().phase() != Some(Phase::Crisis)
                }
                ClockHold::Handover(_) | ClockHold::Nothing => true,
            }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.record
            .history
            .moves()
            .any(|made| matches!(made, Move::Roll | Move::Clock(_) | Move::End))
    }

    /// Nobody plans while the clock is stopped, but for those who practise a turn of the coach's.
    pub(super) fn hides_the_board(&self) -> bool {
        let waiting = self.state.hold == ClockHold::Ready
            && self.has_begun()
            && self.seconds().is_some()
            && self.review.is_none()
            && self.finished_game.is_none();
        self.actual().outcome().is_none() && (self.panels.menu || waiting)
    }

    pub(super) fn stand_by(&mut self) {
        self.state.was_counting = false;
        if matches!(self.state.hold, ClockHold::Nothing | ClockHold::Handover(_)) {
            self.state.hold = ClockHold::Ready;
        }
    }

    /// Comes before a frame's clicks, so that none is made in time that has run out.
    pub(super) fn count(&mut self, elapsed: f32) {
        self.state.previous_clock = self.state.clock;
        if !(self.state.was_counting && self.is_counting()) {
            return;
        }
        if elapsed > LONGEST_FRAME {
            self.notice = self.control(Control::Pause(true)).err();
            return;
        }
        match &mut self.state.hold {
            ClockHold::Handover(left) => {
                *left -= elapsed;
                self.state.handover.1 = *left;
            }
            ClockHold::Interlude { left, .. } if *left > elapsed => *left -= elapsed,
            ClockHold::Interlude { .. } => self.resume(false),
            _ if self.state.clock > elapsed => self.state.clock -= elapsed,
            _ => _ = self.make(&[Move::Clock(0)]),
        }
    }

    /// Comes after them. Returns whether the clock needs another frame.
    pub(super) fn settle_the_clock(&mut self, tick: &Tick) -> bool {
        let stopping = tick.interrupted && self.is_counting();
        if stopping {
            self.notice = self.control(Control::Pause(true)).err();
        }
        let handover = tick.storage.settings.handover;
        if let ClockHold::Handover(left) = self.state.hold
            && self.is_open()
            && (left <= 0.0 || !(handover || self.is_guided()))
        {
            self.resume(true);
            self.state.ignore_clicks_for = if handover { LATE_CLICK } else { DOUBLE_CLICK };
        }
        let counting = self.is_counting();
        let [before, now] =
            [self.state.previous_clock, self.state.clock].map(|seconds| seconds.ceil() as u16);
        tick.sounds.send_if(
            counting && now < before && matches!(now, 60 | 30 | 25 | 20 | 16 | 14 | 12 | 1..=10),
            Sound::Tick,
        );
        // The time left is saved each second, and whenever the clock stops.
        self.saving.unsaved |= before != now || (self.state.was_counting && !counting);
        self.saving.pending = self.reading();
        self.state.was_counting = counting;
        counting || stopping
    }

    /// What the game has not yet been told of the clock.
    fn reading(&self) -> Option<Move> {
        let view = self.actual();
        let tenths = ((self.state.clock * 10.0).ceil() as u16).max(1);
        (matches!(view.timer, Timer::Seconds(_))
            && view.outcome().is_none()
            && tenths < view.turn.time_left)
            .then_some(Move::Clock(tenths))
    }

    /// Lets the turn go on. If its dice are not rolled yet, it does that or waits for the player.
    pub(super) fn resume(&mut self, roll: bool) {
        self.state.hold = match self.actual().phase() {
            _ if !roll && !self.has_begun() => ClockHold::Ready,
            Some(Phase::Handover) if !roll => ClockHold::Handover(HANDOVER),
            _ => ClockHold::Nothing,
        };
        // Refused if the dice are rolled already.
        if roll {
            self.make(&[Move::Roll]).ok();
        }
    }

    /// Makes `moves` as one gesture, with the clock's reading before them.
    pub(super) fn make(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        let known = self.journal().len();
        let gesture: Vec<_> = self
            .reading()
            .into_iter()
            .chain(moves.iter().copied())
            .collect();
        self.commit(&gesture)?;
        let view = self.actual();
        let paid = self.journal()[known..]
            .iter()
            .position(|entry| entry.what == Happening::TokenPaid);
        self.notice
            .take_if(|_| paid.is_some() || view.outcome().is_some());
        let state = &mut self.state;
        state.latest = (known, 0.0);
        (state.just_made, state.just_pressed) = (None, None);
        state.finale = view.outcome().map(|_| 0.0);
        if paid.is_some()
            || view.outcome().is_some()
            || matches!(state.hold, ClockHold::Interlude { .. })
        {
            state.clock = f32::from(view.turn.time_left) / 10.0;
        }
        if let Some(paid) = paid {
            state.hold = ClockHold::Interlude {
                from: known + paid,
                left: INTERLUDE,
            };
        } else if moves == [Move::End] {
            // Undo gives no second wait for the same player.
            if state.handover.0 != view.turn.number {
                state.handover = (view.turn.number, HANDOVER);
            }
            state.hold = ClockHold::Handover(state.handover.1);
            state.ignore_clicks_for = DOUBLE_CLICK;
        }
        Ok(())
    }
}
