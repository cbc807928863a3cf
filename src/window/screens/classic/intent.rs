//! What a click means: panels report what was pointed at, and this decides what follows.

use super::{
    Session,
    asking::{Asking, Pointed},
    draft::Draft,
    play_draft::PlayDraft,
    teammates::Ruling,
    trial::TrialStep,
};
use crate::{
    classic::{
        Card, Event, Move, Phase, Refusal, Request, Seat, Source, Table, View, Wish, ability::Pick,
    },
    i18n::say,
    outbreak::{City, Colour},
    window::play::odds::Choice,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Makes moves that need no further asking.
    Make(Vec<Move>),
    /// Starts a move, or changes the one being put together.
    Draft(Draft),
    Confirm,
    Cancel,
    City(City),
    Cubes(City, Colour),
    Pawn(Seat),
    /// A card in this seat's hand or store.
    Card(Seat, Card),
    /// Plays the event that was picked for discarding.
    PlayInstead,
    Hint(bool),
    TakeHint {
        whole: bool,
    },
    /// Gives a seat to the computer, or takes it back.
    Computer(Seat, bool),
    StopComputer(bool),
    /// To a favour that the computer asks.
    Answer(bool),
    Rule(Ruling),
    /// Starts a request to a teammate, or drops it.
    Ask(Option<Seat>),
    Wish(Seat, Wish),
    Withdraw(Request),
    /// Puts a teammate's reply away.
    Thank,
    AnswerAppeal(bool),
    Trial(TrialStep),
    Wait(bool),
    /// Lets an event window pass.
    Continue,
    /// Turns one private hand face up, or none.
    Peek(Option<Seat>),
    Odds(Choice),
}

/// `Err` is a notice for the players.
type Handled = Result<(), String>;

impl Session {
    pub(super) fn handle(&mut self, intent: Intent) -> Handled {
        if matches!(intent, Intent::Draft(_)) {
            self.state.hint = None;
        }
        let (is_asking, is_on_trial) = (self.state.asking.is_some(), self.state.trial.is_some());
        match intent {
            Intent::City(city) | Intent::Cubes(city, _) if is_asking => {
                self.point_at(Pointed::City(city), None)
            }
            Intent::Pawn(seat) if is_asking => {
                self.point_at(Pointed::City(self.shown().city(seat)), None)
            }
            Intent::Card(seat, card) if is_asking => self.point_at(Pointed::Card(card), Some(seat)),
            Intent::Cancel if is_asking => self.state.asking = None,
            Intent::Draft(_) | Intent::Make(_) if is_asking => {
                self.state.asking = None;
                self.handle(intent)?
            }
            Intent::Ask(seat) => {
                self.state.draft = Draft::forced(&self.actual());
                self.state.asking = seat.map(|of| Asking { of, pointed: None });
            }
            Intent::Wish(of, wish) => self.ask(of, wish)?,
            Intent::Thank => self.state.reply = None,
            Intent::Withdraw(request) => self.withdraw(request),
            Intent::AnswerAppeal(yes) => self.answer_the_appeal(yes)?,
            Intent::Rule(ruling) => self.rule_on_the_objection(ruling),
            Intent::Trial(step) => self.step_the_trial(step)?,
            Intent::Draft(Draft::End) if is_on_trial => self.step_the_trial(TrialStep::Compare)?,
            Intent::Make(moves) if is_on_trial && moves == [Move::End] => {
                self.step_the_trial(TrialStep::Compare)?
            }
            Intent::Hint(true) => {
                self.state.wants_a_hint = self.hint_block().map_or(Ok(true), Err)?
            }
            Intent::Hint(false) => self.state.hint = None,
            Intent::TakeHint { whole } => {
                let taken = self.take_the_hint(whole);
                self.explain(taken)?
            }
            Intent::Computer(seat, computer) => self.seat_computer(seat, computer),
            Intent::StopComputer(stopped) => {
                self.state.teammates.stopped = stopped;
                self.state.teammates.advice = None;
                self.state.draft = Draft::forced(&self.actual());
            }
            Intent::Answer(yes) => self.answer(yes),
            Intent::Make(moves) => {
                self.check_the_guide(&moves)?;
                self.make(&moves)
                    .map_err(|refusal| self.words.refusal(refusal))?
            }
            Intent::Draft(draft) => self.state.draft = Some(draft),
            Intent::Confirm => self.confirm()?,
            Intent::Cancel => self.state.draft = Draft::forced(&self.actual()),
            Intent::City(_) | Intent::Cubes(..) | Intent::Pawn(_) if self.is_running() => {
                self.playback.skip()
            }
            Intent::City(city) => self.click_city(city)?,
            Intent::Cubes(city, colour) => self.click_cubes(city, colour)?,
            Intent::Pawn(seat) => self.click_pawn(seat)?,
            Intent::Card(seat, card) => self.click_card(seat, card)?,
            Intent::PlayInstead => {
                let Some(&Draft::Discard(picked)) = self.draft() else {
                    return Ok(());
                };
                self.begin_event(
                    picked
                        .events()
                        .first()
                        .ok_or_else(|| say!(self.words, "notice-not-an-event"))?,
                )?;
            }
            Intent::Wait(waiting) => self.playback.set_waiting(waiting),
            Intent::Continue => self.playback.release(),
            Intent::Odds(choice) => self.state.odds.choice = choice,
            Intent::Peek(seat) => self.state.handover.peeking = seat,
        }
        Ok(())
    }

    fn explain<T>(&self, verdict: Result<T, Refusal>) -> Result<T, String> {
        verdict.map_err(|refusal| self.explanation(refusal))
    }

