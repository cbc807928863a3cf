//! A map's coasts, and the land within them as triangles.

use std::sync::LazyLock;

use bevy_egui::egui::{Pos2, Rect};

use crate::outbreak::Land;

pub fn coasts(land: Land) -> impl Iterator<Item = Vec<Pos2>> {
    land.polygons()
        .iter()
        .flatten()
        .map(|ring| ring.iter().map(Pos2::from).collect())
}

pub fn triangles(land: Land) -> Vec<[Pos2; 3]> {
    let mut cutter = earcut::Earcut::new();
    let mut corners = Vec::<usize>::new();
    let mut triangles = Vec::new();
    for rings in land.polygons() {
        let points: Vec<Pos2> = rings.iter().flatten().map(Pos2::from).collect();
        let holes: Vec<usize> = (1..rings.len())
            .map(|hole| rings[..hole].iter().map(Vec::len).sum())
            .collect();
        cutter.earcut(
            points.iter().map(|point| [point.x, point.y]),
            &holes,
            &mut corners,
        );
        triangles.extend(
            corners
                .chunks_exact(3)
                .map(|corner| [0, 1, 2].map(|i| points[corner[i]])),
        );
    }
    triangles
}

/// The triangles of land that may show in a part of the world map.
pub fn land_around(part: Rect) -> impl Iterator<Item = &'static [Pos2; 3]> {
    static WORLD: LazyLock<Vec<[Pos2; 3]>> = LazyLock::new(|| triangles(Land::World));
    WORLD
        .iter()
        .filter(move |corners| Rect::from_points(*corners).intersects(part))
}
