//! What is in the box: a map, roles, events and the numbers of the rules.

use std::{
    fmt,
    hash::{Hash, Hasher},
    ops::{Deref, RangeInclusive},
    sync::{LazyLock, Mutex, PoisonError},
};

use super::{
    CardSet, Challenge, Event, EventSet, Fieldwork, MAX_EPIDEMICS, MAX_LISTED_CARDS, MAX_PLAYERS,
    Numbers, Role, names::Names,
};
use crate::{
    engine::{Flaw, require},
    outbreak::{City, Colour, FULL, Map},
};

/// Player cards drawn at the end of a turn. The risk figures assume two.
pub const CARDS_PER_DRAW: usize = 2;

/// The most that the published game has. Its infection track has a space for each.
pub const PUBLISHED_EPIDEMICS: u8 = 6;
pub const PUBLISHED_PLAYERS: usize = 4;

/// A game's content, unchecked. Start from [`Ruleset::base`]'s, and change what differs.
#[derive(Clone, Debug, PartialEq)]
pub struct Content {
    pub map: &'static Map,
    /// Where the pawns and the first station start.
    pub home: City,
    /// Those that are dealt at random, in the order that is shuffled. Any other can be chosen.
    pub roles: &'static [Role],
    /// Those in the player deck.
    pub events: EventSet,
    pub players: RangeInclusive<usize>,
    /// The cards dealt to each player, by the number of players.
    pub first_hand: [usize; MAX_PLAYERS + 1],
    pub epidemics: RangeInclusive<u8>,
    pub actions: u8,
    pub hand_limit: usize,
    pub cards_to_cure: usize,
    /// Infection cards a turn, by epidemics resolved.
    pub infection_rates: [u8; MAX_EPIDEMICS + 1],
    /// The cubes for each infection card of the setup.
    pub first_infections: &'static [u8],
    pub cubes_per_colour: u8,
    pub stations: usize,
    /// The outbreak that loses the game.
    pub last_outbreak: u8,
    /// Set in a game with any part or piece of it.
    pub fieldwork: Option<Fieldwork>,
}

/// Why some [`Content`] makes no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    /// This number is zero, or beyond its limit.
    OutOfRange(&'static str),
    /// The home is off the map, or a city has a colour that the game lacks.
    BadCity,
    TooFewRoles,
    /// For the setup's infections.
    TooFewCities,
    /// For the first hands, and one to go with each epidemic.
    TooFewCards,
    /// For this disease's cure.
    TooFewCitiesOf(Colour),
}

/// Content that the rules can run on. Each is made once and kept for the life of the process, so that a
/// view can refer to it and stay `Copy`.
pub struct Ruleset {
    content: Content,
    pub names: Names,
}

impl Ruleset {
    /// The game as published, with room for a fifth player and a seventh epidemic. It is frozen,
    /// because a seed's deal depends on it: a new role or event does not join these lists.
    pub fn base() -> &'static Self {
        static WORLD: LazyLock<Map> = LazyLock::new(|| {
            let text = include_str!("../../assets/maps/world.ron");
            Map::parse(text).expect("the built-in map is sound")
        });
        static BASE: LazyLock<&Ruleset> = LazyLock::new(|| {
            let content = Content {
                map: &WORLD,
                home: WORLD.find("Atlanta").expect("Atlanta is on the map"),
                roles: &Role::ALL[..Role::IN_BASE_GAME],
                events: EventSet::below(Event::IN_BASE_GAME),
                players: 2..=5,
                first_hand: [0, 0, 4, 3, 2, 2],
                epidemics: 4..=7,
                actions: 4,
                hand_limit: 7,
                cards_to_cure: 5,
                infection_rates: [2, 2, 2, 3, 3, 4, 4, 4],
                first_infections: &[3, 3, 3, 2, 2, 2, 1, 1, 1],
                cubes_per_colour: 24,
                stations: 6,
                last_outbreak: 8,
                fieldwork: None,
            };
            Ruleset::new(content).expect("the base game is playable")
        });
        &BASE
    }

    pub fn new(content: Content) -> Result<&'static Self, Unplayable> {
        content.check()?;
        Ok(Self::kept(content))
    }

    /// The base game on another map. That may have [too few cities](Content::check_for_a_whole_game)
    /// for a deal or a cure, and still serve for a lesson's one turn.
    pub fn on(map: &'static Map, home: City) -> &'static Self {
        Self::kept(Content {
            map,
            home,
            ..Self::base().content.clone()
        })
    }

    fn kept(content: Content) -> &'static Self {
        static KNOWN: Mutex<Vec<&Ruleset>> = Mutex::new(Vec::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(same) = known.iter().find(|known| known.content == content) {
            return same;
        }
        let names = Names::of(content.map);
        let ruleset = Box::leak(Box::new(Self { content, names }));
        known.push(ruleset);
        ruleset
    }

    /// The same with Fieldwork, and these `events` in the box.
    pub fn with_fieldwork(&self, fieldwork: Fieldwork, events: EventSet) -> &'static Self {
        Self::kept(Content {
            roles: fieldwork.dealt_roles(),
            events,
            fieldwork: Some(fieldwork),
            ..self.content.clone()
        })
    }
}

