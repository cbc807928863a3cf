//! What Rapid Response adds to a session, and what each click does to it.

use super::{
    clock::{ClockHold, DOUBLE_CLICK, INTERLUDE},
    journal, tension,
};
use crate::{
    i18n::{Words, say},
    rapid::{Crates, Entry, Gesture, Handful, Happening, Move, Phase, Rapid, Refusal},
    storage::Record,
    window::{
        play::{self, Control, Opening, Playable, Tick},
        shell::Sound,
    },
};

/// Nothing on the board takes longer than this to come to rest.
const SETTLING: f32 = 1.6;

pub type Session = play::Session<Rapid>;

pub enum Intent {
    Do(Gesture),
    /// The big button: starts the clock, rolls, or ends the turn.
    GoOn,
    /// A usable die, by its place in the tray.
    MarkDie(usize),
    /// A crate, by its place in the bay.
    MarkCrate(usize),
}

pub struct RapidState {
    pub hold: ClockHold,
    /// Seconds. The game hears of them with each move.
    pub clock: f32,
    /// The same, as this frame began.
    pub previous_clock: f32,
    /// Time was being counted when the last frame ended, so the time since then counts.
    pub was_counting: bool,
    /// Dice and crates, as bits by place.
    pub marks: [u16; 2],
    /// The first entry of the last gesture, and the seconds since it was made.
    pub latest: (usize, f32),
    /// The gesture that made it, which is not to be refused while the pointer lingers.
    pub just_made: Option<Gesture>,
    /// Seconds until the big button takes a click.
    pub ignore_clicks_for: f32,
}

impl Playable for Rapid {
    type State = RapidState;
    type Intent = Intent;

    const REAL_TIME: bool = true;
    const NOTHING_TO_UNDO: &str = "rapid-undo-nothing";

    fn new_state(record: &Record<Self>, _: &Opening) -> RapidState {
        let view = record.history.view();
        let journal = record.history.journal();
        let crisis = journal
            .iter()
            .rposition(|entry| matches!(entry.what, Happening::Crisis(_)));
        let unannounced = view.phase() == Some(Phase::Crisis)
            || (crisis.is_some() && record.history.moves().len() == 0);
        let clock = f32::from(view.turn.time_left) / 10.0;
        RapidState {
            hold: if unannounced {
                ClockHold::Interlude {
                    from: crisis.unwrap_or(journal.len()),
                    left: INTERLUDE,
                }
            } else {
                ClockHold::Ready
            },
            clock,
            previous_clock: clock,
            was_counting: false,
            marks: [0; 2],
            latest: (journal.len(), SETTLING),
            just_made: None,
            ignore_clicks_for: 0.0,
        }
    }

    fn player_names(record: &Record<Self>, words: Words) -> Vec<String> {
        words.seat_names(record.history.start().names().iter())
    }

    fn sound(entry: &Entry) -> Option<Sound> {
        journal::sound(entry)
    }

    fn tension(view: &Self::View) -> f32 {
        tension::of(view)
    }

    fn handle(session: &mut Session, intent: Intent) -> Result<(), String> {
        session.handle(intent)
    }

    /// The history stops the clock with the board in view, so it makes a timed game practice.
    fn intercept(session: &mut Session, control: Control) -> Result<bool, String> {
        let studying = matches!(control, Control::Review(Some(_)))
            && session.seconds().is_some()
            && session.actual().outcome().is_none()
            && session.has_begun();
        if studying && !session.record.notes.practice {
            let warning = say!(session.words, "rapid-history-is-practice");
            if session.notice.as_ref() != Some(&warning) {
                return Err(warning);
            }
            session.record.notes.practice = true;
            session.saving.unsaved = true;
        }
        Ok(false)
    }

    fn history_block(session: &Session) -> Option<String> {
        let possible = session.is_open()
            && matches!(
                session.state.hold,
                ClockHold::Nothing | ClockHold::Handover(_)
            )
            && !matches!(session.record.history.moves().last(), Some(Move::Clock(_)));
        (!possible).then(|| say!(session.words, Self::NOTHING_TO_UNDO))
    }

    fn begin_frame(session: &mut Session, tick: &Tick) {
        session.state.latest.1 += tick.elapsed;
        session.state.ignore_clicks_for -= tick.elapsed;
        session.count(tick.elapsed);
    }

    fn update(session: &mut Session, tick: &mut Tick) -> bool {
        session.settle_the_clock(tick) || session.state.latest.1 < SETTLING
    }

    fn on_change(session: &mut Session) {
        session.state.marks = [0; 2];
    }

    fn on_undo(session: &mut Session) {
        session.state.hold = ClockHold::Nothing;
        session.state.latest = (session.journal().len(), SETTLING);
    }
}

impl Session {
    pub(super) fn marked_dice(&self) -> Handful {
        self.actual()
            .usable()
            .dice()
            .enumerate()
            .filter(|(place, _)| self.state.marks[0] >> place & 1 == 1)
            .map(|(_, die)| die)
            .sum()
    }

    fn marked_crates(&self) -> Crates {
        self.actual()
            .bay
            .iter()
            .enumerate()
            .filter(|(place, _)| self.state.marks[1] >> place & 1 == 1)
            .map(|(_, supply)| supply)
            .collect()
    }

    /// The moves of a gesture, with the marked dice and crates, or why it cannot be made.
    pub(super) fn plan(&self, gesture: Gesture) -> Result<Vec<Move>, String> {
        let view = self.actual();
        let choosing = self.is_open() && view.phase() == Some(Phase::Crisis);
        match self.state.hold {
            _ if self.is_live() || choosing => {}
            _ if self.review.is_some() => return Err(say!(self.words, "reviewing")),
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

    /// `Err` is a notice for the players.
    fn handle(&mut self, intent: Intent) -> Result<(), String> {
        match (intent, self.state.hold) {
            (Intent::Do(gesture), _) => {
                let moves = self.plan(gesture)?;
                self.check_the_guide(&moves)?;
                self.make(&moves)
                    .map_err(|refusal| self.words.rapid_refusal(refusal))?;
                self.state.just_made = Some(gesture);
            }
            (Intent::GoOn, _) if self.state.ignore_clicks_for > 0.0 || !self.is_open() => {}
            (Intent::GoOn, ClockHold::Nothing) => {
                return self.handle(Intent::Do(Gesture::Make(Move::End)));
            }
            (Intent::GoOn, ClockHold::Interlude { .. })
                if self.actual().phase() == Some(Phase::Crisis) => {}
            (Intent::GoOn, hold) => {
                self.resume(!matches!(hold, ClockHold::Interlude { .. }));
                self.state.ignore_clicks_for = DOUBLE_CLICK;
            }
            (Intent::MarkDie(place), _) => {
                self.state.marks[0] ^= u16::from(self.is_live()) << place
            }
            (Intent::MarkCrate(place), _) => {
                self.state.marks[1] ^= u16::from(self.is_live()) << place
            }
        }
        Ok(())
    }
}
