//! The seats that the computer plays: when it moves, how fast, and what it asks first.

use super::{
    Session,
    plan::{Advice, Step},
};
use crate::{
    bots::classic::{Advisor, Favour, Favours, Objection},
    classic::{Event, Happening, Move, Phase, Request, Seat, Table, ability::CityUse},
    engine::BitSet,
    i18n::say,
    outbreak::City,
    window::shell::Storage,
};

/// In seconds at normal speed: the time to read a plan, and the time for each of its moves.
const READING: f32 = 2.2;
const STEP: f32 = 1.0;

/// A favour that the computer asks, with where it would leave the pawn.
type Question = (Favour, Option<City>);

/// What people have told the computer in one turn.
#[derive(Default)]
struct Answers {
    turn: u8,
    agreed: Vec<Question>,
    refused: Favours,
    /// The requests that can wait until its next turn.
    put_off: Vec<Request>,
}

/// To an objection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling {
    Insist,
    PutOff,
    Withdraw,
}

#[derive(Default)]
pub struct Teammates {
    pub advice: Option<Advice>,
    answers: Answers,
    /// People make the computer's choices until it is told to go on, or the choice is theirs anyway.
    pub stopped: bool,
    pub hurried: bool,
    /// Seconds since the plan was shown or its last move made.
    waited: f32,
    /// Why it played the event at this entry of the journal, between cards.
    pub remark: Option<(usize, String)>,
}

impl Session {
    pub(super) fn is_computer(&self, seat: Seat) -> bool {
        self.record.setup.is_computer(seat)
    }

    /// Whose choice the game is waiting for. A window is everyone's.
    pub(super) fn chooser(&self) -> Option<Seat> {
        let view = self.actual();
        let journal = self.record.history.journal();
        let last_to_play = || {
            journal.iter().rev().find_map(|entry| match entry.what {
                Happening::Played { seat, .. } => Some(seat),
                _ => None,
            })
        };
        match view.phase? {
            Phase::Actions => Some(view.turn.active),
            Phase::Discard => view.over_the_limit().first(),
            Phase::Reorder => last_to_play().or(Some(view.turn.active)),
            Phase::Window | Phase::Over => None,
        }
    }

    /// The computer that has the choice, whether or not the screen has caught up.
    pub(super) fn computer_choosing(&self) -> Option<Seat> {
        self.chooser()
            .filter(|&seat| self.is_computer(seat) && !self.state.teammates.stopped)
    }

    /// The same, once the screen has.
    pub(super) fn computer_playing(&self) -> Option<Seat> {
        self.computer_choosing().filter(|_| self.is_caught_up())
    }

    fn computer_has_an_event(&self) -> bool {
        let view = self.actual();
        let theirs = |event| {
            view.check_event(event).is_ok()
                && view
                    .holder(event)
                    .is_some_and(|seat| self.is_computer(seat))
        };
        view.phase == Some(Phase::Window) && Event::ALL.into_iter().any(theirs)
    }

    pub(super) fn people(&self) -> BitSet<Seat> {
        let seats = self.actual().seats();
        seats.filter(|&seat| !self.is_computer(seat)).collect()
    }

    /// What the computer's plan would cost, if it is waiting to hear whether that is meant.
    pub(super) fn objection(&self) -> Option<Objection> {
        self.state.teammates.advice.as_ref()?.plan()?.objection
    }

    pub(super) fn rule_on_the_objection(&mut self, ruling: Ruling) {
        let Some(Objection { request, .. }) = self.objection() else {
            return;
        };
        match ruling {
            Ruling::Insist => self.record.insist(request),
            Ruling::PutOff => self.state.teammates.answers.put_off.push(request),
            Ruling::Withdraw => self.withdraw(request),
        }
        self.changed();
    }

    /// The first favour of the plan that a person has yet to grant.
    fn question(&self) -> Option<(Question, Move)> {
        let mates = &self.state.teammates;
        let steps = mates
            .advice
            .as_ref()
            .filter(|_| self.objection().is_none())?
            .steps_left();
        let destination = |favour| {
            let moves_it = |step: &&Step| {
                let is_picked_only = matches!(step.chosen, Move::Play(play) if play.city_for(CityUse::Destination).is_none());
                step.favours[1] == Some(favour) && !is_picked_only
            };
            steps.iter().rfind(moves_it).map(|step| step.to)
        };
        let favours = steps.iter().flat_map(|step| {
            let favours = step.favours.into_iter().flatten();
            favours.map(|favour| ((favour, destination(favour)), step.chosen))
        });
        favours.into_iter().find(|(question, _)| {
            !self.is_computer(question.0.seat()) && !mates.answers.agreed.contains(question)
        })
    }

