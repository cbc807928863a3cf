//! A map's land as outlines, in board units.

use bevy_egui::egui::Pos2;
use vello_cpu::kurbo::{self, BezPath, PathEl};

use super::brush::polyline;
use crate::outbreak::Land;

/// How far the shallows reach from a coast.
const SHALLOWS: f64 = 11.0;

pub struct Outlines {
    pub coasts: BezPath,
    /// The band along them.
    pub shallows: BezPath,
}

impl Outlines {
    /// For a board that has about so many pixels in a `unit`.
    pub fn of(land: Land, unit: f32) -> Self {
        let mut shallows = BezPath::new();
        let band = kurbo::Stroke::new(2.0 * SHALLOWS);
        kurbo::flatten(
            kurbo::stroke(simplified(land, 5.0), &band, &Default::default(), 0.5),
            0.6,
            |step| shallows.push(step),
        );
        Self {
            coasts: simplified(land, 0.45 / unit),
            shallows,
        }
    }
}

/// Without the points that lie within `tolerance` of the way between their neighbours.
fn simplified(land: Land, tolerance: f32) -> BezPath {
    let ring = |ring: &Vec<(f32, f32)>| {
        let mut kept = vec![Pos2::from(ring[0])];
        for pair in ring[1..].windows(2) {
            let (last, here, next) = (
                kept[kept.len() - 1],
                Pos2::from(pair[0]),
                Pos2::from(pair[1]),
            );
            let across = (next - last).normalized().rot90();
            kept.extend(((here - last).dot(across).abs() > tolerance).then_some(here));
        }
        kept.extend(ring.last().map(Pos2::from));
        (kept.len() > 2).then(|| polyline(kept).into_iter().chain([PathEl::ClosePath]))
    };
    land.polygons()
        .iter()
        .flatten()
        .filter_map(ring)
        .flatten()
        .collect()
}
