//! Everything that a player can choose to do.

use tinyvec::ArrayVec;

use super::{Card, Event, FORECAST_CARDS, Role, Seat, View};
use crate::outbreak::{City, Colour};

/// The cards of a cure or of a Forecast, in the order given.
pub type CityList = ArrayVec<[City; FORECAST_CARDS]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transport {
    Drive,
    Direct,
    Charter,
    Shuttle,
    /// The Dispatcher's move of any pawn to another pawn.
    Join,
    /// The Operations Expert's flight from a station, paid with this card.
    Redeploy(City),
}

/// An action that moves a pawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trip {
    /// The pawn that the Dispatcher sends; `None` when players move themselves.
    pub dispatched: Option<Role>,
    pub by: Transport,
    pub to: City,
}

impl Trip {
    /// The card that the player on turn pays, for a pawn that leaves `from`.
    pub fn fare(self, from: City) -> Option<City> {
        match self.by {
            Transport::Direct => Some(self.to),
            Transport::Charter => Some(from),
            Transport::Redeploy(card) => Some(card),
            Transport::Drive | Transport::Shuttle | Transport::Join => None,
        }
    }

    /// The trip that takes `pawn` to a city, written as the player on turn must write it.
    pub fn of(view: &View, pawn: Seat, by: Transport, to: City) -> Self {
        let sent = pawn != view.turn.active || by == Transport::Join;
        Self {
            dispatched: sent.then(|| view.player(pawn).role),
            by,
            to,
        }
    }
}

/// An event, with the choices that its holder makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Play {
    Airlift { pawn: Role, to: City },
    Forecast,
    GovernmentGrant { city: City, from: Option<City> },
    OneQuietNight,
    ResilientPopulation(City),
}

impl Play {
    pub fn event(self) -> Event {
        match self {
            Self::Airlift { .. } => Event::Airlift,
            Self::Forecast => Event::Forecast,
            Self::GovernmentGrant { .. } => Event::GovernmentGrant,
            Self::OneQuietNight => Event::OneQuietNight,
            Self::ResilientPopulation(_) => Event::ResilientPopulation,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Travel(Trip),
    /// `from` is the station to move when all six are out.
    Build {
        from: Option<City>,
    },
    Treat(Colour),
    Cure {
        colour: Colour,
        cards: CityList,
    },
    Give {
        card: Card,
        to: Role,
    },
    Take {
        card: Card,
        from: Role,
    },
    Store(Event),
    Discard(Card),
    Play(Play),
    /// Puts back the cards that Forecast showed, top first.
    Order(CityList),
    /// Gives up any actions left, and draws.
    End,
    /// Lets an event window pass.
    Continue,
}

impl Move {
    /// Whether the move takes one of the turn's four actions.
    pub fn is_action(self) -> bool {
        !matches!(
            self,
            Self::Discard(_) | Self::Play(_) | Self::Order(_) | Self::End | Self::Continue
        )
    }
}
