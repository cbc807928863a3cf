//! The map and the tracks, from the asset or from a scenario.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{COLOURS, NUMBERS, POINT_CAP};
use crate::{
    engine::{
        Fault, Flaw, Lexicon, Noun, Path, excerpt, fold, nearest,
        reading::{Interner, ensure, items, length, name, new_name, number},
        translations,
    },
    outbreak::{BOARD, City, CityFacts, CitySet, Colour, Land, Map, NEAREST},
};

/// The exact odds of more rolls than this take too long.
const HIGHEST_RATE: u8 = 5;
const LONGEST_TRACK: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenCity {
    name: String,
    colour: String,
    number: i64,
    x: i64,
    y: i64,
    #[serde(default)]
    links: Vec<String>,
}

/// A board, unchecked. `docs/express.md` defines the fields. What is left out is as on the
/// built-in board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WrittenBoard {
    land: Option<String>,
    home: Option<String>,
    cure: Option<i64>,
    rates: Option<Vec<i64>>,
    epidemics: Option<Vec<i64>>,
    cities: Option<Vec<WrittenCity>>,
}

#[derive(Debug)]
pub struct Board {
    pub map: &'static Map,
    pub cities: Lexicon<City>,
    pub home: City,
    /// The points that a cure takes, which is also the length of a research track.
    pub cure: u8,
    /// City rolls per turn on each space of the infection track. The space after them is death.
    pub rates: Vec<u8>,
    /// The spaces with an epidemic icon.
    pub epidemics: Vec<u8>,
}

/// A board is read once and then shared, so it is equal only to itself.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl WrittenBoard {
    /// With every field given, so that it means the same whatever becomes of the built-in board.
    pub fn complete(self) -> Self {
        static BUILT_IN: LazyLock<WrittenBoard> = LazyLock::new(|| {
            let options = ron::Options::default()
                .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
            options
                .from_str(include_str!("../../assets/boards/express.ron"))
                .expect("the built-in board is sound")
        });
        let usual = BUILT_IN.clone();
        // The built-in coast fits only the built-in cities.
        let land = if self.cities.is_some() {
            Some(Land::Blank.name().into())
        } else {
            usual.land
        };
        Self {
            land: self.land.or(land),
            home: self.home.or(usual.home),
            cure: self.cure.or(usual.cure),
            rates: self.rates.or(usual.rates),
            epidemics: self.epidemics.or(usual.epidemics),
            cities: self.cities.or(usual.cities),
        }
    }

    pub fn board(&self) -> Result<&'static Board, Fault> {
        static BOARDS: Interner<WrittenBoard, Board> = Interner::new();
        BOARDS.get(&self.clone().complete(), Self::read)
    }

    fn read(&self) -> Result<Board, Fault> {
        let at = |field| Path::of("board").field(field);
        let numbers = |written: &Option<Vec<i64>>, field, most| {
            items(written.as_deref().unwrap_or_default(), &at(field))
                .map(|(&found, at)| number(found, 1..=most, &at))
                .collect::<Result<Vec<_>, _>>()
        };
        let rates = numbers(&self.rates, "rates", HIGHEST_RATE)?;
        length(&rates, 2..=LONGEST_TRACK, &at("rates"))?;
        let mut epidemics = numbers(&self.epidemics, "epidemics", rates.len() as u8 - 1)?;
        epidemics.sort_unstable();
        if let Some(pair) = epidemics.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Flaw::Twice(pair[0].to_string()).at(&at("epidemics")));
        }
        let cure = number(self.cure.unwrap_or_default(), 2..=POINT_CAP, &at("cure"))?;
        let written = self.cities.as_deref().unwrap_or_default();
        let land = self.land.as_deref().unwrap_or_default();
        let map = read_map(
            written,
            name(Land::names(), land, &at("land"))?,
            &at("cities"),
        )?;
        let home = find(
            written,
            self.home.as_deref().unwrap_or_default(),
            &at("home"),
        )?;
        let home = map
            .cities()
            .iter()
            .find(|&city| map.name(city) == home)
            .unwrap_or_default();
        let grow = |reached: CitySet, _| {
            reached
                .iter()
                .fold(reached, |reached, city| reached | map.neighbours(city))
        };
        if let Some(lost) = (map.cities() - map.cities().iter().fold(CitySet::of(home), grow))
            .iter()
            .next()
        {
            let index = written
                .iter()
                .position(|city| city.name == map.name(lost))
                .unwrap_or(0);
            return Err(Flaw::Unreachable(map.name(lost).into()).at(&at("cities").item(index)));
        }
        let map: &'static Map = Box::leak(Box::new(map));
        Ok(Board {
            map,
            cities: Lexicon::new(
                Noun::City,
                map.cities().iter().map(|city| (map.name(city), city)),
            ),
            home,
            cure,
            rates,
            epidemics,
        })
    }
}

