//! The list of legal moves.

use super::{
    Card, CityList, Event, Move, Phase, Play, Role, STATIONS, Seat, Transport, Trip, View, check,
    world,
};
use crate::outbreak::{City, CitySet, Colour};

/// Every move that [`check`] passes. A cure appears once per set of cards, and `order` once,
/// as the cards lie.
pub fn legal_moves(view: &View) -> Vec<Move> {
    let mut moves = Vec::with_capacity(64);
    match view.phase {
        None | Some(Phase::Over) => {}
        Some(Phase::Forecast) => moves.push(Move::Order(view.forecast())),
        Some(Phase::Window) => moves.push(Move::Continue),
        Some(Phase::Discard) => {
            let cards = view
                .over_the_limit()
                .flat_map(|seat| view.player(seat).hand.iter());
            moves.extend(cards.map(Move::Discard));
        }
        Some(Phase::Actions) => {
            if view.turn.actions_left > 0 {
                list_actions(view, &mut moves);
            }
            moves.push(Move::End);
        }
    }
    for event in Event::ALL
        .into_iter()
        .filter(|&event| view.check_event(event).is_ok())
    {
        list_plays(view, event, |play| moves.push(Move::Play(play)));
    }
    moves
}

fn list_actions(view: &View, moves: &mut Vec<Move>) {
    for pawn in view.seats() {
        list_trips(view, pawn, |trip| moves.push(Move::Travel(trip)));
    }
    // These have few candidates, so the validator picks among them.
    let mut offer = |candidate| moves.extend(check(view, candidate).map(|()| candidate));
    let active = view.active();
    station_sources(view).for_each(|from| offer(Move::Build { from }));
    for colour in Colour::CLASSIC {
        offer(Move::Treat(colour));
        let (held, needed) = (active.hand.of_colour(colour), active.role.cards_to_cure());
        choose(held, needed, CityList::new(), &mut |cards| {
            offer(Move::Cure { colour, cards })
        });
    }
    for other in view
        .players
        .iter()
        .filter(|other| other.city == active.city && other.role != active.role)
    {
        active.hand.cities().iter().for_each(|c| {
            offer(Move::Give {
                card: Card::City(c),
                to: other.role,
            })
        });
        other.hand.cities().iter().for_each(|c| {
            offer(Move::Take {
                card: Card::City(c),
                from: other.role,
            })
        });
    }
    if active.role == Role::ContingencyPlanner {
        Event::ALL
            .into_iter()
            .for_each(|event| offer(Move::Store(event)));
    }
}

/// Every way in which one action of the player on turn can move `pawn`.
pub(super) fn list_trips(view: &View, pawn: Seat, mut found: impl FnMut(Trip)) {
    let (active, from) = (view.active(), view.player(pawn).city);
    if pawn != view.turn.active && active.role != Role::Dispatcher {
        return;
    }
    let mut offer = |by, cities: CitySet| {
        cities
            .without(from)
            .iter()
            .for_each(|to| found(Trip::of(view, pawn, by, to)));
    };
    let (cards, at_station) = (active.hand.cities(), view.stations.contains(from));
    offer(Transport::Drive, world().neighbours(from));
    if at_station {
        offer(Transport::Shuttle, view.stations);
    }
    if active.role == Role::Dispatcher {
        offer(
            Transport::Join,
            view.players.iter().map(|player| player.city).collect(),
        );
    }
    offer(Transport::Direct, cards);
    if cards.contains(from) {
        offer(Transport::Charter, world().cities());
    }
    if active.role == Role::OperationsExpert && at_station && !view.turn.redeployed {
        cards
            .iter()
            .for_each(|card| offer(Transport::Redeploy(card), world().cities()));
    }
}

fn list_plays(view: &View, event: Event, mut found: impl FnMut(Play)) {
    match event {
        Event::Airlift => {
            for player in view.players {
                let elsewhere = world().cities().without(player.city);
                elsewhere.iter().for_each(|to| {
                    found(Play::Airlift {
                        pawn: player.role,
                        to,
                    })
                });
            }
        }
        Event::Forecast => found(Play::Forecast),
        Event::GovernmentGrant => {
            for city in world().cities() - view.stations {
                station_sources(view).for_each(|from| found(Play::GovernmentGrant { city, from }));
            }
        }
        Event::OneQuietNight => found(Play::OneQuietNight),
        Event::ResilientPopulation => {
            view.infection_discard
                .into_iter()
                .map(Play::ResilientPopulation)
                .for_each(found);
        }
    }
}

/// Where a new station can come from: the supply (`None`), or any city once all are out.
fn station_sources(view: &View) -> impl Iterator<Item = Option<City>> {
    let all_out = view.stations.len() == STATIONS;
    let movable = if all_out {
        view.stations
    } else {
        CitySet::EMPTY
    };
    movable.iter().map(Some).chain((!all_out).then_some(None))
}

/// Calls `found` with each way of adding `more` of `cards` to `chosen`.
fn choose(mut cards: CitySet, more: usize, chosen: CityList, found: &mut impl FnMut(CityList)) {
    if more == 0 {
        return found(chosen);
    }
    while let Some(card) = cards.iter().next().filter(|_| cards.len() >= more) {
        cards = cards.without(card);
        let mut longer = chosen;
        longer.push(card);
        choose(cards, more - 1, longer, found);
    }
}
