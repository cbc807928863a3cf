//! What adding cubes to a city does: a pure function from a board to a tree of causes.

use super::{Barriers, City, CitySet, Link, LinkChanges, Map, PerCity};
use crate::engine::Outcome;

/// The most cubes of one colour that a city holds.
pub const FULL: u8 = 3;

/// Why a city took no cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shield {
    Eradicated,
    Quarantine,
    Medic,
    /// It has broken out in this chain, or is waiting to.
    Already,
    Cordon,
    Vaccine,
    /// The cube has left the supply, and waits on the link.
    Checkpoint,
}

impl Shield {
    /// The value of `reason` in the JSON output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Eradicated => "eradicated",
            Self::Quarantine => "quarantine",
            Self::Medic => "medic",
            Self::Already => "already",
            Self::Cordon => "cordon",
            Self::Vaccine => "vaccine",
            Self::Checkpoint => "checkpoint",
        }
    }
}

/// The cities that one disease cannot enter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shields {
    pub eradicated: bool,
    pub quarantine: CitySet,
    pub medic: CitySet,
}

impl Shields {
    /// The first reason that keeps a cube out of `city`.
    #[inline]
    pub fn over(&self, city: City) -> Option<Shield> {
        if self.eradicated {
            Some(Shield::Eradicated)
        } else if self.quarantine.contains(city) {
            Some(Shield::Quarantine)
        } else {
            self.medic.contains(city).then_some(Shield::Medic)
        }
    }
}

/// The board as one disease finds it.
#[derive(Clone, Copy, Debug)]
pub struct SpreadContext<'a> {
    pub map: &'a Map,
    pub links: LinkChanges,
    pub cubes: PerCity<u8>,
    /// The cubes that a city has room for: [`FULL`], or fewer in a season.
    pub capacity: u8,
    pub shields: Shields,
    pub barriers: Barriers,
    /// Cubes left in the supply; `None` for no limit.
    pub supply: Option<u8>,
    /// How many more outbreaks lose the game; `None` for no limit.
    pub outbreaks_left: Option<u8>,
}

/// Cubes of its own colour on their way to a city, from a card or a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exposure {
    pub city: City,
    pub cubes: u8,
}

/// How a city's contact with the disease ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It took every cube sent to it.
    Infected,
    /// It had no room, so it breaks out in its turn.
    Tipped,
    Blocked(Shield),
    /// It needed a cube that the supply did not have.
    Exhausted,
}

/// The disease reaching one city.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    pub city: City,
    /// Cubes of this disease that the city held.
    pub before: u8,
    pub added: u8,
    pub effect: Effect,
}

impl Contact {
    /// What becomes of `cubes` sent to a city that holds `before`. No more come at once than a city
    /// has the `capacity` for. `None` is a supply without end.
    #[inline]
    pub fn of(
        city: City,
        (before, capacity): (u8, u8),
        cubes: u8,
        shield: Option<Shield>,
        supply: Option<u8>,
    ) -> Self {
        let cubes = cubes.min(capacity);
        let fitting = cubes.min(capacity.saturating_sub(before));
        let (added, effect) = match (shield, supply) {
            (Some(Shield::Checkpoint), Some(0)) => (0, Effect::Exhausted),
            (Some(shield), _) => (0, Effect::Blocked(shield)),
            (None, Some(supply)) if supply < fitting => (supply, Effect::Exhausted),
            _ if fitting < cubes => (fitting, Effect::Tipped),
            _ => (fitting, Effect::Infected),
        };
        Self {
            city,
            before,
            added,
            effect,
        }
    }

    /// Whether a checkpoint holds the cube.
    #[inline]
    pub fn is_held(&self) -> bool {
        self.effect == Effect::Blocked(Shield::Checkpoint)
    }

    /// The cubes that left the supply.
    #[inline]
    pub fn taken(&self) -> u8 {
        self.added + u8::from(self.is_held())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outbreak {
    pub city: City,
    /// The city whose outbreak tipped this one; `None` for the first.
    pub caused_by: Option<City>,
    /// Its neighbours in alphabetical order, up to a loss if one comes.
    pub contacts: Vec<Contact>,
}

/// A loss that cuts a chain short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collapse {
    Outbreaks,
    Cubes,
}

impl From<Collapse> for Outcome {
    fn from(collapse: Collapse) -> Self {
        match collapse {
            Collapse::Outbreaks => Self::Outbreaks,
            Collapse::Cubes => Self::Cubes,
        }
    }
}

/// Everything that follows from one card or roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub first: Contact,
    /// In the order in which they happen.
    pub outbreaks: Vec<Outbreak>,
    pub collapse: Option<Collapse>,
}

