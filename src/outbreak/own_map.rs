//! A map of one's own, as people write it, and its one checked conversion to a [`Map`].

use super::{City, CityFacts, Colour, Land, MAX_CITIES, Map, layout};
use crate::engine::{
    Fault, Flaw, Lexicon, Noun, Path, excerpt, fold, nearest,
    reading::{Interner, ensure, items, length, list, listed, name, new_name, optional_fields},
};

/// The board's width and height.
pub const BOARD: (f32, f32) = (1600.0, 680.0);
pub const FEWEST_CITIES: usize = 2;

optional_fields! {
    /// One of a map's `cities`, unchecked.
    WrittenCity {
        name: String;
        [colour]: String,
        [x]: i64,
        [y]: i64,
        [links]: Vec<String>,
        [wraps]: Vec<String>,
    }
}

optional_fields! {
    /// Unchecked. `docs/formats.md` defines the fields.
    WrittenMap {
        cities: Vec<WrittenCity>;
        [home]: String,
        [land]: String,
    }
}

impl WrittenCity {
    pub fn named(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    pub fn put_at(&mut self, (x, y): (f32, f32)) {
        self.x = Some(x.clamp(0.0, BOARD.0).round() as i64);
        self.y = Some(y.clamp(0.0, BOARD.1).round() as i64);
    }

    pub fn link(&mut self, other: &str) {
        self.links.get_or_insert_default().push(other.into());
    }
}

impl WrittenMap {
    /// With every city placed, in the map's order, and each link listed by the first of its two.
    pub fn of(map: &'static Map, home: City) -> Self {
        let written = |city: City| {
            let later = |wraps: bool| {
                let linked = map.neighbours(city).iter();
                let linked =
                    linked.filter(|&other| city < other && map.wraps(city, other) == wraps);
                listed(linked, |other| map.name(other))
            };
            let mut written = WrittenCity {
                colour: Some(map.colour(city).name().into()),
                links: later(false),
                wraps: later(true),
                ..WrittenCity::named(map.name(city))
            };
            written.put_at(map.facts(city).at);
            written
        };
        Self {
            cities: map.cities().iter().map(written).collect(),
            home: Some(map.name(home).into()),
            land: (map.land() != Land::Blank).then(|| map.land().name().into()),
        }
    }

    /// The map, and the city in which pawns start.
    pub fn read(&self) -> Result<(&'static Map, City), Fault> {
        static MAPS: Interner<WrittenMap, Map> = Interner::new();
        let map = MAPS.get(self, Self::check)?;
        let home = match &self.home {
            Some(home) => self.find(home, &Path::of("map").field("home"))?,
            None => 0,
        };
        Ok((map, map.find(&self.cities[home].name).unwrap_or_default()))
    }

    /// Where in the list the city that `typed` means is.
    fn find(&self, typed: &str, at: &Path) -> Result<usize, Fault> {
        let names = || self.cities.iter().map(|city| city.name.as_str());
        let found = names().position(|name| name == typed).or_else(|| {
            let folded = fold(typed);
            names().position(|name| fold(name) == folded)
        });
        found.ok_or_else(|| {
            let nearest = nearest(typed, names()).map(Into::into);
            let typed = excerpt(typed);
            Flaw::NotOnTheMap { typed, nearest }.at(at)
        })
    }

    fn check(&self) -> Result<Map, Fault> {
        let field = Path::of("map").field("cities");
        length(&self.cities, FEWEST_CITIES..=MAX_CITIES, &field)?;
        let colours = Lexicon::new(
            Noun::Colour,
            Colour::CLASSIC.map(|colour| (colour.name(), colour)),
        );
        let (mut cities, mut given) = (Vec::<CityFacts>::new(), Vec::new());
        for (city, at) in items(&self.cities, &field) {
            let earlier = cities.iter().map(|other| &other.name);
            new_name(&city.name, earlier, &at.field("name"))?;
            let colour = city.colour.as_deref().unwrap_or(Colour::Blue.name());
            cities.push(CityFacts {
                name: city.name.clone(),
                colour: name(&colours, colour, &at.field("colour"))?,
                at: (0.0, 0.0),
                population: 0,
                country: String::new(),
                number: None,
            });
            given.push([
                coordinate(city.x, BOARD.0, &at.field("x"))?,
                coordinate(city.y, BOARD.1, &at.field("y"))?,
            ]);
        }
        let links = [
            self.pairs("links", |city| &city.links)?,
            self.pairs("wraps", |city| &city.wraps)?,
        ];
        for (city, at) in cities
            .iter_mut()
            .zip(layout::place(&given, &links.concat()))
        {
            city.at = at;
        }
        let land = self.land.as_deref().unwrap_or(Land::Blank.name());
        let land = name(Land::names(), land, &Path::of("map").field("land"))?;
        let named =
            |&(a, b): &(usize, usize)| (self.cities[a].name.clone(), self.cities[b].name.clone());
        let [links, wraps] = links.map(|pairs| pairs.iter().map(named).collect::<Vec<_>>());
        let map = Map::new(BOARD, land, cities, [&links, &wraps]);
        map.map(Map::of_ones_own)
            .map_err(|_| Flaw::Impossible.at(&field))
    }

    /// The links in one field of the cities, by their places in the list.
    fn pairs(
        &self,
        field: &'static str,
        written: fn(&WrittenCity) -> &Option<Vec<String>>,
    ) -> Result<Vec<(usize, usize)>, Fault> {
        let mut pairs = Vec::new();
        for (from, (city, at)) in items(&self.cities, &Path::of("map").field("cities")).enumerate()
        {
            length(list(written(city)), 0..=MAX_CITIES, &at.field(field))?;
            for (other, at) in items(list(written(city)), &at.field(field)) {
                let to = self.find(other, &at)?;
                ensure(to != from, Flaw::LinkedToItself(city.name.clone()), &at)?;
                pairs.push((from, to));
            }
        }
        Ok(pairs)
    }
}

fn coordinate(written: Option<i64>, most: f32, at: &Path) -> Result<Option<f32>, Fault> {
    let (least, most) = (0, most as i64);
    match written {
        Some(found) if !(least..=most).contains(&found) => {
            Err(Flaw::OutOfRange { found, least, most }.at(at))
        }
        written => Ok(written.map(|found| found as f32)),
    }
}
