//! Each city's marker, name, station and sign of danger.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{
    Layer, MapCamera, OfTheMap, Scene,
    labels::{Label, LabelFont, spawn_label},
    layout::{NAME_OFFSET, STATION_OFFSET, STATION_SIZE, Spot},
    material::mesh_bundle,
    meshes::{Danger, PieceMesh, PieceMeshes},
    placed, shown,
    sprites::PieceSprites,
};
use crate::{
    i18n::say,
    outbreak::{City, Colour, FULL},
    window::{
        theme,
        ui::{Illustration, Language},
    },
};

#[derive(Component)]
#[require(OfTheMap)]
pub enum CityPart {
    Marker(City),
    Danger(City),
}

#[derive(Component)]
#[require(OfTheMap, Sprite)]
pub struct Station(City);

pub fn spawn_cities(
    mut commands: Commands,
    font: Res<LabelFont>,
    words: Res<Language>,
    scene: Res<Scene>,
) {
    for city in scene.map.cities() {
        commands.spawn((CityPart::Marker(city), mesh_bundle(default())));
        commands.spawn((CityPart::Danger(city), mesh_bundle(default())));
        commands.spawn(Station(city));
        let name = words.on(scene.map).city(city);
        let number = scene.map.facts(city).number;
        let label = Label {
            spot: Spot::near(scene.map, city, NAME_OFFSET),
            city: Some(city),
            align: 0.5,
        };
        let name = number.map_or(name.clone(), |number| {
            say!(words, "map-numbered", city = name, number = number)
        });
        spawn_label(&mut commands, &font, &name, theme::text(), label);
    }
}

impl Scene {
    fn danger(&self, city: City) -> Option<Danger> {
        let stacks = Colour::ALL.map(|colour| (self.cubes[colour][city], colour));
        match stacks.into_iter().max()? {
            _ if self.guarded.contains(city) => Some(Danger::Guarded),
            (FULL, _) => Some(Danger::Full),
            (cubes, colour) => (cubes + 1 == FULL).then_some(Danger::Rising(colour)),
        }
    }
}

pub fn place_cities(
    (scene, camera): (Res<Scene>, Res<MapCamera>),
    mut parts: Query<(&CityPart, &mut Mesh2d, &mut Transform, &mut Visibility)>,
    mut piece_meshes: ResMut<PieceMeshes>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (part, mut mesh, mut transform, mut visibility) in &mut parts {
        let (city, layer, piece) = match *part {
            CityPart::Marker(city) => {
                let marker = PieceMesh::Marker(scene.map.colour(city));
                (city, Layer::Marker, Some(marker))
            }
            CityPart::Danger(city) => (
                city,
                Layer::Danger,
                scene.danger(city).map(PieceMesh::Danger),
            ),
        };
        visibility.set_if_neq(shown(piece.is_some()));
        let Some(piece) = piece else { continue };
        mesh.set_if_neq(Mesh2d(piece_meshes.mesh(piece, &mut meshes)));
        // Markers of one colour share a depth, so that they are drawn together. Glows overlap,
        // and must not swap from frame to frame.
        let order = match part {
            CityPart::Marker(_) => f32::from(scene.map.colour(city) as u8) / 8.0,
            CityPart::Danger(_) => city.index() as f32 / 256.0,
        };
        transform.set_if_neq(placed(
            Spot::near(scene.map, city, egui::Vec2::ZERO).on_screen(&camera),
            layer.depth(order) + scene.lift(city),
        ));
    }
}

pub fn place_stations(
    (scene, camera): (Res<Scene>, Res<MapCamera>),
    mut stations: Query<(&Station, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut sprites: ResMut<PieceSprites>,
    mut images: ResMut<Assets<Image>>,
) {
    for (&Station(city), mut sprite, mut transform, mut visibility) in &mut stations {
        visibility.set_if_neq(shown(scene.stations.contains(city)));
        if scene.stations.contains(city) {
            let look = (Illustration::named("table/station"), STATION_SIZE);
            sprites.dress(&mut sprite, look, &camera, &mut images);
            transform.set_if_neq(placed(
                Spot::near(scene.map, city, STATION_OFFSET).on_screen(&camera),
                Layer::Station.depth(0.0) + scene.lift(city),
            ));
        }
    }
}
