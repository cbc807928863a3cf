//! Everything that is printed on the components, from the asset or from a scenario.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Crates, Crisis, Face, Level, Role, Room, SPACES, Supply};
use crate::engine::{
    Fault, Flaw, Lexicon, Noun, Path,
    reading::{Interner, ensure, items, length, name, names, new_name, number},
};

/// The cities of the flight path.
pub const RING: u8 = 24;
pub(super) const MAX_DICE: u8 = 6;
pub(super) const MAX_CRISES: usize = 20;

/// A place on the flight path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct City(u8);

impl City {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..RING).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn step(self, by: i8) -> Self {
        Self((self.0 as i8 + by).rem_euclid(RING as i8) as u8)
    }

    /// The shorter way round to `other`: positive in the order of the path.
    pub fn way_to(self, other: Self) -> i8 {
        let forward = (other.0 as i8 - self.0 as i8).rem_euclid(RING as i8);
        if forward <= RING as i8 / 2 {
            forward
        } else {
            forward - RING as i8
        }
    }

    pub fn distance(self, other: Self) -> u8 {
        self.way_to(other).unsigned_abs()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRoom {
    name: String,
    role: String,
    doors: Vec<String>,
    groups: Vec<i64>,
    rewards: Vec<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenCity {
    name: String,
    needs: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenLevel {
    face_up: i64,
    deck: i64,
}

/// A kit, unchecked. `assets/boards/rapid.ron` is the built-in one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenKit {
    pub seconds: u16,
    tokens: i64,
    reserve: i64,
    crates: i64,
    bay: i64,
    dice: i64,
    rerolls: i64,
    analyst_rerolls: i64,
    waste: i64,
    evacuation: i64,
    circled: Vec<String>,
    rooms: Vec<WrittenRoom>,
    cities: Vec<WrittenCity>,
    levels: Vec<WrittenLevel>,
    crises: Vec<String>,
}

#[derive(Debug, Default)]
pub struct RoomFacts {
    /// The role that starts here.
    role: Option<Role>,
    pub doors: Vec<Room>,
    /// The sizes of its groups of die spaces.
    pub groups: Vec<u8>,
    /// By the number of spaces filled.
    pub rewards: [u8; SPACES + 1],
}

#[derive(Debug)]
pub struct Kit {
    pub seconds: u16,
    pub tokens: u8,
    pub reserve: u8,
    /// Of each supply.
    pub crates: u8,
    pub bay: u8,
    /// Of each player.
    pub dice: u8,
    rerolls: [u8; 2],
    /// The waste that loses the game.
    pub waste: u8,
    pub evacuation: u8,
    pub circled: Vec<Face>,
    rooms: [RoomFacts; Room::ALL.len()],
    distances: [[u8; Room::ALL.len()]; Room::ALL.len()],
    cities: Vec<(&'static str, Crates)>,
    pub names: Lexicon<City>,
    /// Cities face up and in the deck.
    levels: Vec<[u8; 2]>,
    pub crises: Vec<Crisis>,
}

/// A kit is read once and then shared, so it is equal only to itself.
impl PartialEq for Kit {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Default for WrittenKit {
    fn default() -> Self {
        static BUILT_IN: LazyLock<WrittenKit> = LazyLock::new(|| {
            ron::from_str(include_str!("../../assets/boards/rapid.ron"))
                .expect("the built-in kit is sound")
        });
        BUILT_IN.clone()
    }
}

impl WrittenKit {
    pub fn kit(&self) -> Result<&'static Kit, Fault> {
        static KITS: Interner<WrittenKit, Kit> = Interner::new();
        KITS.get(self, Self::read)
    }

    fn read(&self) -> Result<Kit, Fault> {
        let at = |field| Path::of("kit").field(field);
        let crates = number(self.crates, 1..=4, &at("crates"))?;
        let rooms = read_rooms(&self.rooms, &at("rooms"))?;
        let mut distances = Room::ALL.map(|from| {
            Room::ALL.map(|to| {
                if from == to {
                    0
                } else if rooms[from as usize].doors.contains(&to) {
                    1
                } else {
                    99
                }
            })
        });
        for via in 0..Room::ALL.len() {
            distances = distances
                .map(|row| std::array::from_fn(|to| row[to].min(row[via] + distances[via][to])));
        }
        if let Some(lost) = distances[0].iter().position(|&distance| distance == 99) {
            return Err(Flaw::Unreachable(Room::ALL[lost].name().into()).at(&at("rooms")));
        }
        length(&self.cities, RING.into()..=RING.into(), &at("cities"))?;
        let mut needs: Vec<Crates> = Vec::new();
        for (city, at) in items(&self.cities, &at("cities")) {
            new_name(
                &city.name,
                self.cities[..needs.len()].iter().map(|other| &other.name),
                &at.field("name"),
            )?;
            length(&city.needs, 1..=5, &at.field("needs"))?;
            let needed: Crates = names(Supply::names(), &city.needs, &at.field("needs"))?
                .into_iter()
                .collect();
            needed.iter().try_for_each(|supply| {
                ensure(
                    needed[supply] <= crates,
                    Flaw::TooMany {
                        thing: supply.name(),
                        most: crates.into(),
                    },
                    &at.field("needs"),
                )
            })?;
            needs.push(needed);
        }
        length(
            &self.levels,
            Level::ALL.len()..=Level::ALL.len(),
            &at("levels"),
        )?;
        let level = |(level, at): (&WrittenLevel, Path)| {
            Ok([
                number(level.face_up, 1..=6, &at.field("face_up"))?,
                number(level.deck, 0..=12, &at.field("deck"))?,
            ])
        };
        length(&self.crises, 0..=MAX_CRISES, &at("crises"))?;
        let mut kit = Kit {
            seconds: super::scenario::seconds(self.seconds, &at("seconds"))?,
            tokens: number(self.tokens, 0..=9, &at("tokens"))?,
            reserve: number(self.reserve, 0..=9, &at("reserve"))?,
            crates,
            bay: number(self.bay, 5..=9, &at("bay"))?,
            dice: number(self.dice, 1..=MAX_DICE, &at("dice"))?,
            rerolls: [
                number(self.rerolls, 0..=6, &at("rerolls"))?,
                number(self.analyst_rerolls, 0..=6, &at("analyst_rerolls"))?,
            ],
            waste: number(self.waste, 1..=15, &at("waste"))?,
            evacuation: number(self.evacuation, 1..=RING / 2, &at("evacuation"))?,
            circled: names(Face::names(), &self.circled, &at("circled"))?,
            rooms,
            distances,
            levels: items(&self.levels, &at("levels"))
                .map(level)
                .collect::<Result<_, _>>()?,
            crises: names(Crisis::names(), &self.crises, &at("crises"))?,
            cities: Vec::new(),
            names: Lexicon::new(Noun::City, []),
        };
        // Only a kit that is kept leaks its names.
        kit.cities = self
            .cities
            .iter()
            .map(|city| &*city.name.clone().leak())
            .zip(needs)
            .collect();
        kit.names = Lexicon::new(Noun::City, City::all().map(|city| (kit.name(city), city)));
        Ok(kit)
    }
}

fn read_rooms(written: &[WrittenRoom], list: &Path) -> Result<[RoomFacts; Room::ALL.len()], Fault> {
    length(written, Room::ALL.len()..=Room::ALL.len(), list)?;
    let mut rooms: [RoomFacts; Room::ALL.len()] = Default::default();
    for (written, at) in items(written, list) {
        let room = name(Room::names(), &written.name, &at.field("name"))?;
        let role = name(Role::names(), &written.role, &at.field("role"))?;
        ensure(
            rooms[room as usize].role.is_none(),
            Flaw::Twice(room.name().into()),
            &at,
        )?;
        ensure(
            rooms.iter().all(|other| other.role != Some(role)),
            Flaw::Twice(role.name().into()),
            &at,
        )?;
        length(&written.doors, 0..=Room::ALL.len(), &at.field("doors"))?;
        for other in names(Room::names(), &written.doors, &at.field("doors"))? {
            ensure(
                other != room,
                Flaw::LinkedToItself(room.name().into()),
                &at.field("doors"),
            )?;
            rooms[room as usize].doors.push(other);
            rooms[other as usize].doors.push(room);
        }
        let facts = &mut rooms[room as usize];
        let bay = room == Room::CargoBay;
        length(&written.groups, 1..=SPACES, &at.field("groups"))?;
        length(
            &written.rewards,
            if bay { 0..=0 } else { 3..=3 },
            &at.field("rewards"),
        )?;
        facts.role = Some(role);
        facts.groups = items(&written.groups, &at.field("groups"))
            .map(|(&size, at)| number(size, 1..=SPACES as u8, &at))
            .collect::<Result<_, _>>()?;
        number(
            facts.groups.iter().sum::<u8>().into(),
            if bay { 1..=2 } else { 5..=5 },
            &at.field("groups"),
        )?;
        for (index, (&reward, at)) in items(&written.rewards, &at.field("rewards")).enumerate() {
            facts.rewards[3 + index] = number(reward, facts.rewards[2 + index]..=9, &at)?;
        }
    }
    Ok(rooms)
}

impl Kit {
    pub fn room(&self, room: Room) -> &RoomFacts {
        &self.rooms[room as usize]
    }

    pub fn spaces(&self, room: Room) -> u8 {
        self.room(room).groups.iter().sum()
    }

    /// The number of spaces filled at the end of each group.
    pub fn group_ends(&self, room: Room) -> impl Iterator<Item = u8> + Clone {
        self.room(room).groups.iter().scan(0, |end, size| {
            *end += size;
            Some(*end)
        })
    }

    /// In doors.
    pub fn distance(&self, from: Room, to: Room) -> u8 {
        self.distances[from as usize][to as usize]
    }

    pub fn start(&self, role: Role) -> Room {
        Room::ALL
            .into_iter()
            .find(|&room| self.room(room).role == Some(role))
            .unwrap_or_default()
    }

    pub fn rerolls(&self, role: Role) -> u8 {
        self.rerolls[usize::from(role == Role::Analyst)]
    }

    pub fn name(&self, city: City) -> &'static str {
        self.cities[city.index()].0
    }

    pub fn needs(&self, city: City) -> Crates {
        self.cities[city.index()].1
    }

    /// Cities face up and in the deck.
    pub fn level(&self, level: Level) -> [u8; 2] {
        self.levels[level as usize]
    }
}