    pub(super) fn explanation(&self, refusal: Refusal) -> String {
        match refusal {
            _ if self.review.is_some() => say!(self.words, "reviewing"),
            // An unused window must read like a used one.
            Refusal::Resolving if self.playback.is_held() => self.words.refusal(Refusal::InWindow),
            Refusal::Resolving if self.computer_playing().is_some() => {
                say!(self.words, "computer-busy")
            }
            _ => self.words.refusal(refusal),
        }
    }

    fn confirm(&mut self) -> Handled {
        let offers = self.explain(self.offers())?;
        let Some((draft, moves)) = self
            .state
            .draft
            .and_then(|draft| Some((draft, draft.moves(offers)?)))
        else {
            return Ok(());
        };
        self.check_the_guide(&moves)?;
        self.check_the_trial(&moves)?;
        self.make(&moves).map_err(|refusal| {
            // The reason would name a card that is still face down.
            let secret = self.hides_hands() && draft.picks_cards();
            if secret {
                say!(self.words, "notice-wrong-cards")
            } else {
                self.words.refusal(refusal)
            }
        })
    }

    fn click_city(&mut self, city: City) -> Handled {
        let offers = self.explain(self.offers())?;
        if let Some(mut draft) = self
            .state
            .draft
            .filter(|draft| !matches!(draft, Draft::Travel(_)))
        {
            let targets = draft.targets(offers);
            if !targets.contains(city) {
                let objection = draft
                    .play()
                    .and_then(|draft| draft.objection_to(city, offers));
                self.explain(objection.map_or(Ok(()), Err))?;
                let id = if targets.is_empty() {
                    "notice-finish-first"
                } else {
                    "notice-not-a-target"
                };
                return Err(say!(self.words, id, city = self.words.city(city)));
            }
            draft.pick_city(city, offers);
            return self.handle(Intent::Draft(draft));
        }
        self.explain(offers.view.check_action())?;
        match (offers.free_route(city), offers.routes(city).first()) {
            (Some(route), _) => self.handle(Intent::Make(route.moves())),
            (None, Some(route)) if offers.can_afford(route) => {
                self.handle(Intent::Draft(Draft::Travel(city)))
            }
            (None, Some(route)) => {
                let city = self.words.city(city);
                let left = offers.view.turn.actions_left;
                Err(say!(
                    self.words,
                    "notice-too-far",
                    city = city,
                    actions = route.actions(),
                    left = left
                ))
            }
            (None, None) => self.explain(Err(Refusal::AlreadyThere(city))),
        }
    }

    fn click_cubes(&mut self, city: City, colour: Colour) -> Handled {
        let aiming = self
            .state
            .draft
            .is_some_and(|draft| !matches!(draft, Draft::Treat | Draft::Travel(_)));
        if aiming || city != self.actual().active().city {
            return self.click_city(city);
        }
        self.check_the_guide(&[Move::Treat(colour)])?;
        let made = self.make(&[Move::Treat(colour)]);
        self.explain(made)
    }

    fn click_pawn(&mut self, seat: Seat) -> Handled {
        let offers = self.explain(self.offers())?;
        let view = offers.view;
        let picked = self
            .state
            .draft
            .and_then(|draft| draft.play()?.with(Pick::Pawn(view.role(seat)), offers));
        match self.state.draft {
            _ if picked.is_some() => self.state.draft = picked.map(Draft::Play),
            None if offers.chooses_a_mover() => self.choose_mover(seat),
            _ => self.click_city(view.player(seat).city)?,
        }
        Ok(())
    }

    fn click_card(&mut self, seat: Seat, card: Card) -> Handled {
        if let (Some(mut draft), Ok(offers)) = (self.draft().copied(), self.offers())
            && draft.hand(&self.actual()) == Some(seat)
            && (offers.blind || draft.wants(card, offers))
        {
            draft.toggle_card(card, &self.actual());
            return self.handle(Intent::Draft(draft));
        }
        match card {
            Card::Event(_) if self.is_running() => {
                self.playback.set_waiting(true);
                Ok(())
            }
            Card::Event(event) => {
                if self.computer_playing().is_some() {
                    self.handle(Intent::StopComputer(true))?;
                }
                self.begin_event(event)
            }
            Card::City(city) => self.use_city_card(seat, city),
            Card::Epidemic => Ok(()),
        }
    }

    fn begin_event(&mut self, event: Event) -> Handled {
        let view = if self.playback.is_held() && self.review.is_none() {
            self.shown()
        } else {
            self.actual()
        };
        if self.offers().is_err() && view.phase.is_none() {
            // The game has run on because no event fits this window: say why this one does not.
            let open = View {
                phase: Some(Phase::Window),
                ..view
            };
            self.explain(open.check_event(event))?;
        }
        let offers = self.explain(self.offers())?;
        self.explain(view.check_event(event))?;
        let holder = view
            .holder(event)
            .expect("an event that can be played is held");
        let draft = PlayDraft::new(Source::Event(event), holder, offers);
        self.handle(Intent::Draft(Draft::Play(draft)))
    }

    fn use_city_card(&mut self, seat: Seat, city: City) -> Handled {
        let offers = self.explain(self.offers())?;
        let view = &offers.view;
        let card = Card::City(city);
        self.explain(view.check_action())?;
        if self.state.draft.is_some_and(|draft| draft.picks_cards()) {
            return Err(say!(self.words, "notice-card-unfit"));
        }
        let draft = if seat != view.turn.active {
            self.explain(offers.check(Move::Take {
                card,
                from: view.player(seat).role,
            }))?;
            Draft::Share {
                giver: seat,
                taker: view.turn.active,
                card: Some(card),
            }
        } else if city == offers.origin() {
            Draft::Charter { to: None }
        } else {
            Draft::Travel(city)
        };
        self.handle(Intent::Draft(draft))
    }
}
