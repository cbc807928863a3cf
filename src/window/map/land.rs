//! A map's land as cut paper: shallows, a cut edge, and a face that the lamp lights.

use bevy_egui::egui::{Color32, Mesh, Pos2, Shape, Stroke, Vec2, vec2};

use crate::{
    outbreak::Map,
    window::theme::{self, mix},
};

/// How far the paper's edge shows below it, in board units.
const THICKNESS: Vec2 = vec2(2.0, 4.5);
const SHALLOWS: f32 = 15.0;

/// The rings of each piece of land, without the points that are within `step` of the last. A software
/// adapter pays for each triangle, however small.
fn polygons(map: &Map, step: f32) -> impl Iterator<Item = Vec<Vec<Pos2>>> {
    let thinned = move |ring: &Vec<(f32, f32)>| {
        let mut ring: Vec<_> = ring.iter().map(Pos2::from).collect();
        ring.dedup_by(|next, last| next.distance(*last) < step);
        ring
    };
    let polygons = map.land().polygons().iter();
    polygons
        .map(move |rings| {
            let rings = rings.iter().map(thinned);
            rings.filter(|ring| ring.len() > 2).collect::<Vec<_>>()
        })
        .filter(|rings| !rings.is_empty())
}

/// In board units, for a board shown at about `scale`.
pub fn shape(map: &Map, scale: f32) -> Shape {
    let pieces: Vec<_> = polygons(map, 4.0 / scale).collect();
    let rings = || pieces.iter().flatten();
    let mut paper = Mesh::default();
    let shallow = mix(theme::sea(), theme::coast(), 0.13);
    polygons(map, SHALLOWS).for_each(|rings| add_shallows(&mut paper, &rings[0], shallow));
    let shade = mix(
        theme::sea(),
        theme::SHADOW,
        if theme::appearance().light { 0.3 } else { 0.8 },
    );
    rings().for_each(|ring| add_edge(&mut paper, ring, shade));
    pieces
        .iter()
        .for_each(|rings| add_face(&mut paper, rings, map));
    let coast = |ring: &Vec<Pos2>| {
        Shape::closed_line(ring.clone(), Stroke::new(0.8 / scale, theme::coast()))
    };
    Shape::Vec(
        [paper.into()]
            .into_iter()
            .chain(rings().map(coast))
            .collect(),
    )
}

/// Adds a band round `ring`, of a `pair` of corners at each of its points.
fn add_band(mesh: &mut Mesh, ring: &[Pos2], colour: Color32, pair: impl Fn(usize) -> [Pos2; 2]) {
    let (first, points) = (mesh.vertices.len() as u32, ring.len() as u32);
    for point in 0..points {
        for corner in pair(point as usize) {
            mesh.colored_vertex(corner, colour);
        }
        let [here, next] = [point, (point + 1) % points].map(|point| first + 2 * point);
        mesh.indices
            .extend([here, next, here + 1, next, next + 1, here + 1]);
    }
}

fn add_shallows(mesh: &mut Mesh, ring: &[Pos2], colour: Color32) {
    add_band(mesh, ring, colour, |point| {
        let along = ring[(point + 1) % ring.len()] - ring[(point + ring.len() - 1) % ring.len()];
        let across = along.normalized().rot90() * SHALLOWS;
        [ring[point] + across, ring[point] - across]
    });
}

fn add_edge(mesh: &mut Mesh, ring: &[Pos2], colour: Color32) {
    add_band(mesh, ring, colour, |point| {
        [ring[point], ring[point] + THICKNESS]
    });
}

fn add_face(mesh: &mut Mesh, rings: &[Vec<Pos2>], map: &Map) {
    let points = || rings.iter().flatten();
    let holes: Vec<u32> = (1..rings.len())
        .map(|hole| rings[..hole].iter().map(|ring| ring.len() as u32).sum())
        .collect();
    let mut corners = Vec::<u32>::new();
    earcut::Earcut::new().earcut(
        points().map(|point| [point.x, point.y]),
        &holes,
        &mut corners,
    );
    let first = mesh.vertices.len() as u32;
    mesh.indices
        .extend(corners.iter().map(|corner| first + corner));
    // The light changes in one direction only, which any triangle can show without a seam.
    for &point in points() {
        let warmth = (point.y / map.size().1).clamp(0.0, 1.0);
        mesh.colored_vertex(point, mix(theme::land(), theme::lit_land(), warmth));
    }
}
