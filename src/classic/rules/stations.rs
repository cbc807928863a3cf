//! Research stations: where one may go, where it comes from, and building it.

use super::{
    Table, cards,
    pieces::{PlayerCards, Stations},
};
use crate::{
    classic::{Happening, Move, Refusal, ability::Verdict},
    engine::require,
    outbreak::{City, CitySet},
};

/// Whether `city` has a station.
#[inline]
pub fn check_in(table: &(impl Table + ?Sized), city: City) -> Verdict {
    require(table.stations().contains(city), Refusal::NoStation(city))
}

/// Those of `cities` where a station can go.
#[inline]
pub fn sites(table: &(impl Table + ?Sized), cities: CitySet) -> Result<CitySet, Refusal> {
    cities.except(table.stations(), Refusal::HasStation)
}

/// Whether the supply has a station.
#[inline]
pub fn check_supply(table: &(impl Table + ?Sized)) -> Verdict {
    require(
        table.stations().len() < table.ruleset().stations,
        Refusal::NoStationLeft,
    )
}

/// Those of `cities` from which a station can be taken.
#[inline]
pub fn sources(table: &(impl Table + ?Sized), cities: CitySet) -> Result<CitySet, Refusal> {
    require(check_supply(table).is_err(), Refusal::StationsRemain)?;
    cities.only(table.stations(), Refusal::NoStation)
}

/// Whether the player on turn can build where they stand, given a station.
#[inline]
fn check_site(table: &impl Table) -> Verdict {
    let active = table.turn().active;
    sites(table, CitySet::of(table.city(active)))?;
    cards::held(table, active, table.building_cost().into_iter().collect()).map(drop)
}

pub(super) fn check_build(table: &impl Table, from: Option<City>) -> Verdict {
    check_site(table)?;
    match from {
        Some(from) => sources(table, CitySet::of(from)).map(drop),
        None => check_supply(table),
    }
}

#[inline]
pub(super) fn list_builds(table: &impl Table, found: &mut Vec<Move>) {
    if check_site(table).is_err() {
        return;
    }
    let cities = sources(table, table.ruleset().map.cities()).unwrap_or_default();
    found.extend(cities.iter().map(|city| Move::Build { from: Some(city) }));
    if check_supply(table).is_ok() {
        found.push(Move::Build { from: None });
    }
}

#[inline]
pub fn build(
    table: &impl Table,
    from: Option<City>,
    stations: &mut impl Stations,
    player_cards: &mut impl PlayerCards,
) -> Happening {
    let city = table.city(table.turn().active);
    if let Some(card) = table.building_cost() {
        cards::pay(table, card, player_cards);
    }
    stations.place_station(city, from);
    Happening::Built { city, from }
}
