//! A game of Rapid Response on screen: its clock, and what each click does to it.

use bevy::prelude::Resource;

use crate::{
    i18n::{Words, say},
    rapid::{Crates, Gesture, Handful, Happening, Move, Phase, Rapid, Refusal, Timer, View},
    storage::Record,
    window::game::{Glance, Opening, SaveMode, Sitting},
};

/// In seconds: the wait for the next player's click, and the pause when time has run out.
const HANDOVER: f32 = 3.0;
const INTERLUDE: f32 = 7.0;
/// The big button changes its job under the pointer, so it ignores a click for so many seconds:
/// the second half of a double click, and one that was meant for Roll but came too late.
const DOUBLE_CLICK: f32 = 0.5;
const LATE_CLICK: f32 = 2.0;
/// Nothing on the board takes longer than this to come to rest.
const SETTLING: f32 = 1.6;

pub enum Intent {
    Do(Gesture),
    /// The big button: starts the clock, rolls, or ends the turn.
    GoOn,
    /// A usable die, by its place in the tray.
    MarkDie(usize),
    /// A crate, by its place in the bay.
    MarkCrate(usize),
    Undo,
    Glance(Glance),
}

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

#[derive(Resource)]
pub struct Session {
    pub sitting: Sitting<Rapid>,
    words: Words,
    pub(super) names: Vec<String>,
    pub(super) hold: ClockHold,
    /// Seconds. The game hears of them with each move.
    clock: f32,
    /// Time was being counted when the last frame ended, so the time since then counts.
    was_counting: bool,
    /// As bits, by place.
    pub(super) marks: [u16; 2],
    /// The first entry of the last gesture, and the seconds since it was made.
    pub(super) latest: (usize, f32),
    /// The gesture that made it, which is not to be refused while the pointer lingers.
    pub(super) just_made: Option<Gesture>,
    /// Seconds until the big button takes a click.
    ignore_clicks_for: f32,
}

impl Session {
    pub fn new(record: Record<Rapid>, keeping: SaveMode, opening: Opening, words: Words) -> Self {
        let view = record.history.view();
        let journal = record.history.journal();
        let crisis = journal
            .iter()
            .rposition(|entry| matches!(entry.what, Happening::Crisis(_)));
        let unrevealed = view.phase() == Some(Phase::Crisis)
            || (crisis.is_some() && record.history.moves().len() == 0);
        Self {
            names: words.seat_names(record.history.start().names().iter()),
            hold: if unrevealed {
                ClockHold::Interlude {
                    from: crisis.unwrap_or(journal.len()),
                    left: INTERLUDE,
                }
            } else {
                ClockHold::Ready
            },
            latest: (journal.len(), SETTLING),
            sitting: Sitting::new(record, keeping, &opening, words),
            words,
            clock: f32::from(view.turn.time_left) / 10.0,
            was_counting: false,
            marks: [0; 2],
            just_made: None,
            ignore_clicks_for: 0.0,
        }
    }

    pub(super) fn speak(&mut self, words: Words) {
        if words.locale != self.words.locale {
            self.words = words;
            self.names =
                words.seat_names(self.sitting.keeper.record.history.start().names().iter());
            self.sitting.notice = None;
        }
    }

    pub(super) fn actual(&self) -> View {
        self.sitting.keeper.record.history.view()
    }

    pub(super) fn shown(&self) -> View {
        self.sitting
            .review
            .map_or_else(|| self.actual(), |entry| self.sitting.journal()[entry].view)
    }

    /// `None` in an untimed game.
    pub(super) fn seconds(&self) -> Option<f32> {
        let view = self.shown();
        matches!(view.timer, Timer::Seconds(_)).then(|| {
            if self.sitting.review.is_some() {
                f32::from(view.turn.time_left) / 10.0
            } else {
                self.clock
            }
        })
    }

    fn is_open(&self) -> bool {
        self.actual().outcome().is_none()
            && !self.sitting.keeper.paused
            && self.sitting.review.is_none()
    }

    /// Whether the dice can be used.
    pub(super) fn is_live(&self) -> bool {
        self.is_open() && self.hold == ClockHold::Nothing
    }

    /// Whether the timer or a countdown is running.
    pub(super) fn is_counting(&self) -> bool {
        self.is_open()
            && self.seconds().is_some()
            && match self.hold {
                ClockHold::Ready => false,
                ClockHold::Interlude { .. } => {
                    self.has_begun() && self.actual().phase() != Some(Phase::Crisis)
                }
                ClockHold::Handover(_) | ClockHold::Nothing => true,
            }
    }

