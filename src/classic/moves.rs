//! Everything that a player can choose to do.

use tinyvec::ArrayVec;

use super::{
    Card, CommonAction, Event, Field, MAX_LISTED_CARDS, Role, Seat, Target,
    ability::{Ability, Ask, CityUse, Pick, Picks},
    roles::{RoleAction, RoleTransport},
    rules::Table,
};
use crate::outbreak::{City, Colour};

/// The cards of a cure, or infection cards in the order chosen for them.
pub type CityList = ArrayVec<[City; MAX_LISTED_CARDS]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transport {
    Drive,
    Direct,
    Charter,
    Shuttle,
    /// This role's own [`RoleTransport`], with the card paid if it costs one.
    Role(Role, Option<City>),
}

impl Transport {
    /// The ways that are open to every role.
    pub const COMMON: [Self; 4] = [Self::Drive, Self::Direct, Self::Charter, Self::Shuttle];

    pub fn of_role(self) -> Option<&'static RoleTransport> {
        match self {
            Self::Role(role, _) => role.card().transport.as_ref(),
            _ => None,
        }
    }

    /// Its word in notation.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Drive => "drive",
            Self::Direct => "direct",
            Self::Charter => "charter",
            Self::Shuttle => "shuttle",
            Self::Role(..) => self.of_role().expect("the role has a transport").verb,
        }
    }

    /// Whether it is written with `dispatch` even for the player's own pawn.
    #[inline]
    pub fn is_always_dispatched(self) -> bool {
        matches!(self, Self::Role(role, _) if role.card().moves_others)
    }
}

/// An action that moves a pawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trip {
    /// The pawn that is sent; `None` when players move themselves.
    pub dispatched: Option<Role>,
    pub by: Transport,
    pub to: City,
}

impl Trip {
    /// The trip that takes `pawn` to a city, written as the player on turn must write it.
    #[inline]
    pub fn of(table: &impl Table, pawn: Seat, by: Transport, to: City) -> Self {
        let sent = pawn != table.turn().active || by.is_always_dispatched();
        Self {
            dispatched: sent.then(|| table.role(pawn)),
            by,
            to,
        }
    }

    /// The card that the player on turn pays, for a pawn that leaves `from`.
    #[inline]
    pub fn fare(self, from: City) -> Option<City> {
        match self.by {
            Transport::Direct => Some(self.to),
            Transport::Charter => Some(from),
            Transport::Role(_, card) => card,
            Transport::Drive | Transport::Shuttle => None,
        }
    }
}

/// Where an [`Ability`] comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Event(Event),
    /// One of the role's actions, by its index.
    Role(Role, u8),
    Common(CommonAction),
}

impl Source {
    pub fn actions_of(role: Role) -> impl Iterator<Item = Self> {
        (0..role.card().actions.len() as u8).map(move |index| Self::Role(role, index))
    }

    /// The actions that Fieldwork's pieces give to everyone just now.
    pub fn common_actions(field: &Field) -> impl Iterator<Item = Self> {
        let actions = CommonAction::ALL.into_iter();
        actions
            .filter(|action| (action.card().is_relevant)(field))
            .map(Self::Common)
    }

    /// Every event, and then every action.
    pub fn all() -> impl Iterator<Item = Self> {
        let own = Role::ALL.into_iter().flat_map(Self::actions_of);
        let events = Event::ALL.into_iter().map(Self::Event);
        events.chain(own).chain(CommonAction::ALL.map(Self::Common))
    }

    pub fn event(self) -> Option<Event> {
        match self {
            Self::Event(event) => Some(event),
            Self::Role(..) | Self::Common(_) => None,
        }
    }

    fn action(role: Role, index: u8) -> &'static RoleAction {
        &role.card().actions[usize::from(index)]
    }

    #[inline]
    pub fn ability(self) -> &'static Ability {
        match self {
            Self::Event(event) => &event.card().ability,
            Self::Role(role, index) => &Self::action(role, index).ability,
            Self::Common(action) => &action.card().ability,
        }
    }

    /// An event's name, or an action's verb.
    pub fn name(self) -> &'static str {
        match self {
            Self::Event(event) => event.name(),
            Self::Role(role, index) => Self::action(role, index).verb,
            Self::Common(action) => action.name(),
        }
    }

    /// The name of a Phosphor icon.
    pub fn icon(self) -> &'static str {
        match self {
            Self::Event(event) => event.card().icon,
            Self::Role(role, index) => Self::action(role, index).icon,
            Self::Common(action) => action.card().icon,
        }
    }
}

/// An event, or an action that is declared as one is, with what its player has picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    pub source: Source,
    pub picks: Picks,
}

impl Play {
    /// With nothing picked.
    pub fn of(source: Source) -> Self {
        Self {
            source,
            picks: Picks::default(),
        }
    }

    pub fn event(self) -> Option<Event> {
        self.source.event()
    }

    /// Each of the ability's asks, with its answer.
    pub fn answers(self) -> impl Iterator<Item = (&'static Ask, Option<Pick>)> {
        let asks = self.source.ability().asks.iter().enumerate();
        asks.map(move |(index, ask)| (ask, self.picks.get(index)))
    }

    /// The first pawn picked.
    pub fn pawn(self) -> Option<Role> {
        self.answers().find_map(|(_, pick)| match pick {
            Some(Pick::Pawn(role)) => Some(role),
            _ => None,
        })
    }

    /// The cities picked, each with what it is for.
    pub fn cities(self) -> impl Iterator<Item = (CityUse, City)> {
        self.answers()
            .filter_map(|(ask, pick)| ask.city_use().zip(pick?.city()))
    }

    pub fn city_for(self, purpose: CityUse) -> Option<City> {
        self.cities()
            .find(|&(used, _)| used == purpose)
            .map(|(_, city)| city)
    }

    /// Where it happens: the first city picked.
    pub fn city(self) -> Option<City> {
        self.cities().next().map(|(_, city)| city)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Travel(Trip),
    /// `from` is the station to move when all are out.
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
    Discard(Card),
    Play(Play),
    /// Puts back the infection cards that are shown, top first.
    Order(CityList),
    /// Gives up any actions left, and draws.
    End,
    /// Lets an event window pass.
    Continue,
}

impl Move {
    /// Whether the move takes one of the turn's actions.
    #[inline]
    pub fn is_action(self) -> bool {
        match self {
            Self::Play(play) => play.event().is_none(),
            Self::Discard(_) | Self::Order(_) | Self::End | Self::Continue => false,
            _ => true,
        }
    }

    pub fn trip(self) -> Option<Trip> {
        match self {
            Self::Travel(trip) => Some(trip),
            _ => None,
        }
    }

    /// What it acts on, if it is an ability.
    pub fn target(self) -> Option<Target> {
        match self {
            Self::Play(play) => Some(play.source.ability().target),
            _ => None,
        }
    }

    /// The event that it plays.
    pub fn event(self) -> Option<Event> {
        match self {
            Self::Play(play) => play.event(),
            _ => None,
        }
    }
}
