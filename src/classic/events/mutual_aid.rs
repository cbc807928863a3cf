//! Mutual Aid: a city's neighbours each take one of its cubes.

use super::EventCard;
use crate::{
    classic::{
        Refusal, Table, Target,
        ability::{Ability, Ask, CityUse, Picks, any},
        rules::cubes::shields_on,
    },
    engine::require,
    outbreak::{City, CitySet, Colour},
};

const COLOUR: usize = 0;
const FROM: usize = 1;
const TO: usize = 2;
/// No neighbour is left with more.
const MOST_CUBES: u8 = 2;

const ONE: Ask = Ask::city(CityUse::Linked, helpers).named("to").after("to");

pub const CARD: EventCard = EventCard {
    name: "Mutual Aid",
    icon: "ARROWS_OUT",
    inside_epidemics: false,
    ability: Ability {
        target: Target::Disease,
        asks: &[
            Ask::colour(any),
            Ask::city(CityUse::Target, |table, picks, cities| {
                let colour = picks.colour(COLOUR);
                cities
                    .only(table.holding(colour, 1, cities), |city| {
                        Refusal::NoCubes(city, colour)
                    })?
                    .except(table.field().cordoned(), Refusal::Cordoned)
            })
            .named("from")
            .after("from"),
            ONE,
            ONE.again(),
            ONE.again(),
            ONE.again(),
        ],
        allowed: |table| {
            let all = table.ruleset().map.cities();
            let can_move = |colour| {
                let mut infected = table.holding(colour, 1, all).iter();
                infected
                    .any(|from| with_room(table, colour, from, all).is_ok_and(|to| !to.is_empty()))
            };
            require(
                Colour::CLASSIC.into_iter().any(can_move),
                Refusal::Own("mutual-aid-nowhere"),
            )
        },
        apply: |_, picks, pieces| {
            for city in picks.cities_from(TO) {
                pieces
                    .cubes
                    .remove(picks.colour(COLOUR), picks.city(FROM), 1);
                pieces.cubes.add(picks.colour(COLOUR), city, 1);
            }
        },
    },
};

fn helpers(table: &dyn Table, picks: Picks, cities: CitySet) -> Result<CitySet, Refusal> {
    let (colour, from) = (picks.colour(COLOUR), picks.city(FROM));
    let picked = CitySet::from_iter(picks.cities_from(TO));
    let most = table.ruleset().numbers().aid.min(table.cubes(colour, from));
    require(picked.len() < most.into(), Refusal::TooManyCities(most))?;
    with_room(
        table,
        colour,
        from,
        cities.except(picked, Refusal::CityTwice)?,
    )
}

/// Those of `cities` that can take a cube from a neighbour.
fn with_room(
    table: &dyn Table,
    colour: Colour,
    from: City,
    cities: CitySet,
) -> Result<CitySet, Refusal> {
    let linked = cities.only(table.links(from), |city| Refusal::NotLinked(from, city))?;
    let shields = shields_on(table, colour);
    let open = linked
        .except(table.holding(colour, MOST_CUBES, linked), |_| {
            Refusal::Own("mutual-aid-no-room")
        })?
        .except(shields.quarantine | shields.medic, |_| {
            Refusal::Own("mutual-aid-shielded")
        })?;
    table.field().past_the_cordons(from, open)
}
