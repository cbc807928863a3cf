//! Requests between people and computer teammates: putting one together by pointing, and answering
//! one of theirs.

use super::Session;
use crate::{
    bots::classic::{Intention, intentions},
    classic::{Card, MAX_REQUESTS, Request, Seat, Table, Wish},
    i18n::say,
    outbreak::{City, Colour},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointed {
    City(City),
    Card(Card),
}

/// A request that is being put together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Asking {
    pub of: Seat,
    pub pointed: Option<Pointed>,
}

/// What a teammate says to a new request.
#[derive(Clone, Copy)]
pub struct Reply {
    pub of: Seat,
    pub wish: Wish,
    pub replaced: Option<Request>,
}

/// What a teammate would like of the person on turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appeal {
    pub intention: Intention,
    pub to: Seat,
    pub wish: Wish,
}

impl Session {
    /// The person on turn, or else the next to be.
    fn asker(&self) -> Option<Seat> {
        let view = self.actual();
        let onward = std::iter::successors(Some(view.turn.active), |seat| {
            Some(seat.next(view.players.len()))
        });
        onward
            .take(view.players.len())
            .find(|&seat| !self.is_computer(seat))
    }

    /// Why nothing can be asked now.
    pub(super) fn asking_block(&self) -> Option<String> {
        match self.record.history.outcome() {
            Some(outcome) => Some(self.words.outcome(outcome)),
            None => self.review.map(|_| say!(self.words, "reviewing")),
        }
    }

    /// A card in another teammate's hand turns the request to that one.
    pub(super) fn point_at(&mut self, pointed: Pointed, holder: Option<Seat>) {
        let holder = holder.filter(|&seat| self.is_computer(seat));
        if let Some(asking) = &mut self.state.asking {
            *asking = Asking {
                of: holder.unwrap_or(asking.of),
                pointed: Some(pointed),
            };
        }
    }

    /// What can be asked about the thing pointed at.
    pub(super) fn wishes(&self, Asking { of, pointed }: Asking) -> Vec<Wish> {
        let view = self.shown();
        let (city, kept) = match pointed {
            None => return Vec::new(),
            Some(Pointed::City(city)) => (Some(city), None),
            Some(Pointed::Card(card)) => (
                card.city(),
                view.holds(of, card).then_some(Wish::Keep(card)),
            ),
        };
        let has_cubes = |&city: &City| {
            Colour::CLASSIC
                .iter()
                .any(|&colour| view.cubes[colour][city] > 0)
        };
        let colour = city.map(|city| view.map().colour(city));
        let place = city.filter(|_| kept.is_none());
        let wishes = [
            kept,
            place.map(Wish::Go),
            place.filter(has_cubes).map(Wish::Treat),
            city.zip(self.asker())
                .map(|(city, with)| Wish::Meet(city, with)),
            colour
                .filter(|&colour| !view.cured[colour])
                .map(Wish::Collect),
        ];
        wishes.into_iter().flatten().collect()
    }

    pub(super) fn ask(&mut self, of: Seat, wish: Wish) -> Result<(), String> {
        self.state.asking = None;
        let earlier = self.record.requests();
        let had_room = self.record.ask(of, wish);
        self.requests_changed();
        let is_replaced = |old: &Request| old.wish != wish && !self.state.requests.contains(old);
        let replaced = earlier.into_iter().find(is_replaced);
        self.state.reply =
            (had_room && self.is_computer(of)).then_some(Reply { of, wish, replaced });
        had_room
            .then_some(())
            .ok_or_else(|| say!(self.words, "request-too-many", most = MAX_REQUESTS))
    }

    /// Calling off one side of a meeting calls off the other, and a teammate does not ask again.
    pub(super) fn withdraw(&mut self, request: Request) {
        let mut withdrawn = vec![request];
        if let Wish::Meet(city, with) = request.wish {
            let is_the_other_side =
                |other: &Request| (other.of, other.wish) == (with, Wish::Meet(city, request.of));
            withdrawn.extend(self.record.requests().into_iter().filter(is_the_other_side));
        }
        for request in withdrawn {
            self.record.withdraw(request);
            self.state.answered.push((request.of, request.wish));
        }
        self.requests_changed();
    }

    /// The game itself is as it was, so a move being put together stays.
    fn requests_changed(&mut self) {
        self.saving.unsaved = true;
        self.state.teammates.advice = None;
        self.state.hint = None;
        self.state.reply = None;
        self.take_stock();
    }

    /// Notes what the panels show in every frame.
    pub(super) fn take_stock(&mut self) {
        self.state.requests = self.record.requests();
        let (view, requests) = (self.actual(), &self.state.requests);
        self.state.intentions = if self.hides_hands() {
            // A teammate speaks only of its own hand.
            let own = |seat| {
                let all = intentions(&view.known_to(seat), requests).into_iter();
                all.filter(move |intention| intention.seat == seat)
            };
            view.seats()
                .filter(|&seat| self.is_computer(seat))
                .flat_map(own)
                .collect()
        } else {
            intentions(&view, requests)
        };
    }

    /// The first that has not been answered.
    pub(super) fn appeal(&self) -> Option<Appeal> {
        let (view, state) = (self.offers().ok()?.view, &self.state);
        view.check_action().ok()?;
        let theirs = state
            .intentions
            .iter()
            .filter(|intention| self.is_computer(intention.seat));
        let mut appeals = theirs.flat_map(|&intention| {
            let wishes = intention.wishes().into_iter();
            wishes.map(move |(to, wish)| Appeal {
                intention,
                to,
                wish,
            })
        });
        appeals.find(
            |&Appeal {
                 intention,
                 to,
                 wish,
             }| {
                // A meeting would take the place of a journey that either has agreed to.
                let stands_in_the_way = |request: &Request| {
                    let is_a_journey = request.wish.destination().and(wish.destination()).is_some();
                    (request.of, request.wish) == (to, wish)
                        || is_a_journey && [to, intention.seat].contains(&request.of)
                };
                to == view.turn.active
                    && !self.is_computer(to)
                    && !state.answered.contains(&(to, wish))
                    && !state.requests.iter().any(stands_in_the_way)
            },
        )
    }

    /// A teammate that asks for a meeting then goes there itself.
    pub(super) fn answer_the_appeal(&mut self, yes: bool) -> Result<(), String> {
        let Some(Appeal {
            intention,
            to,
            wish,
        }) = self.appeal()
        else {
            return Ok(());
        };
        self.state.answered.push((to, wish));
        if yes {
            self.ask(to, wish)?;
            if let Wish::Meet(city, _) = wish {
                self.ask(intention.seat, Wish::Meet(city, to))?;
            }
        }
        Ok(())
    }
}
