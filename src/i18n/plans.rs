//! The classic game's moves as steps of a plan.

use super::{Words, say};
use crate::{
    classic::{Move, Play, Transport},
    outbreak::City,
};

impl Words {
    /// `from` is where the pawn that makes it stands.
    pub fn step(self, chosen: Move, from: City) -> String {
        match chosen {
            Move::Travel(trip) => {
                let id = match trip.by {
                    Transport::Drive => "plan-drive",
                    Transport::Shuttle => "plan-shuttle",
                    Transport::Join => "plan-join",
                    Transport::Direct | Transport::Charter | Transport::Redeploy(_) => "plan-fly",
                };
                let step = say!(
                    self,
                    id,
                    city = self.city(trip.to),
                    card = self.city(trip.fare(from).unwrap_or(from))
                );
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
            Move::Store(event) => say!(self, "plan-store", event = self.event(event)),
            Move::Discard(card) => say!(self, "plan-discard", card = self.card(card)),
            Move::Play(
                play @ (Play::GovernmentGrant { city, .. } | Play::ResilientPopulation(city)),
            ) => {
                say!(
                    self,
                    "plan-event-in",
                    event = self.event(play.event()),
                    city = self.city(city)
                )
            }
            Move::Play(Play::Airlift { pawn, to }) => {
                say!(
                    self,
                    "plan-airlift",
                    role = self.role(pawn),
                    city = self.city(to)
                )
            }
            Move::Play(play) => say!(self, "plan-event", event = self.event(play.event())),
            Move::Order(cards) => say!(self, "plan-order", cities = self.cities(cards)),
            Move::End => say!(self, "confirm-end"),
            Move::Continue => say!(self, "continue"),
        }
    }
}
