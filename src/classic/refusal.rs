//! Why a move is not legal.

use super::{Card, Event, Role};
use crate::outbreak::{City, Colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    /// Cards are being resolved, so nobody has a choice.
    Resolving,
    MustDiscard(Role),
    MustReorder,
    /// Only events and `continue` fit an event window.
    InWindow,
    NoWindow,
    NothingToReorder,
    NoActionsLeft,
    NotInGame(Role),
    /// Only this role can make the move.
    NeedsRole(Role),
    /// A player's own pawn travels without `dispatch`.
    OwnPawn,
    AlreadyThere(City),
    NotLinked(City, City),
    NotInHand(Role, Card),
    NoStation(City),
    NoPawnToJoin(City),

    HasStation(City),
    /// All the stations are out, and the move names none to take.
    NoStationLeft,
    /// A station may be moved only when all are out.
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
    /// The event cannot be played between an epidemic's Infect and Intensify.
    InsideEpidemic,
    InfectionDeckEmpty,
    InfectionDiscardEmpty,
    NotInInfectionDiscard(City),
    /// `order` must name exactly the cards shown.
    NotTheShownCards,
    /// It has a cordon round it.
    Cordoned(City),
    Vaccinated(City),
    /// No checkpoint holds a cube between these.
    NothingHeld(City, City),
    CityTwice(City),
    /// The list may name only so many.
    TooManyCities(u8),
    /// The move does not answer what its ability asks for. No notation gives such a move.
    WrongPicks,
    /// A reason of a role's or an event's own, as the id of its message.
    Own(&'static str),
}
