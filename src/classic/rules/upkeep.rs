//! What Fieldwork's pieces do by themselves: at an epidemic's Increase, and between two turns.

use std::cmp::Reverse;

use tinyvec::ArrayVec;

use super::{cubes::relieve, pieces::Cubes};
use crate::{
    classic::{Challenge, Field, News, Role, Ruleset, fieldwork::bridges},
    outbreak::{CitySet, Colour, Link, LinkChanges},
};

/// Each epidemic is a new variant, which the oldest vaccine no longer stops.
#[inline]
pub fn wane(field: &mut Field) -> Option<News> {
    (!field.vaccines.is_empty()).then(|| News::Waned(field.vaccines.remove(0)))
}

/// `pick` takes one of the pairs by chance.
#[inline]
pub fn open_bridges(
    ruleset: &Ruleset,
    links: &mut LinkChanges,
    mut pick: impl FnMut(&[Link]) -> Link,
) -> Option<News> {
    let count = ruleset
        .has(Challenge::AirBridges)
        .then_some(ruleset.numbers().new_bridges)?;
    let opened: ArrayVec<_> = (0..count)
        .map_while(|_| bridges::open(ruleset.map, links, &mut pick))
        .collect();
    (!opened.is_empty()).then_some(News::Bridged(opened))
}

/// Takes a turn off every wait, and lifts the cordons that have had their time.
pub fn count_down(ruleset: &Ruleset, field: &mut Field, pieces: &mut impl Cubes) -> Option<News> {
    let cubes = field.held.iter_mut().map(|cube| &mut cube.turns);
    let cards = field.silent.iter_mut().map(|card| &mut card.turns);
    let cordons = field.cordons.iter_mut().map(|cordon| &mut cordon.turns);
    for turns in cubes.chain(cards).chain(cordons) {
        *turns = turns.saturating_sub(1);
    }
    if ruleset.has(Challenge::SilentSpread) {
        // No more than one card is ever owed.
        let longest = ruleset.numbers().silent_every as i8;
        field.silent_draw_in = (field.silent_draw_in - 1).max(-longest);
    }
    let before = field.cordoned();
    field.cordons.retain(|cordon| cordon.turns > 0);
    let lifted: CitySet = before - field.cordoned();
    relieve(lifted, ruleset.numbers().cordon_cubes, pieces);
    (!lifted.is_empty()).then_some(News::CordonLifted(lifted))
}

pub fn turn_the_season(ruleset: &Ruleset, field: &mut Field) -> Option<News> {
    let season = field.season.as_mut()?;
    season
        .pass_a_turn(ruleset.numbers())
        .then_some(News::Weather(*season))
}

/// Each removes a cube from its city, or if that has none, from the linked city with the tallest stack.
/// Of equals, that is the first in the alphabet.
pub fn let_volunteers_treat(
    ruleset: &Ruleset,
    links: &LinkChanges,
    field: &Field,
    cubes: &mut impl Cubes,
) -> Option<News> {
    let mut treated = CitySet::EMPTY;
    for home in field.volunteers {
        let tallest = |city| {
            Colour::CLASSIC
                .map(|colour| cubes.count(colour, city))
                .into_iter()
                .max()
        };
        let linked = field.past_the_cordons(home, links.neighbours(ruleset.map, home));
        let near = linked
            .ok()
            .filter(|_| ruleset.numbers().volunteer_reach > 0 && tallest(home) == Some(0));
        let worst = near
            .into_iter()
            .flatten()
            .min_by_key(|&city| Reverse(tallest(city)));
        treated = treated | relieve(CitySet::of(worst.unwrap_or(home)), 1, cubes);
    }
    (!treated.is_empty()).then_some(News::Volunteered(treated))
}

/// Whatever the role that plays `next` does before its turn.
pub fn prepare(next: Role, field: &Field, cubes: &mut impl Cubes) -> Option<News> {
    next.card().before_its_turn?(field, cubes)
}

/// All four, in their order.
pub fn between_turns(
    ruleset: &Ruleset,
    links: &LinkChanges,
    next: Role,
    field: &mut Field,
    cubes: &mut impl Cubes,
) {
    count_down(ruleset, field, cubes);
    turn_the_season(ruleset, field);
    let_volunteers_treat(ruleset, links, field, cubes);
    prepare(next, field, cubes);
}
