//! How an event, or an action of a role's own, declares itself.
//!
//! It lists what it [asks](Ask) for, says when it is legal, and says what it does. Its notation,
//! its place among the legal moves, its clicks in the window and the computer's options all follow.

use std::fmt;

use super::{
    Event, EventSet, MAX_PICKS, Refusal, Role, Seat,
    rules::{Pieces, Table},
};
use crate::{
    engine::{BitSet, Indexed},
    outbreak::{City, CitySet, Colour},
};

pub type Verdict = Result<(), Refusal>;

/// Narrows candidates to those that may follow the earlier picks, with [`BitSet::only`] and
/// [`BitSet::except`]. The same function lists the legal picks and refuses an illegal one.
pub type Filter<T> = fn(&dyn Table, Picks, BitSet<T>) -> Result<BitSet<T>, Refusal>;

pub struct Ability {
    pub target: Target,
    /// In the order in which they are written. No more than [`MAX_PICKS`].
    pub asks: &'static [Ask],
    /// What must hold whatever is picked. Timing, and holding the card or the role, are checked
    /// already.
    pub allowed: fn(&dyn Table) -> Verdict,
    /// Makes it happen. The table is as it stood before the move, and the event's card is paid.
    /// Clearing, eradication and the win follow by themselves.
    pub apply: fn(&dyn Table, Picks, &mut Pieces),
}

impl Ability {
    /// Asks for nothing, is always allowed, and does nothing.
    pub const PLAIN: Self = Self {
        target: Target::Board,
        asks: &[],
        allowed: |_| Ok(()),
        apply: |_, _, _| {},
    };
}

/// What an ability acts on, which decides when the computer considers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Pawns, stations or hands. It is searched together with a turn's actions.
    Board,
    /// Cubes, or what stands in their way. It is searched likewise, but never for a win in this turn,
    /// and an event is also tried between cards.
    Disease,
    /// The infection cards to come. It is tried in sampled futures.
    Infections,
}

/// One thing that an ability asks for.
#[derive(Clone, Copy)]
pub struct Ask {
    /// Its variable in the ability's messages.
    pub name: &'static str,
    /// What stands before it in notation: a word, a comma or nothing.
    pub word: &'static str,
    pub kind: Kind,
    /// If it can ever be left out, whether it may be now. Such an ask needs a `word`.
    pub optional: Option<fn(&dyn Table, Picks) -> Verdict>,
    /// Its answers never depend on the earlier picks. Saying so only makes listing quicker.
    pub independent: bool,
    /// It adds one more to the list that the ask before it began, and shares its name.
    pub repeats: bool,
}

/// What is picked. A link is picked as its two ends.
#[derive(Clone, Copy)]
pub enum Kind {
    /// A pawn in the game. A computer asks a person before it picks theirs.
    Pawn(Filter<Seat>),
    City(CityUse, Filter<City>),
    Colour(Filter<Colour>),
    /// An event card in the player discard pile.
    DiscardedEvent(Filter<Event>),
}

/// What a city is picked for. It tells the window what to draw, and the computer where to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CityUse {
    /// Something happens there.
    Target,
    /// It is linked to the first city picked, or if it is the first, to that of the pawn on turn.
    Linked,
    /// The picked pawn goes there.
    Destination,
    /// A station goes there.
    StationSite,
    /// The station is taken from there.
    StationSource,
    /// It stands for its card in the infection discard pile.
    InfectionDiscard,
}

impl Ask {
    const fn new(name: &'static str, kind: Kind) -> Self {
        Self {
            name,
            word: "",
            kind,
            optional: None,
            independent: false,
            repeats: false,
        }
    }

    pub const fn pawn(filter: Filter<Seat>) -> Self {
        Self::new("pawn", Kind::Pawn(filter))
    }

    pub const fn city(purpose: CityUse, filter: Filter<City>) -> Self {
        Self::new("city", Kind::City(purpose, filter))
    }

    pub const fn colour(filter: Filter<Colour>) -> Self {
        Self::new("colour", Kind::Colour(filter))
    }

    pub const fn discarded_event(filter: Filter<Event>) -> Self {
        Self::new("event", Kind::DiscardedEvent(filter))
    }

    pub const fn after(self, word: &'static str) -> Self {
        Self { word, ..self }
    }

    /// A second ask of one kind needs a name of its own.
    pub const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub const fn optional(self, when: fn(&dyn Table, Picks) -> Verdict) -> Self {
        Self {
            optional: Some(when),
            ..self
        }
    }

    pub const fn independent(self) -> Self {
        Self {
            independent: true,
            ..self
        }
    }

    /// The same again, after a comma, for a list that may end here.
    pub const fn again(self) -> Self {
        Self {
            repeats: true,
            ..self.after(",").optional(|_, _| Ok(()))
        }
    }

    pub fn city_use(&self) -> Option<CityUse> {
        match self.kind {
            Kind::City(purpose, _) => Some(purpose),
            _ => None,
        }
    }

