//! What the classic game adds to a session: the offers, the move being put together, and advice.

use super::{
    Intent,
    asking::{Asking, Reply},
    coach::Coach,
    draft::Draft,
    handover::Handover,
    journal,
    offers::Offers,
    plan::Advice,
    stops,
    teammates::Teammates,
    tension,
    trial::{Trial, TrialStep},
};
use crate::{
    bots::classic::Intention,
    classic::{Classic, Entry, Move, Refusal, Requests, Seat, View, Wish},
    i18n::{Line, Narrator, Words, say},
    storage::Record,
    teach::Story,
    window::{
        play::{self, Beat, Control, Drawer, Opening, Playable, Tick, odds::Odds},
        shell::{Sound, Storage},
    },
};

pub type Session = play::Session<Classic>;

pub struct ClassicState {
    offers: Offers,
    pub draft: Option<Draft>,
    pub odds: Odds<View>,
    pub handover: Handover,
    pub teammates: Teammates,
    pub asking: Option<Asking>,
    pub reply: Option<Reply>,
    /// The open ones.
    pub requests: Requests,
    pub intentions: Vec<Intention>,
    /// What a teammate is not to ask of a player again.
    pub answered: Vec<(Seat, Wish)>,
    /// The requests and intentions are to be noted again once the screen has caught up.
    is_stock_stale: bool,
    pub hint: Option<Advice>,
    pub trial: Option<Trial>,
    /// A hint is to be sought at the next update.
    pub wants_a_hint: bool,
    pub coach: Option<Coach>,
    /// It has just been opened at a turn that the coach doubts.
    pub coached: bool,
}

impl ClassicState {
    fn drop_advice(&mut self) {
        self.hint = None;
        self.coach = None;
        self.teammates.advice = None;
    }
}

impl Playable for Classic {
    type State = ClassicState;
    type Intent = Intent;

    const NOTHING_TO_UNDO: &str = "undo-nothing";
    const REVIEW_PROGRESS: f32 = 0.7;

    fn words(words: Words, view: &View) -> Words {
        words.on(view.map())
    }

    fn new_state(record: &Record, opening: &Opening) -> ClassicState {
        let view = record.history.view();
        ClassicState {
            offers: Offers::new(&view, view.turn.active, record.hands_are_private()),
            draft: Draft::forced(&view),
            odds: Odds::default(),
            handover: Handover::default(),
            teammates: Teammates::default(),
            asking: None,
            reply: None,
            requests: record.requests(),
            intentions: Vec::new(),
            answered: Vec::new(),
            is_stock_stale: true,
            hint: None,
            trial: None,
            wants_a_hint: opening.is_coached(),
            coach: None,
            coached: opening.is_coached(),
        }
    }

    fn player_names(record: &Record, words: Words) -> Vec<String> {
        words.player_names(record.history.start().players())
    }

    fn beat(record: &Record, entry: &Entry) -> Beat {
        journal::beat(entry, record.hands_are_private())
    }

    fn window_matters(record: &Record, played: &[Entry]) -> bool {
        stops::matters(record, played)
    }

    fn seconds(entry: &Entry) -> f32 {
        journal::seconds(entry)
    }

    fn sound(entry: &Entry) -> Option<Sound> {
        journal::sound(entry)
    }

    fn tension(view: &View) -> f32 {
        tension::of(view)
    }

    fn story(journal: &[Entry]) -> Option<Story> {
        Story::latest(journal)
    }

    fn log_line(session: &Session, entry: &Entry) -> Option<Line> {
        session.narrator().line(entry)
    }

    fn handle(session: &mut Session, intent: Intent) -> Result<(), String> {
        session.handle(intent)
    }

