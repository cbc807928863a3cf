//! The classic game's moves as steps of a plan, and what players ask of each other.

use super::{Words, say};
use crate::{
    classic::{Card, Move, Role, Transport, Wish},
    outbreak::City,
};

impl Words {
    /// For use on its own, as a label. `names` are the players', by seat.
    pub fn wish(self, wish: Wish, names: &[String]) -> String {
        match wish {
            Wish::Go(city) => say!(self, "wish-go", city = self.city(city)),
            Wish::Treat(city) => say!(self, "wish-treat", city = self.city(city)),
            Wish::Meet(city, with) => {
                say!(
                    self,
                    "wish-meet",
                    city = self.city(city),
                    player = &names[with.index()]
                )
            }
            Wish::Collect(colour) => say!(self, "wish-collect", colour = self.colour(colour)),
            Wish::Keep(Card::Event(event)) => say!(self, "wish-hold", event = self.event(event)),
            Wish::Keep(card) => say!(self, "wish-keep", card = self.card(card)),
        }
    }

    /// `from` is where the pawn that makes it stands, and `name` says who plays a role.
    pub fn step(self, chosen: Move, from: City, name: impl Fn(Role) -> String) -> String {
        match chosen {
            Move::Travel(trip) => {
                let city = self.city(trip.to);
                let card = self.city(trip.fare(from).unwrap_or(from));
                let step = match trip.by {
                    Transport::Drive => say!(self, "plan-drive", city = city),
                    Transport::Shuttle => say!(self, "plan-shuttle", city = city),
                    Transport::Direct | Transport::Charter => {
                        say!(self, "plan-fly", city = city, card = card)
                    }
                    Transport::Role(..) => {
                        self.piece(trip.by.verb(), "plan", &[("city", city), ("card", card)])
                    }
                };
                trip.dispatched.map_or(step.clone(), |role| {
                    say!(self, "plan-dispatch", player = name(role), step = step)
                })
            }
            Move::Build { .. } => say!(self, "plan-build"),
            Move::Treat(colour) => say!(self, "treat-colour", colour = self.colour(colour)),
            Move::Cure { colour, .. } => say!(self, "plan-cure", colour = self.colour(colour)),
            Move::Give { card, to } => {
                say!(self, "plan-give", card = self.card(card), player = name(to))
            }
            Move::Take { card, from } => {
                say!(
                    self,
                    "plan-take",
                    card = self.card(card),
                    player = name(from)
                )
            }
            Move::Discard(card) => say!(self, "plan-discard", card = self.card(card)),
            Move::Play(play) => self.play(play, "plan", "", name),
            Move::Order(cards) => say!(self, "plan-order", cities = self.cities(cards)),
            Move::End => say!(self, "confirm-end"),
            Move::Continue => say!(self, "continue"),
        }
    }
}
