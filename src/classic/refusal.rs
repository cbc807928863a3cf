//! Why a move is not legal.

use super::{Card, Event, Role};
use crate::outbreak::{City, Colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    /// Cards are being resolved, so nobody has a choice.
    Resolving,
    MustDiscard(Role),
    MustOrderForecast,
    /// Only events and `continue` fit an event window.
    InWindow,
    NoWindow,
    NoForecast,
    NoActionsLeft,
    NotInGame(Role),
    /// Only this role can make the move.
    NeedsRole(Role),
    /// The Dispatcher's own pawn travels without `dispatch`.
    OwnPawn,
    AlreadyThere(City),
    NotLinked(City, City),
    NotInHand(Role, Card),
    NoStation(City),
    NoPawnToJoin(City),
    AlreadyRedeployed,
    HasStation(City),
    /// All six stations are out, and the move names none to take.
    NoStationLeft,
    /// A station may be moved only when all six are out.
    StationsRemain,
    NoCubes(City, Colour),
    AlreadyCured(Colour),
    CureNeeds {
        colour: Colour,
        needed: usize,
        offered: usize,
    },
    WrongColour(City, Colour),
    CardTwice(City),
    SharingWithSelf,
    NotTogether(Role),
    OnlyCityCardsShared,
    /// Only this city's card can change hands here.
    NotThisCity(City),
    AlreadyStored(Event),
    NotInPlayerDiscard(Event),
    WithinLimit,
    NobodyHolds(Card),
    OnlyResilientPopulation,
    QuietNightPending,
    InfectionDeckEmpty,
    InfectionDiscardEmpty,
    NotInInfectionDiscard(City),
    /// `order` must name exactly the cards shown.
    NotTheForecast,
}
