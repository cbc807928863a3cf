//! What Express adds to a session, and what each click does to it.

use super::{coach::Coach, journal, tension};
use crate::{
    bots::express::{Solver, reason},
    express::{DICE, Entry, Event, Express, Face, Move, Refusal, Step, View, check, legal_moves},
    i18n::{Words, say},
    outbreak::{City, Colour},
    storage::Record,
    teach::Story,
    window::{
        play::{
            self, Beat, Control, Opening, Playable, Tick,
            odds::{Choice, Odds},
        },
        shell::{Sound, Task},
    },
};

pub type Session = play::Session<Express>;

pub enum Intent {
    Make(Vec<Move>),
    /// A move that waits to be confirmed, since dice follow it.
    Draft(Option<Move>),
    /// A city, or its cubes of one colour.
    City(City, Option<Colour>),
    Die(usize),
    Hint(bool),
    Odds(Choice),
}

pub struct ExpressState {
    pub draft: Option<Move>,
    /// The dice of this roll that are to be kept.
    pub picked: [bool; DICE],
    /// It starts in the next frame.
    wants_a_hint: bool,
    /// The suggested moves, and why.
    hint: Option<Task<(Vec<Move>, String)>>,
    pub coach: Option<Coach>,
    pub odds: Odds<View>,
}

impl Playable for Express {
    type State = ExpressState;
    type Intent = Intent;

    const NOTHING_TO_UNDO: &str = "express-undo-nothing";

    fn new_state(record: &Record<Self>, opening: &Opening) -> ExpressState {
        ExpressState {
            draft: None,
            picked: forced_dice(&record.history.view()),
            wants_a_hint: opening.is_coached(),
            hint: None,
            coach: None,
            odds: Odds::default(),
        }
    }

    fn words(words: Words, view: &View) -> Words {
        words.on(view.board.map)
    }

    fn beat(_: &Record<Self>, entry: &Entry) -> Beat {
        journal::beat(entry)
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

    fn handle(session: &mut Session, intent: Intent) -> Result<(), String> {
        session.handle(intent)
    }

    fn intercept(session: &mut Session, control: Control) -> Result<bool, String> {
        let open = session.state.draft.is_some() || session.state.hint.is_some();
        let cancelled = control == Control::Escape && open;
        if cancelled {
            session.handle(Intent::Draft(None))?;
        }
        Ok(cancelled)
    }

    fn history_block(session: &Session) -> Option<String> {
        session.wait()
    }

    fn is_settled(session: &Session) -> bool {
        session.is_caught_up()
    }

    fn is_thinking(session: &Session) -> bool {
        let state = &session.state;
        state.odds.is_coming()
            || state.hint.as_ref().is_some_and(Task::is_running)
            || state.coach.as_ref().is_some_and(Task::is_running)
    }

    fn update(session: &mut Session, tick: &mut Tick) -> bool {
        let (view, words) = (session.actual(), session.words);
        if std::mem::take(&mut session.state.wants_a_hint) && view.outcome().is_none() {
            session.note_a_hint();
            session.state.hint = Some(Task::start(tick.storage, move |_| {
                let moves = Solver::strong().advice(&view);
                let why = reason(&view, &moves, words);
                (moves, why)
            }));
        }
        if view.outcome().is_some() && session.state.coach.is_none() {
            session.state.coach = Some(session.start_coach(tick.storage));
        }
        session
            .forced_move()
            .is_some_and(|only| session.commit(&[only]).is_ok())
    }

    fn on_change(session: &mut Session) {
        session.state.coach = None;
        session.state.picked = forced_dice(&session.actual());
        session.state.draft = None;
        session.state.hint = None;
    }

    fn on_new_language(session: &mut Session) {
        session.state.coach = None;
        session.state.hint = None;
    }
}

/// The blacks that must be kept. While one can be rolled again, none need be.
fn forced_dice(view: &View) -> [bool; DICE] {
    let mut picked = [false; DICE];
    if check(view, Move::Reroll).is_ok() {
        return picked;
    }
    let blacks = view
        .dice
        .iter()
        .zip(&mut picked)
        .filter(|(die, _)| !die.kept && die.face == Face::Black);
    blacks
        .take(view.blacks_to_keep())
        .for_each(|(_, picked)| *picked = true);
    picked
}

impl Session {
    /// The step whose choice is open on screen.
    pub(super) fn choice(&self) -> Option<Step> {
        self.is_caught_up().then(|| self.actual().turn.step)
    }

    /// The only move of a choice that is no choice. A guide stops to say why.
    fn forced_move(&self) -> Option<Move> {
        let is_open = self.choice()? != Step::Actions && !self.is_guided() && !self.is_suspended();
        match legal_moves(&self.actual())[..] {
            [only] if is_open => Some(only),
            _ => None,
        }
    }