    fn has_begun(&self) -> bool {
        self.sitting
            .keeper
            .record
            .history
            .moves()
            .any(|made| matches!(made, Move::Roll | Move::Clock(_) | Move::End))
    }

    /// Nobody plans while the clock is stopped.
    pub(super) fn hides_the_board(&self) -> bool {
        let waiting = self.hold == ClockHold::Ready
            && self.has_begun()
            && self.seconds().is_some()
            && self.sitting.review.is_none();
        self.actual().outcome().is_none() && (self.sitting.keeper.paused || waiting)
    }

    pub(super) fn stand_by(&mut self) {
        self.was_counting = false;
        if matches!(self.hold, ClockHold::Nothing | ClockHold::Handover(_)) {
            self.hold = ClockHold::Ready;
        }
    }

    pub(super) fn marked_dice(&self) -> Handful {
        self.actual()
            .usable()
            .dice()
            .enumerate()
            .filter(|(place, _)| self.marks[0] >> place & 1 == 1)
            .map(|(_, die)| die)
            .sum()
    }

    fn marked_crates(&self) -> Crates {
        self.actual()
            .bay
            .iter()
            .enumerate()
            .filter(|(place, _)| self.marks[1] >> place & 1 == 1)
            .map(|(_, supply)| supply)
            .collect()
    }

    /// The moves of a gesture, with the marked dice and crates, or why it cannot be made.
    pub(super) fn plan(&self, gesture: Gesture) -> Result<Vec<Move>, String> {
        let view = self.actual();
        let choosing = self.is_open() && view.phase() == Some(Phase::Crisis);
        match self.hold {
            _ if self.is_live() || choosing => {}
            _ if self.sitting.review.is_some() => return Err(say!(self.words, "reviewing")),
            ClockHold::Ready if view.outcome().is_none() => {
                return Err(say!(self.words, "rapid-not-started"));
            }
            _ => {
                return Err(self.words.rapid_refusal(Refusal::NotNow(
                    view.phase().filter(|&phase| phase != Phase::Actions),
                )));
            }
        }
        let explain = |refusal| self.words.rapid_refusal(refusal);
        let mut moves = view.plan(gesture, self.marked_dice()).map_err(explain)?;
        if let (Gesture::Activate(room), Some(last)) = (gesture, moves.last_mut())
            && !self.marked_crates().is_empty()
            && room
                .supply()
                .is_some_and(|supply| view.overflow(supply) > 0)
        {
            view.check_activation(room, self.marked_crates())
                .map_err(explain)?;
            *last = Move::Activate(self.marked_crates());
        }
        Ok(moves)
    }

    pub(super) fn undo_block(&self) -> Option<String> {
        let history = &self.sitting.keeper.record.history;
        let possible = self.is_open()
            && matches!(self.hold, ClockHold::Nothing | ClockHold::Handover(_))
            && history.can_undo()
            && !matches!(history.moves().last(), Some(Move::Clock(_)));
        (!possible).then(|| say!(self.words, "rapid-undo-nothing"))
    }

    /// Lets `elapsed` seconds pass, then applies `intents`. Returns whether anything is moving.
    pub(super) fn update(&mut self, intents: Vec<Intent>, elapsed: f32, handover: bool) -> bool {
        self.latest.1 = self.latest.1 + elapsed;
        self.ignore_clicks_for = self.ignore_clicks_for - elapsed;
        let before = self.clock;
        if self.was_counting && self.is_counting() {
            self.count(elapsed);
        }
        for intent in intents {
            self.sitting.notice = self.handle(intent).err();
        }
        if self.is_open()
            && matches!(self.hold, ClockHold::Handover(left) if left <= 0.0 || !(handover || self.sitting.keeper.is_guided()))
        {
            self.resume(true);
            self.ignore_clicks_for = if handover { LATE_CLICK } else { DOUBLE_CLICK };
        }
        let counting = self.is_counting();
        // The time left is saved each second, and whenever the clock stops.
        self.sitting.keeper.unsaved |=
            before.ceil() != self.clock.ceil() || (self.was_counting && !counting);
        self.sitting.keeper.pending = self.reading();
        self.was_counting = counting;
        counting || self.latest.1 < SETTLING
    }

    fn count(&mut self, elapsed: f32) {
        match &mut self.hold {
            ClockHold::Handover(left) => *left -= elapsed,
            ClockHold::Interlude { left, .. } if *left > elapsed => *left -= elapsed,
            ClockHold::Interlude { .. } => self.resume(false),
            _ if self.clock > elapsed => self.clock -= elapsed,
            _ => _ = self.make(&[Move::Clock(0)]),
        }
    }

