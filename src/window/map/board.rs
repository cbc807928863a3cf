//! What lies under the pieces: land, coasts and links.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Shape, Stroke, pos2, vec2};

use super::{
    Layer, MapCamera, OfTheMap,
    labels::{Label, LabelFont, spawn_label},
    land,
    layout::{Spot, legs},
    material::{mesh_bundle, mesh_of},
    placed, shown,
};
use crate::{
    i18n::say,
    outbreak::Map,
    window::{
        theme,
        ui::{Language, art},
    },
};

/// Land fades into the sea over this many board units at the edges, where the map cuts it off.
const FADE: f32 = 34.0;

#[derive(Component, Clone, Copy)]
#[require(OfTheMap)]
pub enum BoardPart {
    /// Redrawn, in more detail, each time that the zoom has grown by half.
    Land,
    /// Redrawn at each zoom, so that lines keep their width.
    Lines,
}

/// A second copy of a part, shown beyond the nearer edge while the board is rolled.
#[derive(Component)]
pub struct Beyond;

pub fn spawn_board(
    mut commands: Commands,
    meshes: Res<Assets<Mesh>>,
    font: Res<LabelFont>,
    words: Res<Language>,
    camera: Res<MapCamera>,
) {
    let map = camera.map();
    let words = words.on(camera.map());
    for part in [BoardPart::Land, BoardPart::Lines] {
        let mesh = meshes.reserve_handle();
        commands.spawn((part, mesh_bundle(mesh.clone())));
        commands.spawn((part, Beyond, mesh_bundle(mesh)));
    }
    for from in map.cities() {
        for to in map
            .neighbours(from)
            .iter()
            .filter(|&to| map.wraps(from, to))
        {
            let [start, edge] = legs(map, from, to)[0];
            // On the far side of the link's end, clear of the cubes of a city near the edge.
            let side = (start.x - edge.x).signum();
            let crowded = start.distance(edge) < 100.0;
            let rise = match (crowded, side < 0.0) {
                (true, true) => 46.0,
                (false, false) => -3.0,
                _ => 17.0,
            };
            // The lower left corner belongs to the panels, so a long fall is named part of the way down.
            let short = if side > 0.0 {
                (edge.y - start.y - 85.0).max(0.0)
            } else {
                0.0
            };
            let spot = Spot {
                board: edge - vec2(side * 20.0, short),
                offset: vec2(0.0, -rise),
            };
            let label = Label {
                spot,
                city: None,
                align: (1.0 - side) / 2.0,
            };
            spawn_label(
                &mut commands,
                &font,
                &say!(words, "map-wraps", city = words.city(to)),
                theme::quiet(),
                label,
            );
        }
    }
}

pub fn place_board(
    camera: Res<MapCamera>,
    mut parts: Query<(
        &BoardPart,
        Has<Beyond>,
        &Mesh2d,
        &mut Transform,
        &mut Visibility,
    )>,
    mut meshes: ResMut<Assets<Mesh>>,
    fresh: Query<(), Added<BoardPart>>,
    mut drawn_for: Local<[(f32, f32); 2]>,
) -> Result {
    if !camera.is_changed() && fresh.is_empty() {
        return Ok(());
    }
    let map = camera.map();
    let scale = camera.scale();
    let width = map.size().0;
    let shift = camera
        .rolled_to()
        .map(|middle| width * (map.facts(middle).at.0 - width / 2.0).signum());
    for (part, beyond, mesh, mut transform, mut visibility) in &mut parts {
        let origin = camera.to_screen(pos2(shift.filter(|_| beyond).unwrap_or(0.0), 0.0));
        *visibility = shown(!beyond || shift.is_some());
        *transform = match part {
            BoardPart::Land => {
                placed(origin, Layer::Land.depth(0.0)).with_scale(Vec3::new(scale, scale, 1.0))
            }
            BoardPart::Lines => placed(origin, Layer::Lines.depth(0.0)),
        };
        let scale = match part {
            BoardPart::Land => 1.5_f32.powf(scale.log(1.5).round()),
            BoardPart::Lines => scale,
        };
        let pixels = camera.pixels_per_point();
        let drawn_for = &mut drawn_for[*part as usize];
        if !beyond
            && (std::mem::replace(drawn_for, (scale, pixels)) != (scale, pixels)
                || !fresh.is_empty())
        {
            let drawn = match part {
                BoardPart::Land => mesh_of(land::shape(map, scale), pixels * scale),
                BoardPart::Lines => mesh_of(lines(map, scale, camera.unit()), pixels),
            };
            meshes.insert(&mesh.0, drawn)?;
        }
    }
    Ok(())
}

fn lines(map: &Map, scale: f32, unit: f32) -> Shape {
    let mut shapes = Vec::from(edge_fades(map, scale));
    let stroke = Stroke::new(1.35 * unit, theme::link());
    for from in map.cities() {
        for to in map.neighbours(from).iter().filter(|&to| from < to) {
            for leg in legs(map, from, to)
                .into_iter()
                .map(|leg| leg.map(|point| point * scale))
            {
                if map.wraps(from, to) {
                    shapes.extend(Shape::dashed_line(&leg, stroke, 5.0 * unit, 4.0 * unit));
                } else {
                    shapes.push(Shape::line_segment(leg, stroke));
                }
            }
        }
    }
    Shape::Vec(shapes)
}

fn edge_fades(map: &Map, scale: f32) -> [Shape; 4] {
    let outer = egui::Rect::from_min_max(pos2(0.0, 0.0), Pos2::from(map.size()) * scale)
        .expand(18.0 * scale);
    let inner = outer.shrink((FADE + 18.0) * scale);
    let sea = theme::sea();
    let clear = Color32::TRANSPARENT;
    [
        art::gradient(outer.with_max_x(inner.left()), [sea, clear, clear, sea]),
        art::gradient(outer.with_min_x(inner.right()), [clear, sea, sea, clear]),
        art::gradient(outer.with_max_y(inner.top()), [sea, sea, clear, clear]),
        art::gradient(outer.with_min_y(inner.bottom()), [clear, clear, sea, sea]),
    ]
}
