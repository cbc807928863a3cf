//! The moves open on a board: all of them, or only those worth searching.

use super::{Board, atlas::atlas};
use crate::{
    classic::{Card, CityList, Event, Move, Play, Role, STATIONS, Transport, Trip},
    outbreak::{City, CitySet, Colour},
};

impl Board {
    /// Where a flight to anywhere might be worth its card.
    fn landmarks(&self) -> CitySet {
        let pawns: CitySet = self.everyone().map(|seat| self.cities[seat]).collect();
        self.stacks
            .iter()
            .fold(self.stations | pawns, |cities, stacks| cities | stacks[2])
    }

    /// The city card that a player would miss least.
    pub fn spare_card(&self, seat: usize) -> Option<City> {
        let (hand, atlas) = (self.hands[seat].cities(), atlas());
        let worth = |&card: &City| {
            if self.cured[atlas.colour(card)] {
                0
            } else {
                (hand & atlas.regions[atlas.colour(card)]).len()
            }
        };
        hand.iter().min_by_key(worth)
    }

    fn station_sources(&self) -> impl Iterator<Item = Option<City>> + use<> {
        let all_out = self.stations.len() == STATIONS;
        (if all_out {
            self.stations
        } else {
            CitySet::EMPTY
        })
        .iter()
        .map(Some)
        .chain((!all_out).then_some(None))
    }

    /// The player on turn has an action left.
    pub fn actions<const ALL: bool>(&self, found: &mut Vec<Move>) {
        let (active, atlas) = (usize::from(self.active), atlas());
        let (here, role, cards) = (
            self.cities[active],
            self.roles[active],
            self.hands[active].cities(),
        );
        for pawn in self
            .everyone()
            .filter(|&pawn| pawn == active || role == Role::Dispatcher)
        {
            self.trips::<ALL>(pawn, found);
        }
        if !self.stations.contains(here) && (role == Role::OperationsExpert || cards.contains(here))
        {
            found.extend(self.station_sources().map(|from| Move::Build { from }));
        }
        for (index, colour) in Colour::CLASSIC.into_iter().enumerate() {
            found.extend(
                self.stacks[index][0]
                    .contains(here)
                    .then_some(Move::Treat(colour)),
            );
            let held = cards & atlas.regions[index];
            if held.len() >= role.cards_to_cure()
                && !self.cured[index]
                && self.stations.contains(here)
            {
                cures(
                    colour,
                    held,
                    role.cards_to_cure(),
                    CityList::new(),
                    if ALL { usize::MAX } else { found.len() + 3 },
                    found,
                );
            }
        }
        for other in self
            .everyone()
            .filter(|&other| other != active && self.cities[other] == here)
        {
            let passable = |giver: usize| {
                self.hands[giver].cities()
                    & if self.roles[giver] == Role::Researcher {
                        atlas.map.cities()
                    } else {
                        CitySet::of(here)
                    }
            };
            found.extend(passable(active).iter().map(|card| Move::Give {
                card: Card::City(card),
                to: self.roles[other],
            }));
            found.extend(passable(other).iter().map(|card| Move::Take {
                card: Card::City(card),
                from: self.roles[other],
            }));
        }
        if role == Role::ContingencyPlanner && self.stored.is_none() {
            found.extend(
                Event::ALL
                    .into_iter()
                    .filter(|&event| self.used_events >> event as u8 & 1 == 1)
                    .map(Move::Store),
            );
        }
    }

    fn trips<const ALL: bool>(&self, pawn: usize, found: &mut Vec<Move>) {
        let (active, map) = (usize::from(self.active), atlas().map);
        let (from, role, cards) = (
            self.cities[pawn],
            self.roles[active],
            self.hands[active].cities(),
        );
        // What a free way reaches, a search need not reach again by a dearer one.
        let mut reached = CitySet::of(from);
        let mut offer = |by, cities: CitySet| {
            let dispatched = (pawn != active || by == Transport::Join).then_some(self.roles[pawn]);
            found.extend(
                (cities - reached)
                    .iter()
                    .map(|to| Move::Travel(Trip { dispatched, by, to })),
            );
            if !ALL && matches!(by, Transport::Drive | Transport::Shuttle | Transport::Join) {
                reached = reached | cities;
            }
        };
        offer(Transport::Drive, map.neighbours(from));
        if self.stations.contains(from) {
            offer(Transport::Shuttle, self.stations);
        }
        if role == Role::Dispatcher {
            offer(
                Transport::Join,
                self.everyone().map(|seat| self.cities[seat]).collect(),
            );
        }
        offer(Transport::Direct, cards);
        let far = || {
            if ALL {
                map.cities()
            } else {
                self.everyone().fold(self.landmarks(), |cities, seat| {
                    cities | self.hands[seat].cities()
                })
            }
        };
        if cards.contains(from) {
            offer(Transport::Charter, far());
        }
        if role == Role::OperationsExpert && !self.redeployed && self.stations.contains(from) {
            let fares = if ALL {
                cards
            } else {
                self.spare_card(active).into_iter().collect()
            };
            fares
                .iter()
                .for_each(|card| offer(Transport::Redeploy(card), far()));
        }
    }

    /// Airlift and Government Grant, which need no sight of the decks.
    pub fn board_events<const ALL: bool>(&self, found: &mut Vec<Move>) {
        let atlas = atlas();
        if self.holder(Event::Airlift).is_some() {
            let targets = if ALL {
                atlas.map.cities()
            } else {
                self.landmarks()
            };
            for seat in self.everyone() {
                found.extend(targets.without(self.cities[seat]).iter().map(|to| {
                    Move::Play(Play::Airlift {
                        pawn: self.roles[seat],
                        to,
                    })
                }));
            }
        }
        if self.holder(Event::GovernmentGrant).is_some() {
            let sites = if ALL {
                atlas.map.cities()
            } else {
                self.everyone()
                    .map(|seat| self.cities[seat])
                    .chain(atlas.hubs)
                    .collect()
            };
            for from in self.station_sources().take(if ALL { STATIONS } else { 1 }) {
                found.extend(
                    (sites - self.stations)
                        .iter()
                        .map(|city| Move::Play(Play::GovernmentGrant { city, from })),
                );
            }
        }
    }
}

/// Each way to add `more` of `cards` to `chosen`, until `found` has `most` moves.
fn cures(
    colour: Colour,
    mut cards: CitySet,
    more: usize,
    chosen: CityList,
    most: usize,
    found: &mut Vec<Move>,
) {
    if more == 0 {
        return found.push(Move::Cure {
            colour,
            cards: chosen,
        });
    }
    while let Some(card) = cards
        .iter()
        .next()
        .filter(|_| cards.len() >= more && found.len() < most)
    {
        cards = cards.without(card);
        cures(
            colour,
            cards,
            more - 1,
            chosen.into_iter().chain([card]).collect(),
            most,
            found,
        );
    }
}
