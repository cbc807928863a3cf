//! Changes to the map under a sandbox position.

use super::SandboxPosition;
use crate::{
    classic::{Fault, Flaw, Ruleset},
    engine::{Path, fold},
    outbreak::{
        BOARD, City, Colour, MAX_CITIES, Map, NEAREST, WrittenCity, WrittenMap, short_name,
    },
};

type Point = (f32, f32);

#[derive(Clone, Debug, PartialEq)]
pub enum Redraw {
    /// With no point, it goes where there is room, near a city if one is given.
    Add(Option<Point>, Option<City>),
    Move(City, Point),
    Rename(City, String),
    Recolour(City, Colour),
    Delete(City),
    /// Links two cities, or cuts the link between them.
    Link(City, City),
    /// Gives each colour a quarter of the cities, from left to right.
    ShareColours,
}

fn distance(a: Point, b: Point) -> f32 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

/// The nearest spot to `near` that is clear of every city, or else the clearest.
fn free_spot(map: &Map, near: Point) -> Point {
    let spots = (2..BOARD.0 as u16 / 40 - 1).flat_map(|x| {
        (2..BOARD.1 as u16 / 40 - 1).map(move |y| (f32::from(x) * 40.0, f32::from(y) * 40.0))
    });
    let cost = |&spot: &Point| {
        let room = map
            .cities()
            .iter()
            .map(|city| distance(spot, map.facts(city).at))
            .fold(130.0, f32::min);
        distance(spot, near) - 100.0 * room
    };
    spots
        .min_by(|a, b| cost(a).total_cmp(&cost(b)))
        .unwrap_or(near)
}

impl SandboxPosition {
    /// The position on the changed map, and the city that was changed if it is still there.
    pub fn redrawn(&self, change: &Redraw) -> Result<(Self, Option<City>), Fault> {
        let map = self.ruleset.map;
        let mut written = WrittenMap::of(map, self.ruleset.home);
        // What each of the old cities is now called.
        let mut names: Vec<_> = map
            .cities()
            .iter()
            .map(|city| Some(map.name(city).to_owned()))
            .collect();
        let clear_of_others = |spot: Point, moved: Option<City>, name: &str| {
            let spot = (
                spot.0.clamp(20.0, BOARD.0 - 20.0),
                spot.1.clamp(20.0, BOARD.1 - 20.0),
            );
            let mut others = map.cities().iter().filter(|&city| Some(city) != moved);
            match others.find(|&city| distance(spot, map.facts(city).at) < NEAREST + 1.0) {
                Some(city) => {
                    Err(Flaw::TooClose(map.name(city).into(), name.into()).at(&Path::of("map")))
                }
                None => Ok(spot),
            }
        };
        let changed = match change {
            &Redraw::Add(spot, near) => {
                let is_free = |name: &String| {
                    map.cities()
                        .iter()
                        .all(|city| fold(map.name(city)) != fold(name))
                };
                let mut city = WrittenCity::named(
                    (0..=MAX_CITIES)
                        .map(short_name)
                        .find(is_free)
                        .unwrap_or_default(),
                );
                let beside = near.map_or((BOARD.0 / 2.0, BOARD.1 / 2.0), |near| map.facts(near).at);
                let spot = clear_of_others(
                    spot.unwrap_or_else(|| free_spot(map, beside)),
                    None,
                    &city.name,
                )?;
                let away = |city: &City| distance(spot, map.facts(*city).at);
                let nearest = map
                    .cities()
                    .iter()
                    .min_by(|a, b| away(a).total_cmp(&away(b)));
                city.colour = nearest.map(|city| map.colour(city).name().into());
                city.put_at(spot);
                let name = city.name.clone();
                written.cities.push(city);
                Some(name)
            }
            &Redraw::Move(city, spot) => {
                written.cities[city.index()].put_at(clear_of_others(
                    spot,
                    Some(city),
                    map.name(city),
                )?);
                Some(map.name(city).into())
            }
            Redraw::Rename(city, name) => {
                names[city.index()] = Some(name.trim().into());
                names[city.index()].clone()
            }
            &Redraw::Recolour(city, colour) => {
                written.cities[city.index()].colour = Some(colour.name().into());
                Some(map.name(city).into())
            }
            Redraw::Delete(city) => {
                names[city.index()] = None;
                None
            }
            &Redraw::Link(a, b) => {
                let (first, other) = (&mut written.cities[a.min(b).index()], map.name(a.max(b)));
                if map.neighbours(a).contains(b) {
                    let lists = [&mut first.links, &mut first.wraps].into_iter().flatten();
                    lists.for_each(|linked| linked.retain(|name| name != other));
                } else {
                    first.link(other);
                }
                None
            }
            Redraw::ShareColours => {
                let mut cities: Vec<_> = written.cities.iter_mut().collect();
                cities.sort_by_key(|city| (city.x, city.y));
                for (place, city) in cities.into_iter().enumerate() {
                    let quarter = place * Colour::CLASSIC.len() / map.cities().len();
                    city.colour = Some(Colour::CLASSIC[quarter].name().into());
                }
                None
            }
        };
        let renamed = |name: &str| {
            map.find(name)
                .map_or(Some(name.into()), |city| names[city.index()].clone())
        };
        written.home = written.home.as_deref().and_then(renamed);
        written.cities.retain_mut(|city| {
            for linked in [&mut city.links, &mut city.wraps].into_iter().flatten() {
                *linked = linked.iter().filter_map(|name| renamed(name)).collect();
            }
            renamed(&city.name).map(|name| city.name = name).is_some()
        });
        let ruleset = Ruleset::of_map(&written)?;
        let position = self.moved_to(ruleset, |city| {
            ruleset.map.find(names[city.index()].as_ref()?)
        });
        Ok((position, changed.and_then(|name| ruleset.map.find(&name))))
    }
}
