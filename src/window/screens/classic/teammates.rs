//! The seats that the computer plays: when it moves, how fast, and what it asks first.

use super::{Session, plan::Advice};
use crate::{
    bots::classic::{Advisor, Vetoes},
    classic::{Event, Happening, Move, Phase, Seat, Table, ability::CityUse},
    i18n::say,
    window::shell::Storage,
};

/// In seconds at normal speed: the time to read a plan, and the time for each of its moves.
const READING: f32 = 2.2;
const STEP: f32 = 1.0;

#[derive(Default)]
pub struct Teammates {
    pub advice: Option<Advice>,
    /// Who has said no in this turn, and who has said yes to this plan.
    refused: (u8, Vetoes),
    agreed: Vetoes,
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

    /// The person whose leave the computer is waiting for, and what it wants of them.
    pub(super) fn request(&self) -> Option<(Seat, String)> {
        let steps = self.state.teammates.advice.as_ref()?.steps_left();
        let words = self.words;
        let wanted_of = |seat: Seat| {
            let mut favours = Vec::new();
            let mut destination = None;
            let private = self.hides_hands() && self.state.handover.peeking != Some(seat);
            for step in steps {
                if step.imposition.card == Some(seat) {
                    favours.extend(match (step.chosen, step.chosen.event()) {
                        (Move::Take { .. }, _) if private => Some(say!(words, "ask-hidden-card")),
                        (Move::Take { card, .. }, _) => {
                            Some(say!(words, "ask-card", card = words.card(card)))
                        }
                        (_, Some(_)) if private => Some(say!(words, "ask-hidden-event")),
                        (_, event) => {
                            event.map(|event| say!(words, "ask-event", event = words.event(event)))
                        }
                    });
                }
                if step.imposition.pawn == Some(seat) {
                    match step.chosen {
                        Move::Play(play) if play.city_for(CityUse::Destination).is_none() => {
                            let ability = words.piece(play.source.name(), "name", &[]);
                            favours.push(say!(words, "ask-pick-pawn", ability = ability));
                        }
                        _ => destination = Some(step.to),
                    }
                }
            }
            favours.dedup();
            favours
                .extend(destination.map(|city| say!(words, "ask-pawn", city = words.city(city))));
            (!favours.is_empty()).then(|| (seat, words.list(favours)))
        };
        self.actual()
            .seats()
            .filter(|&seat| !self.is_computer(seat) && !self.state.teammates.agreed.contains(seat))
            .find_map(wanted_of)
    }

    pub(super) fn answer(&mut self, yes: bool) {
        let Some((seat, _)) = self.request() else {
            return;
        };
        let mates = &mut self.state.teammates;
        if yes {
            mates.agreed.insert(seat);
        } else {
            mates.refused.1.insert(seat);
            mates.advice = None;
        }
    }

    /// Starts the computer thinking as soon as the choice is its own, even while cards are still turning.
    fn consult(&mut self, storage: &Storage) {
        let view = self.actual();
        let between_cards = self.computer_has_an_event();
        if self.state.teammates.advice.is_some()
            || (self.computer_choosing().is_none() && !between_cards)
        {
            return;
        }
        if self.state.teammates.refused.0 != view.turn.number {
            self.state.teammates.refused = (view.turn.number, Vetoes::default());
        }
        let people: Vetoes = view
            .seats()
            .filter(|&seat| !self.is_computer(seat))
            .collect();
        // Between cards it keeps to its own events, since asking there would nag.
        let vetoes = if between_cards {
            people
        } else {
            people & self.state.teammates.refused.1
        };
        let mates = &mut self.state.teammates;
        let advisor = Advisor {
            vetoes,
            ..Advisor::strong()
        };
        mates.advice = Some(Advice::start(view, advisor, people, self.words, storage));
        mates.agreed = Vetoes::default();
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
        if self.computer_playing().is_none() || self.request().is_some() {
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