    /// The `candidates` that this ask accepts after the `earlier` picks.
    #[inline(always)]
    pub fn narrow(
        &self,
        table: &dyn Table,
        earlier: Picks,
        candidates: Candidates,
    ) -> Result<Candidates, Refusal> {
        Ok(match (self.kind, candidates) {
            (Kind::Pawn(filter), Candidates::Pawns(seats)) => {
                Candidates::Pawns(filter(table, earlier, seats)?)
            }
            (Kind::City(purpose, filter), Candidates::Cities(mut cities)) => {
                if purpose == CityUse::InfectionDiscard {
                    cities =
                        cities.only(table.infection_discard(), Refusal::NotInInfectionDiscard)?;
                }
                Candidates::Cities(filter(table, earlier, cities)?)
            }
            (Kind::Colour(filter), Candidates::Colours(colours)) => {
                Candidates::Colours(filter(table, earlier, colours)?)
            }
            (Kind::DiscardedEvent(filter), Candidates::Events(events)) => {
                let events = events.only(table.discarded_events(), Refusal::NotInPlayerDiscard)?;
                Candidates::Events(filter(table, earlier, events)?)
            }
            _ => return Err(Refusal::WrongPicks),
        })
    }
}

/// A [`Filter`] that accepts everything.
pub fn any<T>(_: &dyn Table, _: Picks, candidates: BitSet<T>) -> Result<BitSet<T>, Refusal> {
    Ok(candidates)
}

/// Things of one [`Kind`].
#[derive(Clone, Copy)]
pub enum Candidates {
    Pawns(BitSet<Seat>),
    Cities(CitySet),
    Colours(BitSet<Colour>),
    Events(EventSet),
}

/// The answer to one [`Ask`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    Pawn(Role),
    City(City),
    Colour(Colour),
    Event(Event),
}

impl Pick {
    pub fn city(self) -> Option<City> {
        match self {
            Self::City(city) => Some(city),
            _ => None,
        }
    }
}

/// The answers to an ability's asks, by their index. Asking for one as the wrong kind, or for a
/// later one than the ask being filtered, is a mistake in the ability and panics.
///
/// They are packed into a word, since a search lists them by the million.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Picks(u64);

/// For a pick's index, and then for that with its kind.
const INDEX_BITS: usize = 7;
const PICK_BITS: usize = INDEX_BITS + 3;
const PICK_MASK: u64 = (1 << PICK_BITS) - 1;
const _: () = assert!(MAX_PICKS * PICK_BITS <= u64::BITS as usize);

impl fmt::Debug for Picks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list()
            .entries((0..MAX_PICKS).filter_map(|index| self.get(index)))
            .finish()
    }
}

impl Picks {
    #[inline]
    pub fn get(self, index: usize) -> Option<Pick> {
        let packed = self.0 >> (index * PICK_BITS) & PICK_MASK;
        let which = packed as usize % (1 << INDEX_BITS);
        match packed >> INDEX_BITS {
            1 => Some(Pick::Pawn(Role::from_index(which))),
            2 => Some(Pick::City(City::from_index(which))),
            3 => Some(Pick::Colour(Colour::from_index(which))),
            4 => Some(Pick::Event(Event::from_index(which))),
            _ => None,
        }
    }

    #[inline]
    pub fn with(self, index: usize, pick: Option<Pick>) -> Self {
        assert!(
            index < MAX_PICKS,
            "an ability asks for no more than MAX_PICKS"
        );
        let (kind, which) = match pick {
            None => (0, 0),
            Some(Pick::Pawn(role)) => (1, role.index()),
            Some(Pick::City(city)) => (2, city.index()),
            Some(Pick::Colour(colour)) => (3, colour.index()),
            Some(Pick::Event(event)) => (4, event.index()),
        };
        let shift = index * PICK_BITS;
        Self(self.0 & !(PICK_MASK << shift) | (kind << INDEX_BITS | which as u64) << shift)
    }

    #[track_caller]
    pub fn pawn(self, index: usize, table: &dyn Table) -> Seat {
        let Some(Pick::Pawn(role)) = self.get(index) else {
            panic!("pick {index} is not a pawn")
        };
        table.seat_of(role).expect("a picked pawn is in the game")
    }

    #[track_caller]
    pub fn city(self, index: usize) -> City {
        self.optional_city(index)
            .unwrap_or_else(|| panic!("pick {index} is not a city"))
    }

    pub fn optional_city(self, index: usize) -> Option<City> {
        self.get(index)?.city()
    }

    /// The list of cities that starts at `index`.
    pub fn cities_from(self, index: usize) -> impl Iterator<Item = City> {
        (index..MAX_PICKS).map_while(move |index| self.optional_city(index))
    }

    #[track_caller]
    pub fn colour(self, index: usize) -> Colour {
        let Some(Pick::Colour(colour)) = self.get(index) else {
            panic!("pick {index} is not a colour")
        };
        colour
    }

    #[track_caller]
    pub fn event(self, index: usize) -> Event {
        let Some(Pick::Event(event)) = self.get(index) else {
            panic!("pick {index} is not an event")
        };
        event
    }
}
