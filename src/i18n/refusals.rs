//! Why a move is refused, as a sentence.

use super::{Words, say};
use crate::classic::Refusal;

impl Words {
    pub fn refusal(self, refusal: Refusal) -> String {
        use Refusal as R;
        match refusal {
            R::GameOver => say!(self, "refused-game-over"),
            R::Resolving => say!(self, "refused-resolving"),
            R::MustDiscard(role) => say!(self, "refused-must-discard", role = self.role(role)),
            R::MustReorder => say!(self, "refused-must-order"),
            R::InWindow => say!(self, "refused-in-window"),
            R::NoWindow => say!(self, "refused-no-window"),
            R::NothingToReorder => say!(self, "refused-no-forecast"),
            R::NoActionsLeft => say!(self, "refused-no-actions"),
            R::NotInGame(role) => say!(self, "refused-not-in-game", role = self.role(role)),
            R::NeedsRole(role) => say!(self, "refused-needs-role", role = self.role(role)),
            R::OwnPawn => say!(self, "refused-own-pawn"),
            R::AlreadyThere(city) => say!(self, "refused-already-there", city = self.city(city)),
            R::NotLinked(from, to) => {
                say!(
                    self,
                    "refused-not-linked",
                    from = self.city(from),
                    to = self.city(to)
                )
            }
            R::NotInHand(role, card) => {
                say!(
                    self,
                    "refused-not-in-hand",
                    role = self.role(role),
                    card = self.card(card)
                )
            }
            R::NoStation(city) => say!(self, "refused-no-station", city = self.city(city)),
            R::NoPawnToJoin(city) => say!(self, "refused-no-pawn", city = self.city(city)),
            R::HasStation(city) => say!(self, "refused-has-station", city = self.city(city)),
            R::NoStationLeft => say!(self, "refused-no-station-left"),
            R::StationsRemain => say!(self, "refused-stations-remain"),
            R::NoCubes(city, colour) => {
                say!(
                    self,
                    "refused-no-cubes",
                    city = self.city(city),
                    colour = self.colour(colour)
                )
            }
            R::AlreadyCured(colour) => say!(self, "refused-cured", colour = self.colour(colour)),
            R::CureNeeds {
                colour,
                needed,
                offered,
            } => {
                say!(
                    self,
                    "refused-cure-needs",
                    colour = self.colour(colour),
                    needed = needed,
                    offered = offered
                )
            }
            R::WrongColour(card, colour) => {
                say!(
                    self,
                    "refused-wrong-colour",
                    card = self.city(card),
                    colour = self.colour(colour)
                )
            }
            R::CardTwice(card) => say!(self, "refused-card-twice", card = self.city(card)),
            R::SharingWithSelf => say!(self, "refused-share-self"),
            R::NotTogether(role) => say!(self, "refused-not-together", role = self.role(role)),
            R::OnlyCityCardsShared => say!(self, "refused-share-event"),
            R::NotThisCity(city) => say!(self, "refused-not-this-city", city = self.city(city)),
            R::AlreadyStored(event) => say!(self, "refused-stored", event = self.event(event)),
            R::NotInPlayerDiscard(event) => {
                say!(self, "refused-not-discarded", event = self.event(event))
            }
            R::WithinLimit => say!(self, "refused-within-limit"),
            R::NobodyHolds(card) => say!(self, "refused-nobody-holds", card = self.card(card)),
            R::InsideEpidemic => say!(self, "refused-inside-epidemic"),

            R::InfectionDeckEmpty => say!(self, "refused-deck-empty"),
            R::InfectionDiscardEmpty => say!(self, "refused-discard-empty"),
            R::NotInInfectionDiscard(city) => {
                say!(self, "refused-not-in-discard", city = self.city(city))
            }
            R::Cordoned(city) => say!(self, "refused-cordoned", city = self.city(city)),
            R::Vaccinated(city) => say!(self, "refused-vaccinated", city = self.city(city)),
            R::NothingHeld(one, other) => say!(
                self,
                "refused-nothing-held",
                one = self.city(one),
                other = self.city(other)
            ),
            R::CityTwice(city) => say!(self, "refused-city-twice", city = self.city(city)),
            R::TooManyCities(most) => say!(self, "refused-too-many-cities", most = most),
            R::WrongPicks => say!(self, "refused-wrong-picks"),
            R::Own(id) => say!(self, id),
            R::NotTheShownCards => say!(self, "refused-not-the-forecast"),
        }
    }
}
