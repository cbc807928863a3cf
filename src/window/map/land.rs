//! The world's coasts, and the land within them as triangles.

use std::sync::LazyLock;

use bevy_egui::egui::{Pos2, Rect};

pub struct Land {
    pub coasts: Vec<Vec<Pos2>>,
    pub triangles: Vec<[Pos2; 3]>,
}

pub static LAND: LazyLock<Land> = LazyLock::new(|| {
    let polygons: Vec<Vec<Vec<(f32, f32)>>> =
        ron::from_str(include_str!("../../../assets/maps/world_land.ron"))
            .expect("the built-in land is sound");
    let mut land = Land { coasts: Vec::new(), triangles: Vec::new() };
    let (mut cutter, mut corners) = (earcut::Earcut::new(), Vec::<usize>::new());
    for rings in polygons {
        let points: Vec<Pos2> = rings.iter().flatten().map(Pos2::from).collect();
        let holes: Vec<usize> =
            (1..rings.len()).map(|hole| rings[..hole].iter().map(Vec::len).sum()).collect();
        cutter.earcut(points.iter().map(|point| [point.x, point.y]), &holes, &mut corners);
        land.triangles.extend(corners.chunks_exact(3).map(|corner| [0, 1, 2].map(|i| points[corner[i]])));
        land.coasts.extend(rings.iter().map(|ring| ring.iter().map(Pos2::from).collect()));
    }
    land
});

/// The triangles of land that may show in a part of the board.
pub fn land_around(part: Rect) -> impl Iterator<Item = &'static [Pos2; 3]> {
    LAND.triangles.iter().filter(move |corners| Rect::from_points(*corners).intersects(part))
}