impl Content {
    #[inline]
    pub fn numbers(&self) -> &Numbers {
        self.fieldwork
            .as_ref()
            .map_or(&Numbers::USUAL, |fieldwork| &fieldwork.numbers)
    }

    #[inline]
    pub fn has(&self, challenge: Challenge) -> bool {
        self.fieldwork
            .is_some_and(|fieldwork| fieldwork.challenges.contains(challenge))
    }

    /// What the next player gets if `role` ends its turn with so many `unused`.
    #[inline]
    pub fn actions_passed_on(&self, role: Role, unused: u8) -> u8 {
        match role.card().passes_actions_on {
            true => self.numbers().surge_of(unused),
            false => 0,
        }
    }

    /// The most that a turn can start with.
    pub fn most_actions(&self) -> u8 {
        self.actions
            + self
                .fieldwork
                .map_or(0, |fieldwork| fieldwork.numbers.surge_of(self.actions))
    }

    /// The cards that can be in a hand.
    pub fn cards(&self) -> CardSet {
        CardSet::new(self.map.cities(), self.events)
    }

    pub fn infection_rate(&self, epidemics_resolved: u8) -> u8 {
        self.infection_rates[usize::from(epidemics_resolved).min(MAX_EPIDEMICS)]
    }

    /// The infection track as it is drawn: a rate for the start and for each epidemic.
    pub fn infection_track(&self, epidemics: u8) -> &[u8] {
        let spaces = PUBLISHED_EPIDEMICS.min(*self.epidemics.end());
        &self.infection_rates[..=usize::from(spaces.max(epidemics))]
    }

    /// How many cards a player with `role` pays for a cure.
    #[inline]
    pub fn cure_cost(&self, role: Role) -> usize {
        self.cards_to_cure
            .saturating_sub(role.card().cure_discount)
            .max(1)
    }

    /// With the base game's numbers, a map that has a cure's cards of each colour has enough for a deal.
    pub fn check_for_a_whole_game(&self) -> Result<(), Flaw> {
        let lack = |colour: Colour| {
            let more = self
                .cards_to_cure
                .saturating_sub(self.map.cities_of(colour).len());
            (more > 0).then_some((colour.name(), more))
        };
        let lacking: Vec<_> = Colour::CLASSIC.into_iter().filter_map(lack).collect();
        require(lacking.is_empty(), Flaw::MapTooSmall(lacking))
    }

    fn check(&self) -> Result<(), Unplayable> {
        let within = |what, number: usize, most: usize| {
            require((1..=most).contains(&number), Unplayable::OutOfRange(what))
        };
        let players = *self.players.end();
        let epidemics = usize::from(*self.epidemics.end());
        within("players", players, MAX_PLAYERS)?;
        within("players", *self.players.start(), players)?;
        within("epidemics", epidemics, MAX_EPIDEMICS)?;
        within("epidemics", (*self.epidemics.start()).into(), epidemics)?;
        within(
            "cards_to_cure",
            self.cards_to_cure,
            MAX_LISTED_CARDS.min(self.hand_limit),
        )?;
        within("stations", self.stations, self.map.cities().len())?;
        within("actions", self.actions.into(), usize::MAX)?;
        within("last_outbreak", self.last_outbreak.into(), usize::MAX)?;
        for &rate in &self.infection_rates {
            within("infection_rates", rate.into(), usize::MAX)?;
        }
        for &cubes in self.first_infections {
            within("first_infections", cubes.into(), FULL.into())?;
        }
        let first_cubes = self
            .first_infections
            .iter()
            .map(|&cubes| usize::from(cubes));
        within(
            "cubes_per_colour",
            first_cubes.sum::<usize>().max(1),
            self.cubes_per_colour.into(),
        )?;

        let cities = self.map.cities();
        let regions = Colour::CLASSIC.map(|colour| self.map.cities_of(colour).len());
        let sound = cities.contains(self.home) && regions.iter().sum::<usize>() == cities.len();
        require(sound, Unplayable::BadCity)?;
        require(self.roles.len() >= players, Unplayable::TooFewRoles)?;
        require(
            cities.len() >= self.first_infections.len(),
            Unplayable::TooFewCities,
        )?;
        for (colour, cards) in Colour::CLASSIC.into_iter().zip(regions) {
            require(
                cards >= self.cards_to_cure,
                Unplayable::TooFewCitiesOf(colour),
            )?;
        }
        // A scenario may leave the events out.
        let enough =
            |players: usize| players * self.first_hand[players] + epidemics <= cities.len();
        require(self.players.clone().all(enough), Unplayable::TooFewCards)
    }
}

impl Deref for Ruleset {
    type Target = Content;

    #[inline]
    fn deref(&self) -> &Content {
        &self.content
    }
}

/// Equal content gives the same ruleset, so one is equal only to itself.
impl PartialEq for Ruleset {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Ruleset {}

impl Hash for Ruleset {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl fmt::Debug for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Ruleset").finish_non_exhaustive()
    }
}
