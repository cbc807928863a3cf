//! The way that an air bridge takes: an arc, since a straight one would seem to call at every city
//! that it passed over.

use bevy_egui::egui::{Pos2, Rect};

use crate::outbreak::{Link, Map};

/// How far the middle may be from the straight line, as a share of its length.
const BOWS: [f32; 10] = [
    0.06, -0.06, 0.1, -0.1, 0.14, -0.14, 0.19, -0.19, 0.25, -0.25,
];
const SEGMENTS: usize = 40;
/// A city that is further than this from an arc is not in its way.
const CLEARANCE: f32 = 42.0;

/// Points on the board, from one end to the other.
pub struct Arc(pub [Pos2; SEGMENTS + 1]);

impl Arc {
    /// The flattest of those that keep best clear of other cities, and on the board.
    pub fn of(map: &Map, link: Link) -> Self {
        let at = |city| Pos2::from(map.facts(city).at);
        let [start, end] = link.ends().map(at);
        let others = map.cities() - link.ends().into_iter().collect();
        let board = Rect::from_min_size(Pos2::ZERO, map.size().into()).shrink(CLEARANCE);
        let crowding = |arc: &Self| -> f32 {
            let near = |&point: &Pos2| {
                let overlap = |city| (CLEARANCE - at(city).distance(point)).max(0.0).powi(2);
                others.iter().map(overlap).sum::<f32>() + board.distance_sq_to_pos(point)
            };
            // A cube may wait at the middle.
            arc.0.iter().map(near).sum::<f32>() + 4.0 * near(&arc.at(0.5))
        };
        let bowed = |bow: f32| {
            Self(std::array::from_fn(|index| {
                let along = index as f32 / SEGMENTS as f32;
                start.lerp(end, along) + (end - start).rot90() * 4.0 * bow * along * (1.0 - along)
            }))
        };
        let costs = BOWS.map(|bow| (crowding(&bowed(bow)), bow));
        let best = costs.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
        bowed(best.map_or(0.0, |(_, bow)| bow))
    }

    /// So far `along` it, from 0 to 1.
    pub fn at(&self, along: f32) -> Pos2 {
        self.0[(along * SEGMENTS as f32).round() as usize]
    }
}