impl Chain {
    /// Those of its first `count` outbreaks.
    pub fn first_cities(&self, count: usize) -> CitySet {
        let outbreaks = self.outbreaks.iter().take(count);
        outbreaks.map(|outbreak| outbreak.city).collect()
    }

    /// The first city's, then each outbreak's in order.
    pub fn contacts(&self) -> impl Iterator<Item = &Contact> {
        [&self.first].into_iter().chain(
            self.outbreaks
                .iter()
                .flat_map(|outbreak| &outbreak.contacts),
        )
    }
}

/// Adds `cubes` cubes to `city` and follows every outbreak that results.
///
/// A city without room for them all is filled and has one outbreak. Waiting cities break out
/// first come, first served, each at most once.
pub fn spread(context: SpreadContext, city: City, cubes: u8) -> Chain {
    Spreading::from(context).run(city, cubes, None)
}

/// The same for a cube that has been held on a link, and now goes on `from` one city `to` another.
/// In `context` it is still out of the supply, and any checkpoint that it `empties` is still full.
pub fn release(mut context: SpreadContext, [from, to]: [City; 2], empties: bool) -> Chain {
    let barrier = context.barriers.between(from, to);
    context
        .barriers
        .checkpoints
        .extend(empties.then(|| Link::between(from, to)));
    context.supply = context.supply.map(|supply| supply + 1);
    Spreading::from(context).run(to, 1, barrier)
}

struct Spreading<'a> {
    context: SpreadContext<'a>,
    tipped: CitySet,
}

impl<'a> Spreading<'a> {
    fn from(context: SpreadContext<'a>) -> Self {
        Self {
            context,
            tipped: CitySet::EMPTY,
        }
    }

    fn run(mut self, city: City, cubes: u8, barrier: Option<Shield>) -> Chain {
        let first = self.reach(city, cubes, barrier);
        let mut outbreaks = Vec::new();
        let collapse = self.follow(first, &mut outbreaks);
        Chain {
            first,
            outbreaks,
            collapse,
        }
    }

    fn follow(&mut self, first: Contact, outbreaks: &mut Vec<Outbreak>) -> Option<Collapse> {
        let waiting = |city, caused_by| Outbreak {
            city,
            caused_by,
            contacts: Vec::new(),
        };
        match first.effect {
            Effect::Tipped => outbreaks.push(waiting(first.city, None)),
            Effect::Exhausted => return Some(Collapse::Cubes),
            Effect::Infected | Effect::Blocked(_) => {}
        }
        // `outbreaks` is also the queue: those from `current` on are still waiting.
        let mut current = 0;
        while let Some(&Outbreak { city, .. }) = outbreaks.get(current) {
            if self
                .context
                .outbreaks_left
                .is_some_and(|left| current + 1 >= left.into())
            {
                outbreaks.truncate(current + 1);
                return Some(Collapse::Outbreaks);
            }
            for neighbour in self.context.links.neighbours(self.context.map, city) {
                let contact = self.cross(city, neighbour);
                outbreaks[current].contacts.push(contact);
                match contact.effect {
                    Effect::Tipped => outbreaks.push(waiting(neighbour, Some(city))),
                    Effect::Exhausted => {
                        outbreaks.truncate(current + 1);
                        return Some(Collapse::Cubes);
                    }
                    Effect::Infected | Effect::Blocked(_) => {}
                }
            }
            current += 1;
        }
        None
    }

    fn cross(&mut self, from: City, to: City) -> Contact {
        let contact = self.reach(to, 1, self.context.barriers.between(from, to));
        if contact.is_held() {
            let empty = &mut self.context.barriers.checkpoints;
            empty.retain(|&link| link != Link::between(from, to));
        }
        contact
    }

    fn reach(&mut self, city: City, cubes: u8, barrier: Option<Shield>) -> Contact {
        let context = &mut self.context;
        let already = self.tipped.contains(city).then_some(Shield::Already);
        let shield = context.shields.over(city).or(already).or(barrier);
        let contact = Contact::of(
            city,
            (context.cubes[city], context.capacity),
            cubes,
            shield,
            context.supply,
        );
        context.cubes[city] += contact.added;
        context.supply = context.supply.map(|supply| supply - contact.taken());
        if contact.effect == Effect::Tipped {
            self.tipped.insert(city);
        }
        contact
    }
}
