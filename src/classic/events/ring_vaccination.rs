//! Ring Vaccination: vaccines go to the cities around one that has a cube, and its cases are found.

use super::EventCard;
use crate::{
    classic::{
        Refusal, Table, Target,
        ability::{Ability, Ask, CityUse, Picks},
        rules::cubes::relieve,
    },
    engine::require,
    outbreak::CitySet,
};

const CENTRE: usize = 0;
const RING: usize = 1;

const ONE: Ask = Ask::city(CityUse::Linked, ring).named("ring").after(",");

pub const CARD: EventCard = EventCard {
    name: "Ring Vaccination",
    icon: "SYRINGE",
    inside_epidemics: false,
    ability: Ability {
        target: Target::Disease,
        asks: &[
            Ask::city(CityUse::Target, |table, _, cities| centres(table, cities)),
            ONE,
            ONE.again(),
            ONE.again(),
            ONE.again(),
            ONE.again(),
        ],
        allowed: |table| centres(table, table.ruleset().map.cities()).map(drop),
        apply: |table, picks, pieces| {
            let numbers = table.ruleset().numbers();
            for city in picks.cities_from(RING) {
                pieces.field.vaccinate(numbers, city);
            }
            relieve(
                CitySet::of(picks.city(CENTRE)),
                numbers.ring_cubes,
                pieces.cubes,
            );
        },
    },
};

fn centres(table: &dyn Table, cities: CitySet) -> Result<CitySet, Refusal> {
    let infected = cities.only(table.infected(cities), |_| {
        Refusal::Own("ring-vaccination-no-cube")
    })?;
    let vaccinated = table.field().vaccinated();
    let open = infected
        .iter()
        .filter(|&city| !(table.links(city) - vaccinated).is_empty());
    infected.only(open.collect(), |_| Refusal::Own("ring-vaccination-closed"))
}

fn ring(table: &dyn Table, picks: Picks, cities: CitySet) -> Result<CitySet, Refusal> {
    let (centre, picked) = (
        picks.city(CENTRE),
        CitySet::from_iter(picks.cities_from(RING)),
    );
    let most = table.ruleset().numbers().ring;
    require(picked.len() < most.into(), Refusal::TooManyCities(most))?;
    cities
        .only(table.links(centre), |city| Refusal::NotLinked(centre, city))?
        .except(picked, Refusal::CityTwice)?
        .except(table.field().vaccinated(), Refusal::Vaccinated)
}