    /// What the game has not yet been told of the clock.
    fn reading(&self) -> Option<Move> {
        let view = self.actual();
        let tenths = ((self.clock * 10.0).ceil() as u16).max(1);
        (matches!(view.timer, Timer::Seconds(_))
            && view.outcome().is_none()
            && tenths < view.turn.time_left)
            .then_some(Move::Clock(tenths))
    }

    /// Lets the turn go on. If its dice are not rolled yet, it does that or waits for the player.
    fn resume(&mut self, roll: bool) {
        self.hold = match self.actual().phase() {
            _ if !roll && !self.has_begun() => ClockHold::Ready,
            Some(Phase::Handover) if !roll => ClockHold::Handover(HANDOVER),
            _ => ClockHold::Nothing,
        };
        // Refused if the dice are rolled already.
        if roll {
            self.make(&[Move::Roll]).ok();
        }
    }

    fn make(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        let known = self.sitting.journal().len();
        let gesture = self
            .reading()
            .into_iter()
            .chain(moves.iter().copied())
            .collect::<Vec<_>>();
        self.sitting.keeper.record.history.play_all(&gesture)?;
        self.latest = (known, 0.0);
        self.marks = [0; 2];
        self.sitting.keeper.unsaved = true;
        self.just_made = None;
        let view = self.actual();
        let fresh = &self.sitting.journal()[known..];
        let paid = fresh
            .iter()
            .position(|entry| entry.what == Happening::TokenPaid);
        if paid.is_some()
            || view.outcome().is_some()
            || matches!(self.hold, ClockHold::Interlude { .. })
        {
            self.clock = f32::from(view.turn.time_left) / 10.0;
        }
        if let Some(paid) = paid {
            self.hold = ClockHold::Interlude {
                from: known + paid,
                left: INTERLUDE,
            };
        } else if moves == [Move::End] {
            self.hold = ClockHold::Handover(HANDOVER);
            self.ignore_clicks_for = DOUBLE_CLICK;
        }
        Ok(())
    }

    /// `Err` is a notice for the players.
    fn handle(&mut self, intent: Intent) -> Result<(), String> {
        match (intent, self.hold) {
            (Intent::Do(gesture), _) => {
                let moves = self.plan(gesture)?;
                self.sitting.keeper.check_the_guide(&moves, self.words)?;
                self.make(&moves)
                    .map_err(|refusal| self.words.rapid_refusal(refusal))?;
                self.just_made = Some(gesture);
            }
            (Intent::GoOn, _) if self.ignore_clicks_for > 0.0 || !self.is_open() => {}
            (Intent::GoOn, ClockHold::Nothing) => {
                return self.handle(Intent::Do(Gesture::Make(Move::End)));
            }
            (Intent::GoOn, ClockHold::Interlude { .. })
                if self.actual().phase() == Some(Phase::Crisis) => {}
            (Intent::GoOn, hold) => {
                self.resume(!matches!(hold, ClockHold::Interlude { .. }));
                self.ignore_clicks_for = DOUBLE_CLICK;
            }
            (Intent::MarkDie(place), _) => self.marks[0] ^= u16::from(self.is_live()) << place,
            (Intent::MarkCrate(place), _) => self.marks[1] ^= u16::from(self.is_live()) << place,
            (Intent::Undo, _) => {
                self.undo_block().map_or(Ok(()), Err)?;
                self.sitting.keeper.record.history.undo();
                self.hold = ClockHold::Nothing;
                self.marks = [0; 2];
                self.sitting.keeper.unsaved = true;
                self.latest = (self.sitting.journal().len(), SETTLING);
            }
            (Intent::Glance(glance), _) => {
                // The history stops the clock with the board in view.
                let studying = matches!(glance, Glance::Review(Some(_)))
                    && self.seconds().is_some()
                    && self.actual().outcome().is_none()
                    && self.has_begun();
                if studying && !self.sitting.keeper.record.notes.practice {
                    let warning = say!(self.words, "rapid-history-is-practice");
                    if self.sitting.notice.as_ref() != Some(&warning) {
                        return Err(warning);
                    }
                    self.sitting.keeper.record.notes.practice = true;
                    self.sitting.keeper.unsaved = true;
                }
                self.sitting
                    .glance(glance, self.sitting.journal().len() - 1);
            }
        }
        Ok(())
    }
}
