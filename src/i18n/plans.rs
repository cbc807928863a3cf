//! The classic game's moves as steps of a plan.

use super::{Words, say};
use crate::{
    classic::{Move, Transport},
    outbreak::City,
};

impl Words {
    /// `from` is where the pawn that makes it stands.
    pub fn step(self, chosen: Move, from: City) -> String {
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
                    say!(self, "plan-dispatch", role = self.role(role), step = step)
                })
            }
            Move::Build { .. } => say!(self, "plan-build"),
            Move::Treat(colour) => say!(self, "treat-colour", colour = self.colour(colour)),
            Move::Cure { colour, .. } => say!(self, "plan-cure", colour = self.colour(colour)),
            Move::Give { card, to } => say!(
                self,
                "plan-give",
                card = self.card(card),
                role = self.role(to)
            ),
            Move::Take { card, from } => {
                say!(
                    self,
                    "plan-take",
                    card = self.card(card),
                    role = self.role(from)
                )
            }
            Move::Discard(card) => say!(self, "plan-discard", card = self.card(card)),
            Move::Play(play) => self.play(play, "plan", "", |role| self.role(role)),
            Move::Order(cards) => say!(self, "plan-order", cities = self.cities(cards)),
            Move::End => say!(self, "confirm-end"),
            Move::Continue => say!(self, "continue"),
        }
    }
}