    /// The suggested moves and why, once they are known.
    pub(super) fn hint(&self) -> Option<&(Vec<Move>, String)> {
        self.state.hint.as_ref()?.answer()
    }

    /// Why `chosen` cannot be made now.
    pub(super) fn block(&self, chosen: Move) -> Option<String> {
        self.wait().or_else(|| {
            check(&self.actual(), chosen)
                .err()
                .map(|refusal| self.words.express_refusal(refusal))
        })
    }

    /// Why nothing can be chosen now.
    pub(super) fn wait(&self) -> Option<String> {
        let reason = || {
            if self.review.is_some() {
                say!(self.words, "reviewing")
            } else {
                self.words.express_refusal(Refusal::NotNow(None))
            }
        };
        (!self.is_caught_up()).then(reason)
    }

    /// The move that keeps the dice that are picked.
    pub(super) fn keep_move(&self) -> Move {
        Move::keep(
            self.actual()
                .dice
                .into_iter()
                .zip(self.state.picked)
                .filter(|(_, picked)| *picked)
                .map(|(die, _)| die.face),
        )
    }

    /// Why the die at `place` cannot be picked, or put back if it is picked.
    pub(super) fn die_block(&self, place: usize) -> Option<String> {
        let view = self.actual();
        let die = view.dice.get(place)?;
        let picked = self.state.picked.iter().filter(|&&picked| picked).count();
        let refusal = match die.face.colour() {
            _ if self.choice() != Some(Step::Research) => return self.block(self.keep_move()),
            _ if die.kept => return Some(say!(self.words, "express-kept-is-final")),
            _ if forced_dice(&view)[place] => Refusal::MustKeepBlack,
            Some(colour) if !view.can_keep(die.face) => Refusal::CuredDie(colour),
            _ if !self.state.picked[place]
                && picked + view.faces(true).count() == crate::express::DICE_KEPT =>
            {
                Refusal::OnlyTwoKept
            }
            _ => return None,
        };
        Some(self.words.express_refusal(refusal))
    }

    /// `Err` is a notice for the player.
    fn handle(&mut self, intent: Intent) -> Result<(), String> {
        let view = self.actual();
        let unless = |reason: Option<String>| reason.map_or(Ok(()), Err);
        match intent {
            Intent::City(..) | Intent::Die(_) if self.is_running() => self.playback.skip(),
            Intent::Make(moves) => {
                unless(self.wait())?;
                self.check_the_guide(&moves)?;
                self.commit(&moves)
                    .map_err(|refusal| self.words.express_refusal(refusal))?;
            }
            Intent::Draft(draft) => {
                unless(draft.and_then(|chosen| self.block(chosen)))?;
                self.state.draft = draft;
                self.state.hint = None;
            }
            Intent::City(city, colour) => {
                unless(self.wait())?;
                return self.handle(self.click_city(&view, city, colour)?);
            }
            Intent::Die(place) => {
                unless(self.die_block(place))?;
                self.state.picked[place] ^= true;
            }
            Intent::Hint(wanted) => {
                self.handle(Intent::Draft(None))?;
                self.state.wants_a_hint = wanted && self.is_caught_up();
            }
            Intent::Odds(choice) => self.state.odds.choice = choice,
        }
        Ok(())
    }

    fn click_city(
        &self,
        view: &View,
        city: City,
        colour: Option<Colour>,
    ) -> Result<Intent, String> {
        let route = view.routes()[city].clone();
        let left = view.turn.actions_left;
        let tallest = Colour::EXPRESS.into_iter().max_by_key(|&colour| {
            (
                view.cubes[colour][city],
                view.board.map.colour(city) == colour,
            )
        });
        Ok(match (view.turn.step, colour) {
            (Step::Event(Event::Airlift), _) => Intent::Draft(Some(Move::Airlift(city))),
            (Step::Event(Event::Quarantine), _) => Intent::Draft(Some(Move::Quarantine(city))),
            (Step::Event(Event::ResilientPopulation), _) => {
                Intent::Draft(colour.or(tallest).map(|colour| Move::Remove(colour, city)))
            }
            (_, Some(colour)) if city == view.pawn => Intent::Make(vec![Move::Treat(colour)]),
            (Step::Actions, _) if left > 0 && route.len() > left.into() => {
                return Err(say!(
                    self.words,
                    "notice-too-far",
                    city = self.words.city(city),
                    actions = route.len(),
                    left = left
                ));
            }
            _ => Intent::Make(if route.is_empty() {
                vec![Move::Drive(city)]
            } else {
                route
            }),
        })
    }
}