/// The name of the city that `typed` means.
fn find<'a>(cities: &'a [WrittenCity], typed: &str, at: &Path) -> Result<&'a str, Fault> {
    let names = || cities.iter().map(|city| city.name.as_str());
    let folded = fold(typed);
    let is_shown_as_typed =
        |name: &&str| translations::of(Noun::City, name).any(|known| fold(&known.shown) == folded);
    let found = names().find(|name| fold(name) == folded);
    found
        .or_else(|| names().find(is_shown_as_typed))
        .ok_or_else(|| {
            Flaw::NotOnTheMap {
                typed: excerpt(typed),
                nearest: nearest(typed, names()).map(Into::into),
            }
            .at(at)
        })
}

fn read_map(written: &[WrittenCity], land: Land, list: &Path) -> Result<Map, Fault> {
    let rolls = Colour::EXPRESS.len() * NUMBERS.len();
    length(written, rolls..=rolls, list)?;
    let (mut cities, mut links): (Vec<CityFacts>, _) = (Vec::new(), Vec::new());
    for (city, at) in items(written, list) {
        new_name(
            &city.name,
            cities.iter().map(|other| &other.name),
            &at.field("name"),
        )?;
        let coordinate = |found: i64, most: f32, field| {
            ensure(
                (0..=most as i64).contains(&found),
                Flaw::OutOfRange {
                    found,
                    least: 0,
                    most: most as i64,
                },
                &at.field(field),
            )
            .map(|()| found as f32)
        };
        let colour = name(&COLOURS, &city.colour, &at.field("colour"))?;
        let number = Some(number(city.number, 1..=6, &at.field("number"))?);
        let (x, y) = (
            coordinate(city.x, BOARD.0, "x")?,
            coordinate(city.y, BOARD.1, "y")?,
        );
        for other in &cities {
            ensure(
                (other.colour, other.number) != (colour, number),
                Flaw::SameRoll(other.name.clone(), city.name.clone()),
                &at,
            )?;
            ensure(
                (other.at.0 - x).hypot(other.at.1 - y) >= NEAREST,
                Flaw::TooClose(other.name.clone(), city.name.clone()),
                &at,
            )?;
        }
        cities.push(CityFacts {
            name: city.name.clone(),
            colour,
            at: (x, y),
            population: 0,
            country: String::new(),
            number,
        });
    }
    for (city, at) in items(written, list) {
        length(&city.links, 0..=rolls, &at.field("links"))?;
        for (other, at) in items(&city.links, &at.field("links")) {
            let other = find(written, other, &at)?;
            ensure(other != city.name, Flaw::LinkedToItself(other.into()), &at)?;
            links.push((city.name.clone(), other.into()));
        }
    }
    Map::new(BOARD, land, cities, [&links, &[]]).map_err(|_| Flaw::Impossible.at(list))
}

impl Board {
    /// The last space of the infection track.
    pub fn death(&self) -> u8 {
        self.rates.len() as u8
    }

    pub fn rate(&self, space: u8) -> u8 {
        self.rates[usize::from(space.min(self.death() - 1))]
    }

    /// The first epidemic icon after `space`, or else death.
    pub fn next_icon(&self, space: u8) -> u8 {
        self.epidemics
            .iter()
            .copied()
            .find(|&icon| icon > space)
            .unwrap_or(self.death())
    }

    /// Where the marker goes from `space` when so many black dice are kept.
    pub fn advanced(&self, space: u8, blacks: usize) -> u8 {
        let to = match blacks {
            0 => space,
            1 => space + 1,
            _ => self.next_icon(space).max(space + 2),
        };
        to.min(self.death())
    }

    pub fn number(&self, city: City) -> u8 {
        self.map.facts(city).number.unwrap_or_default()
    }

    pub fn numbered(&self, number: u8) -> CitySet {
        self.map
            .cities()
            .iter()
            .filter(|&city| self.number(city) == number)
            .collect()
    }

    /// The city of a roll.
    pub fn city(&self, colour: Colour, number: u8) -> City {
        (self.numbered(number) & self.map.cities_of(colour))
            .iter()
            .next()
            .unwrap_or_default()
    }
}
