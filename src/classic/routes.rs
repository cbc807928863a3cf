//! The ways to get a pawn to each city, built from the legal trips.

use std::collections::VecDeque;

use super::{
    Move, Seat, Transport, Trip, View,
    rules::{Everything, travel},
};
use crate::outbreak::{City, PerCity};

/// A way to a city: one action per trip, and at most one card in all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub trips: Vec<Trip>,
    /// The flight that costs a card, and that card.
    pub fare: Option<(Transport, City)>,
}

impl Route {
    pub fn actions(&self) -> usize {
        self.trips.len()
    }

    pub fn moves(&self) -> Vec<Move> {
        self.trips.iter().copied().map(Move::Travel).collect()
    }
}

/// The routes worth offering for one pawn.
pub struct Routes(PerCity<Vec<Route>>);

impl Routes {
    /// Finds the shortest route that spends no card, however long it is, and each route within
    /// the actions left that a card makes shorter.
    pub fn new(view: &View, pawn: Seat) -> Self {
        let mut trips = PerCity::<Vec<Move>>::default();
        for city in view
            .map()
            .cities()
            .iter()
            .filter(|_| travel::movable_pawns(view).contains(pawn))
        {
            let mut there = *view;
            there.players[pawn.index()].city = city;
            travel::list(&there, pawn, &Everything, &mut trips[city]);
        }
        let start = view.player(pawn).city;
        let mut routes = PerCity::<Vec<Route>>::default();
        let mut queue = VecDeque::from([(start, Route::default())]);
        while let Some((from, so_far)) = queue.pop_front() {
            for trip in trips[from]
                .iter()
                .filter_map(|chosen| chosen.trip())
                .filter(|trip| trip.to != start)
            {
                let fare = match (so_far.fare, trip.fare(from)) {
                    (Some(_), Some(_)) => continue,
                    (paid, card) => paid.or(card.map(|card| (trip.by, card))),
                };
                let affordable = so_far.actions() < view.turn.actions_left.into();
                let beaten = |known: &Route| known.fare.is_none() || known.fare == fare;
                if (fare.is_none() || affordable) && !routes[trip.to].iter().any(beaten) {
                    let route = Route {
                        trips: [&so_far.trips[..], &[trip]].concat(),
                        fare,
                    };
                    routes[trip.to].push(route.clone());
                    queue.push_back((trip.to, route));
                }
            }
        }
        for city in view.map().cities() {
            let free = routes[city]
                .iter()
                .find(|route| route.fare.is_none())
                .map(Route::actions);
            routes[city].retain(|route| route.fare.is_none() || Some(route.actions()) < free);
        }
        Self(routes)
    }

    /// Shortest first, so the route that spends no card is last.
    pub fn to(&self, city: City) -> &[Route] {
        &self.0[city]
    }

    /// The shortest route that spends no card.
    pub fn free(&self, city: City) -> Option<&Route> {
        self.to(city).iter().find(|route| route.fare.is_none())
    }
}
