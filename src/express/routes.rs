//! The shortest way to each city.

use std::collections::VecDeque;

use super::{Move, View};
use crate::outbreak::PerCity;

impl View {
    /// One action per move, however many are left. The pawn's own city has none.
    pub fn routes(&self) -> PerCity<Vec<Move>> {
        let mut routes = PerCity::<Vec<Move>>::default();
        let mut queue = VecDeque::from([self.pawn]);
        while let Some(from) = queue.pop_front() {
            let drives = self
                .board
                .map
                .neighbours(from)
                .iter()
                .map(|to| (to, Move::Drive(to)));
            for (to, trip) in drives.chain(self.flights().iter().map(|to| (to, Move::Fly(to)))) {
                if to != self.pawn && routes[to].is_empty() {
                    routes[to] = [&routes[from][..], &[trip]].concat();
                    queue.push_back(to);
                }
            }
        }
        routes
    }
}
