//! A board's cities and links, loaded from an asset.

use std::sync::OnceLock;

use serde::Deserialize;

use super::{City, CitySet, Colour, Distances, Land, MAX_CITIES, PerCity, PerColour};
use crate::engine::fold;

/// What is printed on the board and on a card about one city.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CityFacts {
    pub name: String,
    pub colour: Colour,
    /// On the board: origin top left, y downward.
    pub at: (f32, f32),
    pub population: u32,
    pub country: String,
    /// What a number die shows for it, in a game that has one.
    #[serde(default)]
    pub number: Option<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MapFile {
    size: (f32, f32),
    land: String,
    cities: Vec<CityFacts>,
    links: Vec<(String, String)>,
    wrapping_links: Vec<(String, String)>,
}

/// Cities and the links between them.
#[derive(Debug)]
pub struct Map {
    size: (f32, f32),
    land: Land,
    /// In alphabetical order, which is the order in which outbreaks visit neighbours.
    facts: Vec<CityFacts>,
    all: CitySet,
    by_colour: PerColour<CitySet>,
    links: PerCity<CitySet>,
    wrapping: PerCity<CitySet>,
    distances: OnceLock<Box<Distances>>,
    is_ones_own: bool,
}

impl Map {
    /// Reads a map asset, or says what is wrong with it.
    pub fn parse(text: &str) -> Result<Self, String> {
        let file: MapFile = ron::from_str(text).map_err(|error| error.to_string())?;
        let land = Land::names()
            .find(&file.land)
            .map_err(|unknown| unknown.typed)?;
        Self::new(
            file.size,
            land,
            file.cities,
            [&file.links, &file.wrapping_links],
        )
    }

    /// The second list of links leave one edge of the board and return at the other.
    pub fn new(
        size: (f32, f32),
        land: Land,
        mut cities: Vec<CityFacts>,
        [links, wrapping]: [&[(String, String)]; 2],
    ) -> Result<Self, String> {
        if cities.len() > MAX_CITIES {
            return Err(format!("a map has at most {MAX_CITIES} cities"));
        }
        cities.sort_by_cached_key(|city| fold(&city.name));
        let all: CitySet = (0..cities.len() as u8).map(City).collect();
        let facts = |city: &City| &cities[city.index()];
        let find = |name: &String| {
            let found = all.iter().find(|city| facts(city).name == *name);
            found.ok_or_else(|| format!("a link names {name}, which is not on the map"))
        };
        let join = |mut links: PerCity<CitySet>, pairs: &[(String, String)]| {
            for (a, b) in pairs {
                let (a, b) = (find(a)?, find(b)?);
                links[a].insert(b);
                links[b].insert(a);
            }
            Ok::<_, String>(links)
        };
        let wrapping = join(PerCity::default(), wrapping)?;
        let links = join(wrapping, links)?;
        let by_colour =
            PerColour::from_fn(|colour| all.iter().filter(|c| facts(c).colour == colour).collect());
        Ok(Self {
            size,
            land,
            facts: cities,
            all,
            by_colour,
            links,
            wrapping,
            distances: OnceLock::new(),
            is_ones_own: false,
        })
    }

    pub(super) fn of_ones_own(self) -> Self {
        Self {
            is_ones_own: true,
            ..self
        }
    }

    /// Whether it is a scenario's `map`, which the sandbox can redraw.
    pub fn is_ones_own(&self) -> bool {
        self.is_ones_own
    }

    /// The board's width and height.
    pub fn size(&self) -> (f32, f32) {
        self.size
    }

    pub fn land(&self) -> Land {
        self.land
    }

    #[inline]
    pub fn cities(&self) -> CitySet {
        self.all
    }

    #[inline]
    pub fn cities_of(&self, colour: Colour) -> CitySet {
        self.by_colour[colour]
    }

    /// By its exact name.
    pub fn find(&self, name: &str) -> Option<City> {
        self.all.iter().find(|&city| self.name(city) == name)
    }

    #[inline]
    pub fn facts(&self, city: City) -> &CityFacts {
        &self.facts[city.index()]
    }

    pub fn name(&self, city: City) -> &str {
        &self.facts(city).name
    }

    #[inline]
    pub fn colour(&self, city: City) -> Colour {
        self.facts(city).colour
    }

    /// By the printed links.
    #[inline]
    pub fn neighbours(&self, city: City) -> CitySet {
        self.links[city]
    }

    pub fn distances(&self) -> &Distances {
        self.distances.get_or_init(|| Distances::of(self).into())
    }

    /// Where `x` lies when the board is rolled round to put `middle` in the middle.
    pub fn rolled(&self, x: f32, middle: City) -> f32 {
        x + self.size.0 * ((self.facts(middle).at.0 - x) / self.size.0).round()
    }

    /// Whether the link between two cities leaves one edge and returns at the other.
    pub fn wraps(&self, a: City, b: City) -> bool {
        self.wrapping[a].contains(b)
    }
}

/// A map is loaded once and then shared, so it is equal only to itself.
impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
