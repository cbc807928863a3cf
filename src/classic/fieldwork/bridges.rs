//! Air Bridges: links between the hubs of different regions. They are a game's changed links.

use super::{Challenge, Field, HeldCube, News};
use crate::{
    classic::{MAX_TRAVELLERS, Ruleset, rules::pieces::Cubes},
    outbreak::{City, CitySet, Link, LinkChanges, Map},
};

/// The hubs of different colours that are not yet linked, in alphabetical order.
pub fn open_pairs(map: &Map, links: &LinkChanges) -> Vec<Link> {
    let hubs = map.distances().hubs;
    let pairs = hubs.iter().flat_map(|hub| {
        let far = hubs - map.cities_of(map.colour(hub)) - links.neighbours(map, hub);
        let later = far.iter().filter(move |&other| hub < other);
        later.map(move |other| Link::between(hub, other))
    });
    pairs.collect()
}

/// Joins the pair that is picked, if any is left.
pub fn open(
    map: &Map,
    links: &mut LinkChanges,
    pick: impl FnOnce(&[Link]) -> Link,
) -> Option<Link> {
    let pairs = open_pairs(map, links);
    let bridge = (links.has_room() && !pairs.is_empty()).then(|| pick(&pairs))?;
    let [one, other] = bridge.ends();
    links.toggle(one, other);
    Some(bridge)
}

/// A card has infected `city` without setting it off, so a cube boards each of its bridges that has
/// none. It waits there as at a checkpoint. With the supply empty, nobody travels.
pub fn board(
    ruleset: &Ruleset,
    links: &LinkChanges,
    city: City,
    field: &mut Field,
    cubes: &mut impl Cubes,
) -> Option<News> {
    ruleset.has(Challenge::AirBridges).then_some(())?;
    let (colour, turns) = (ruleset.map.colour(city), ruleset.numbers().held_turns);
    let mut bound_for = CitySet::EMPTY;
    for to in links.pairs().iter().filter_map(|link| link.beyond(city)) {
        let cube = HeldCube {
            colour,
            from: city,
            to,
            turns,
        };
        let is_open = field.past_the_cordons(city, CitySet::of(to)).is_ok()
            && field.held_at(cube.link()).is_none();
        if is_open && cubes.supply(colour) > 0 && field.travellers().count() < MAX_TRAVELLERS {
            cubes.hold(colour);
            field.held.push(cube);
            bound_for.insert(to);
        }
    }
    (!bound_for.is_empty()).then_some(News::Boarded {
        from: city,
        bound_for,
    })
}
