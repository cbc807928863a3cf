//! What Rapid Response adds to a session, and what each click does to it.

use super::{
    clock::{ClockHold, DOUBLE_CLICK, INTERLUDE},
    coach::Coach,
    journal,
    keys::Shortcut,
    tension,
};
use crate::{
    bots::rapid::Advice,
    engine::Seat,
    i18n::{Words, say},
    rapid::{Crates, Entry, Gesture, Handful, Happening, Move, Phase, Rapid, Refusal},
    storage::Record,
    window::{
        play::{self, Control, Opening, Playable, Tick},
        shell::{Sound, Task},
    },
};

/// Nothing on the board takes longer than this to come to rest.
const SETTLING: f32 = 2.2;
/// In seconds. The same click again so soon is the second half of a double click.
pub const ECHO: f32 = 0.4;

/// In seconds: how long it takes to see that the timer has run out, and stop clicking.
const STARTLED: f32 = 1.0;

pub type Session = play::Session<Rapid>;

pub enum Intent {
    Do(Gesture),
    /// The big button: starts the clock, rolls, or ends the turn.
    GoOn,
    /// A usable die, by its place in the tray.
    MarkDie(usize),
    /// A crate, by its place in the bay.
    MarkCrate(usize),
    Press(Shortcut),
    /// Shows hints for the rest of the turn, or stops.
    Hint(bool),
    TakeTheHint,
    /// Gives a seat to the computer, or takes it back.
    Seat(Seat, bool),
    SkipTheFinale,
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
    /// The last turn that the clock waited for, and the seconds of that wait that were not used.
    pub handover: (u16, f32),
    /// Seconds since the last click or key, which any notice answers.
    pub notice_age: f32,
    /// The key that made the last gesture.
    pub just_pressed: Option<Shortcut>,
    /// The computer's next click, for its own seat or as a hint.
    pub advice: Option<Task<Option<Advice>>>,
    /// The turn for which hints are on.
    pub hinted_turn: Option<u16>,
    /// The seconds that the computer has let pass before its click.
    pub waited: f32,
    /// The seconds since the game ended, until the end screen is due.
    pub finale: Option<f32>,
    pub coach: Option<Coach>,
}

impl Playable for Rapid {
    type State = RapidState;
    type Intent = Intent;

    const REAL_TIME: bool = true;
    const NOTHING_TO_UNDO: &str = "rapid-undo-nothing";

    fn new_state(record: &Record<Self>, opening: &Opening) -> RapidState {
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
            handover: (0, 0.0),
            notice_age: 0.0,
            just_pressed: None,
            advice: None,
            hinted_turn: opening.is_coached().then_some(view.turn.number),
            waited: 0.0,
            finale: None,
            coach: None,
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
        session.state.notice_age = 0.0;
        session.handle(intent)
    }

    /// The history stops the clock with the board in view, so it makes a timed game practice.
    fn intercept(session: &mut Session, control: Control) -> Result<bool, String> {
        if matches!(control, Control::Review(Some(_))) && session.has_begun() {
            session.become_practice("rapid-history-is-practice")?;
        }
        Ok(false)
    }

    fn history_block(session: &Session) -> Option<String> {
        let possible = session.is_open()
            && !(session.computer_is_on_turn() && session.actual().turn.rolled)
            && matches!(
                session.state.hold,
                ClockHold::Nothing | ClockHold::Handover(_)
            )
            && !matches!(session.record.history.moves().last(), Some(Move::Clock(_)));
        (!possible).then(|| say!(session.words, Self::NOTHING_TO_UNDO))
    }

    fn begin_frame(session: &mut Session, tick: &Tick) {
        session.state.latest.1 += tick.elapsed;
        session.state.notice_age += tick.elapsed;
        session.state.ignore_clicks_for -= tick.elapsed;
        session.count(tick.elapsed);
    }

    fn update(session: &mut Session, tick: &mut Tick) -> bool {
        let crew = session.run_the_crew(tick);
        let finale = session.run_the_finale(tick);
        session.settle_the_clock(tick) || crew || finale || session.state.latest.1 < SETTLING
    }

    fn is_thinking(session: &Session) -> bool {
        let state = &session.state;
        state.advice.as_ref().is_some_and(Task::is_running)
            || state.coach.as_ref().is_some_and(Task::is_running)
    }

