//! Each city's marker, name, station and warning glow.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{
    Layer, MapCamera, OfTheMap, Scene,
    labels::{Label, LabelFont, spawn_label},
    layout::{NAME_OFFSET, STATION_OFFSET, Spot, name_width},
    material::mesh_bundle,
    meshes::{PieceMesh, PieceMeshes},
    placed, shown,
};
use crate::{
    i18n::say,
    outbreak::{City, Colour, FULL},
    window::{theme, ui::Language},
};

#[derive(Component)]
#[require(OfTheMap)]
pub struct CityPart {
    city: City,
    piece_mesh: PieceMesh,
}

pub fn spawn_cities(
    mut commands: Commands,
    mut piece_meshes: ResMut<PieceMeshes>,
    mut meshes: ResMut<Assets<Mesh>>,
    font: Res<LabelFont>,
    words: Res<Language>,
    scene: Res<Scene>,
) {
    for city in scene.map.cities() {
        for piece_mesh in [
            PieceMesh::Glow,
            PieceMesh::Marker(scene.map.colour(city)),
            PieceMesh::Station,
        ] {
            commands.spawn((
                CityPart { city, piece_mesh },
                mesh_bundle(piece_meshes.mesh(piece_mesh, &mut meshes)),
            ));
        }
        let name = words.on(scene.map).city(city);
        let number = scene.map.facts(city).number;
        let name = number.map_or(name.clone(), |number| {
            say!(words, "map-numbered", city = name, number = number)
        });
        // The longest names would run into their neighbours'.
        let size = if number.is_some() {
            (116.0 / name_width(&name)).clamp(12.0, 14.5)
        } else {
            (78.0 / name_width(&name)).clamp(if name.is_ascii() { 12.6 } else { 10.5 }, 12.6)
        };
        let label = Label {
            spot: Spot::near(scene.map, city, NAME_OFFSET),
            city: Some(city),
            size,
            align: 0.5,
        };
        spawn_label(&mut commands, &font, &name, theme::text(), label);
    }
}

pub fn place_cities(
    scene: Res<Scene>,
    camera: Res<MapCamera>,
    mut parts: Query<(&CityPart, &mut Transform, &mut Visibility)>,
) {
    for (&CityPart { city, piece_mesh }, mut transform, mut visibility) in &mut parts {
        let full = || {
            Colour::ALL
                .iter()
                .any(|&colour| scene.cubes[colour][city] == FULL)
        };
        let (layer, offset, visible) = match piece_mesh {
            PieceMesh::Glow => (Layer::Glow, egui::Vec2::ZERO, full()),
            PieceMesh::Station => (
                Layer::Station,
                STATION_OFFSET,
                scene.stations.contains(city),
            ),
            _ => (Layer::Marker, egui::Vec2::ZERO, true),
        };
        // Markers of one colour share a depth, so that they are drawn together.
        let order = f32::from(scene.map.colour(city) as u8) / Colour::ALL.len() as f32;
        transform.set_if_neq(placed(
            Spot::near(scene.map, city, offset).on_screen(&camera),
            layer.depth(order) + scene.lift(city),
        ));
        visibility.set_if_neq(shown(visible));
    }
}
