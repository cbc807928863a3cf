//! Moving a pawn with an action.

use super::{
    Shortlist, Table, cards,
    check::{check_role, seat},
    pieces::{Pawns, PlayerCards},
    stations,
};
use crate::{
    classic::{Happening, Move, Refusal, Role, Seat, Transport, Trip, Turn, ability::Verdict},
    engine::{BitSet, require},
    outbreak::{City, CitySet},
};

/// The pawns that the player on turn can move.
#[inline]
pub fn movable_pawns(table: &impl Table) -> BitSet<Seat> {
    let active = table.turn().active;
    if table.role(active).card().moves_others {
        BitSet::below(table.player_count())
    } else {
        BitSet::of(active)
    }
}

/// Those of `cities` to which the player on turn can take a pawn from `from`, in one way.
#[inline(always)]
fn destinations(
    table: &impl Table,
    from: City,
    by: Transport,
    cities: CitySet,
) -> Result<CitySet, Refusal> {
    let active = table.turn().active;
    let cities = cities.except(CitySet::of(from), Refusal::AlreadyThere)?;
    let paid_with = |card| cards::held(table, active, CitySet::of(card));
    match by {
        Transport::Drive => {
            let linked = cities.only(table.links(from), |to| Refusal::NotLinked(from, to))?;
            table.field().past_the_cordons(from, linked)
        }
        Transport::Direct => cards::held(table, active, cities),
        Transport::Charter => paid_with(from).map(|_| cities),
        Transport::Shuttle => {
            stations::check_in(table, from)?;
            cities.only(table.stations(), Refusal::NoStation)
        }
        Transport::Role(role, card) => {
            check_role(table, role)?;
            let own = by
                .of_role()
                .filter(|own| own.costs_a_card == card.is_some());
            let own = own.ok_or(Refusal::WrongPicks)?;
            own.once_a_turn
                .filter(|_| table.turn().transport_used)
                .map_or(Ok(()), Err)?;
            let cities = (own.destinations)(table, from, cities)?;
            card.map(paid_with).transpose().map(|_| cities)
        }
    }
}

pub(super) fn check(table: &impl Table, trip: Trip) -> Verdict {
    let active = table.turn().active;
    let pawn = match trip.dispatched {
        None => active,
        Some(role) => {
            if !table.role(active).card().moves_others {
                let able = Role::ALL.into_iter().find(|role| role.card().moves_others);
                return Err(able.map_or(Refusal::WrongPicks, Refusal::NeedsRole));
            }
            seat(table, role)?
        }
    };
    require(
        trip == Trip::of(table, pawn, trip.by, trip.to),
        Refusal::OwnPawn,
    )?;
    destinations(table, table.city(pawn), trip.by, CitySet::of(trip.to)).map(drop)
}

/// Adds each way in which one action can move `pawn`: those that cost no card, and then the rest.
#[inline(always)]
pub fn list<S: Shortlist>(table: &impl Table, pawn: Seat, wanted: &S, found: &mut Vec<Move>) {
    let active = table.turn().active;
    let role = table.role(active);
    let own = role.card().transport.as_ref();
    let from = table.city(pawn);
    let mut open = table.ruleset().map.cities();
    let mut add = |by, cities: CitySet| {
        let dispatched = Trip::of(table, pawn, by, from).dispatched;
        found.extend(
            cities
                .counted()
                .map(|to| Move::Travel(Trip { dispatched, by, to })),
        );
    };

    let mut add_free = |by, cities: Result<CitySet, Refusal>| {
        let cities = cities.unwrap_or_default() & open;
        add(by, cities);
        if S::SKIPS_DEARER_WAYS {
            open = open - cities;
        }
    };
    let all = table.ruleset().map.cities();
    add_free(
        Transport::Drive,
        destinations(table, from, Transport::Drive, all),
    );
    add_free(
        Transport::Shuttle,
        destinations(table, from, Transport::Shuttle, all),
    );
    if own.is_some_and(|own| !own.costs_a_card) {
        let by = Transport::Role(role, None);
        add_free(by, destinations(table, from, by, all));
    }

    add(
        Transport::Direct,
        destinations(table, from, Transport::Direct, open).unwrap_or_default(),
    );
    if let Ok(cities) = destinations(table, from, Transport::Charter, open) {
        add(Transport::Charter, wanted.flights(cities));
    }
    if own.is_some_and(|own| own.costs_a_card) {
        for card in wanted.fares(table.hand(active).cities()) {
            let by = Transport::Role(role, Some(card));
            // Any card pays, so a refusal of one is a refusal of all.
            let Ok(cities) = destinations(table, from, by, open) else {
                break;
            };
            add(by, wanted.flights(cities));
        }
    }
}

#[inline]
pub fn travel(
    table: &impl Table,
    trip: Trip,
    turn: &mut Turn,
    pawns: &mut impl Pawns,
    player_cards: &mut impl PlayerCards,
) -> Happening {
    let pawn = trip
        .dispatched
        .map_or(turn.active, |role| cards::named_seat(table, role));
    let from = table.city(pawn);
    if let Some(card) = trip.fare(from) {
        cards::pay(table, card, player_cards);
    }
    turn.transport_used |= trip
        .by
        .of_role()
        .is_some_and(|own| own.once_a_turn.is_some());
    pawns.move_pawn(pawn, trip.to);
    Happening::Travelled { pawn, from, trip }
}