    fn on_change(session: &mut Session) {
        let state = &mut session.state;
        (state.marks, state.advice, state.waited) = ([0; 2], None, 0.0);
    }

    fn on_undo(session: &mut Session) {
        session.state.hold = ClockHold::Nothing;
        session.state.just_made = None;
        session.state.latest = (session.journal().len(), SETTLING);
    }
}

impl Session {
    /// Marks a timed game that is under way as practice, but first says so with the message `warning`.
    pub(super) fn become_practice(&mut self, warning: &str) -> Result<(), String> {
        let counts = self.seconds().is_some() && self.actual().outcome().is_none();
        if counts && !self.record.notes.practice {
            self.ask_twice(say!(self.words, warning))?;
            self.record.notes.practice = true;
            self.saving.unsaved = true;
        }
        Ok(())
    }

    /// Refuses with `warning`, unless that is on show already.
    pub(super) fn ask_twice(&self, warning: String) -> Result<(), String> {
        match self.notice.as_ref() == Some(&warning) {
            true => Ok(()),
            false => Err(warning),
        }
    }

    /// Whether `gesture` is the second half of a double click.
    fn is_an_echo(&self, gesture: Gesture) -> bool {
        self.state.latest.1 < ECHO
            && match (self.state.just_made, gesture) {
                (Some(Gesture::Make(Move::Reroll(_))), Gesture::Make(Move::Reroll(_))) => true,
                (last, _) => last == Some(gesture),
            }
    }

    /// Makes a gesture for people, or for the `computer`.
    pub(super) fn carry_out(
        &mut self,
        gesture: Gesture,
        moves: &[Move],
        computer: bool,
    ) -> Result<(), String> {
        self.check_the_guide(moves)?;
        if gesture != Gesture::Make(Move::Clock(0)) {
            self.record.note_who_moves(computer);
        }
        self.make(moves)
            .map_err(|refusal| self.words.rapid_refusal(refusal))?;
        self.state.just_made = Some(gesture);
        Ok(())
    }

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
            _ if self.is_live()
                && self.computer_is_on_turn()
                && gesture != Gesture::Make(Move::Clock(0)) =>
            {
                return Err(say!(self.words, "rapid-crew-busy"));
            }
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

    /// The timer has only just run out, so any click was meant for the board.
    pub(super) fn is_startled(&self) -> bool {
        matches!(self.state.hold, ClockHold::Interlude { .. }) && self.state.latest.1 < STARTLED
    }

    /// `Err` is a notice for the players.
    pub(super) fn handle(&mut self, intent: Intent) -> Result<(), String> {
        match (intent, self.state.hold) {
            (Intent::Do(gesture), _) if self.is_an_echo(gesture) || self.is_startled() => {}
            (Intent::Do(gesture), _) => self.carry_out(gesture, &self.plan(gesture)?, false)?,
            (Intent::Press(shortcut), _) => self.press(shortcut)?,
            (Intent::Hint(wanted), _) => self.ask_for_hints(wanted)?,
            (Intent::TakeTheHint, _) => self.take_the_hint()?,
            (Intent::Seat(seat, computer), _) => self.hand_over(seat, computer),
            (Intent::SkipTheFinale, _) => self.skip_the_finale(),
            (Intent::GoOn, _) if self.state.ignore_clicks_for > 0.0 || !self.is_open() => {}
            (Intent::GoOn, ClockHold::Nothing) => {
                return self.handle(Intent::Do(Gesture::Make(Move::End)));
            }
            (Intent::GoOn, ClockHold::Interlude { .. })
                if self.actual().phase() == Some(Phase::Crisis) || self.is_startled() => {}
            (Intent::GoOn, hold) => {
                self.resume(!matches!(hold, ClockHold::Interlude { .. }));
                self.state.ignore_clicks_for = DOUBLE_CLICK;
            }
            (Intent::MarkDie(place), _) => {
                self.state.marks[0] ^= u16::from(self.takes_clicks()) << place
            }
            (Intent::MarkCrate(place), _) => {
                self.state.marks[1] ^= u16::from(self.takes_clicks()) << place
            }
        }
        Ok(())
    }
}