    fn intercept(session: &mut Session, control: Control) -> Result<bool, String> {
        match control {
            Control::Skip if session.computer_playing().is_some() => {
                session.state.teammates.hurried = true
            }
            Control::ShowEnding(true) if session.is_guided() => {
                return Err(say!(session.words, "guide-is-on"));
            }
            Control::Escape if session.review.is_none() && session.state.asking.is_some() => {
                session.state.asking = None
            }
            Control::Escape if session.review.is_none() && session.state.hint.is_some() => {
                session.state.hint = None
            }
            Control::Escape if session.draft().is_some_and(|draft| !draft.is_forced()) => {
                session.handle(Intent::Cancel)?
            }
            Control::Escape if session.review.is_none() && session.state.trial.is_some() => {
                session.step_the_trial(TrialStep::TakeBack)?
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn history_block(session: &Session) -> Option<String> {
        // Whether the game ran on past a window depends on who holds an event.
        if session.review.is_none() && session.hides_hands() && session.playback.is_held() {
            return Some(session.words.refusal(Refusal::Resolving));
        }
        session
            .offers()
            .err()
            .map(|refusal| session.explanation(refusal))
    }

    fn forced_drawer(session: &Session) -> Option<Drawer> {
        let draft = session.draft()?.play()?;
        (draft.asks_for_an_event() || draft.asks_for_an_infection_card())
            .then_some(Drawer::Discards)
    }

    fn is_thinking(session: &Session) -> bool {
        let state = &session.state;
        [&state.hint, &state.teammates.advice]
            .into_iter()
            .flatten()
            .any(|advice| advice.plan().is_none())
            || state.odds.is_coming()
            || state.trial.as_ref().is_some_and(Trial::is_thinking)
            || (state.coach.is_some() && session.critiques().is_none())
    }

    fn update(session: &mut Session, tick: &mut Tick) -> bool {
        if std::mem::take(&mut session.state.wants_a_hint) {
            session.start_hint(tick.storage);
        }
        if session.state.coach.is_none()
            && session.record.history.outcome().is_some()
            && session.puzzle().is_none()
        {
            session.state.coach = Some(session.start_coach(tick.storage));
        }
        if session.is_caught_up() && std::mem::take(&mut session.state.is_stock_stale) {
            session.take_stock();
        }
        session.count_the_hint();
        session.compare_if_wanted(tick.storage);
        session.follow_the_decision();
        if tick.covered || session.is_suspended() {
            return false;
        }
        session.pace_the_computer(tick.elapsed, tick.storage)
    }

    fn close_window(session: &mut Session, storage: &Storage) -> bool {
        match session.close_the_window(storage) {
            // Nobody chose this, so playback runs on as it was.
            Some(Move::Continue) if session.record.history.play(Move::Continue).is_ok() => {
                session.changed();
                true
            }
            Some(event) => session.commit(&[event]).is_ok(),
            None => false,
        }
    }

    fn on_change(session: &mut Session) {
        let view = session.actual();
        let computers = session
            .chooser()
            .is_some_and(|seat| session.is_computer(seat));
        session.notice = None;
        session.cover_other_hands();
        session.follow_the_trial();
        let asking = session.state.asking;
        session.state.asking =
            asking.filter(|asking| session.is_computer(asking.of) && view.turn.outcome().is_none());
        let state = &mut session.state;
        let same_turn = state.offers.view.turn.number == view.turn.number;
        state.coached = false;
        state.is_stock_stale = true;
        state.reply = None;
        state.drop_advice();
        state.teammates.hurried &= computers;
        state.teammates.stopped &= computers && same_turn;
        state.draft = Draft::forced(&view);
        let mover = if same_turn && view.turn.actions_left > 0 {
            state.offers.mover
        } else {
            view.turn.active
        };
        session.choose_mover(mover);
    }

    fn on_undo(session: &mut Session) {
        // Or the computer would make its move again at once.
        session.state.teammates.stopped = true;
        session.record.backdate_requests();
    }

    fn on_new_language(session: &mut Session) {
        session.state.drop_advice();
        session.state.trial = None;
    }
}

impl Session {
    pub(super) fn hides_hands(&self) -> bool {
        self.record.hands_are_private()
    }

    pub(super) fn narrator(&self) -> Narrator<'_> {
        Narrator {
            words: self.words,
            names: &self.names,
            private_hands: self.hides_hands(),
        }
    }

    /// What people can choose, unless the screen is showing some other moment or the computer is playing.
    pub(super) fn offers(&self) -> Result<&Offers, Refusal> {
        (self.is_caught_up() && self.computer_choosing().is_none())
            .then_some(&self.state.offers)
            .ok_or(Refusal::Resolving)
    }

    pub(super) fn draft(&self) -> Option<&Draft> {
        self.state.draft.as_ref().filter(|_| self.offers().is_ok())
    }

    /// Makes a person's `moves` as one gesture.
    pub(super) fn make(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        self.offers()?;
        self.record.note_who_moves(false);
        self.commit(moves)
    }

    pub(super) fn choose_mover(&mut self, mover: Seat) {
        self.state.offers = Offers::new(&self.actual(), mover, self.hides_hands());
    }
}