    /// The person whose leave the computer is waiting for, and what it wants of them.
    pub(super) fn favour(&self) -> Option<(Seat, String)> {
        let (((favour, destination), chosen), words) = (self.question()?, self.words);
        let seat = favour.seat();
        let private = self.hides_hands() && self.state.handover.peeking != Some(seat);
        let wanted = match (favour, destination, chosen) {
            (Favour::Pawn(_), Some(city), _) => say!(words, "ask-pawn", city = words.city(city)),
            (Favour::Pawn(_), _, Move::Play(play)) => {
                say!(
                    words,
                    "ask-pick-pawn",
                    ability = words.piece(play.source.name(), "name", &[])
                )
            }
            (_, _, Move::Take { .. }) if private => say!(words, "ask-hidden-card"),
            (_, _, Move::Take { card, .. }) => say!(words, "ask-card", card = words.card(card)),
            _ if private => say!(words, "ask-hidden-event"),
            _ => say!(words, "ask-event", event = words.event(chosen.event()?)),
        };
        Some((seat, wanted))
    }

    /// What that favour is for.
    pub(super) fn grounds(&self) -> Option<&str> {
        let plan = self.state.teammates.advice.as_ref()?.plan()?;
        plan.grounds_for(self.question()?.0.0)
    }

    pub(super) fn answer(&mut self, yes: bool) {
        let Some((question, _)) = self.question() else {
            return;
        };
        let mates = &mut self.state.teammates;
        if yes {
            mates.answers.agreed.push(question);
        } else {
            mates.answers.refused.insert(question.0);
            mates.advice = None;
        }
    }

    /// Starts the computer thinking as soon as the choice is its own, even while cards are still turning.
    fn consult(&mut self, storage: &Storage) {
        let (view, people) = (self.actual(), self.people());
        let between_cards = self.computer_has_an_event();
        if self.state.teammates.advice.is_some()
            || (self.computer_choosing().is_none() && !between_cards)
        {
            return;
        }
        let brief = self.brief(view, people);
        let mates = &mut self.state.teammates;
        if mates.answers.turn != view.turn.number {
            mates.answers = Answers {
                turn: view.turn.number,
                ..Answers::default()
            };
        }
        let mut advisor = Advisor {
            // Between cards it keeps to its own events, since asking there would nag.
            refused: if between_cards {
                Favours::all_of(&view, people)
            } else {
                mates.answers.refused
            },
            requests: self.record.requests(),
            ..Advisor::strong()
        };
        // What people have promised is theirs to keep or break.
        advisor.requests.retain(|request| {
            !people.contains(request.of) && !mates.answers.put_off.contains(request)
        });
        mates.advice = Some(Advice::start(advisor, storage, move |advisor| {
            brief.consult(advisor)
        }));
        mates.waited = 0.0;
    }

    /// The move that ends a window's beat: a computer's event, or `continue`. `None` while it thinks.
    pub(super) fn close_the_window(&mut self, storage: &Storage) -> Option<Move> {
        if !self.computer_has_an_event() {
            return Some(Move::Continue);
        }
        self.consult(storage);
        let advice = self.state.teammates.advice.as_ref()?;
        let why = advice.why()?.to_owned();
        let chosen = advice
            .steps_left()
            .first()
            .map_or(Move::Continue, |step| step.chosen);
        self.state.teammates.remark =
            (chosen != Move::Continue).then(|| (self.record.history.journal().len(), why));
        Some(chosen)
    }

    /// Makes the computer's next move if it is time. Returns whether one is coming.
    pub(super) fn pace_the_computer(&mut self, elapsed: f32, storage: &Storage) -> bool {
        self.consult(storage);
        let is_in_talks =
            self.state.asking.is_some() || self.objection().is_some() || self.favour().is_some();
        if self.computer_playing().is_none() || is_in_talks {
            return false;
        }
        let mates = &mut self.state.teammates;
        let Some((taken, step)) = mates
            .advice
            .as_ref()
            .and_then(|advice| Some((advice.taken, *advice.steps_left().first()?)))
        else {
            return false;
        };
        mates.waited += elapsed;
        if mates.hurried
            || mates.waited
                >= if taken == 0 { READING } else { STEP } * storage.settings.speed.stretch()
        {
            let advice = mates.advice.take();
            mates.waited = 0.0;
            mates.hurried = mates.hurried && step.chosen != Move::End;
            self.record.note_who_moves(true);
            match self.commit(&[step.chosen]) {
                Ok(()) => self.state.teammates.advice = advice.and_then(|advice| advice.after(1)),
                Err(refusal) => {
                    self.state.teammates.stopped = true;
                    self.notice = Some(self.words.refusal(refusal));
                }
            }
        }
        true
    }

    pub(super) fn seat_computer(&mut self, seat: Seat, computer: bool) {
        self.record.setup.set_computer(seat, computer);
        self.state.teammates.stopped = false;
        self.changed();
    }
}
