//! Each city's marker, name, station and warning glow.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{
    Layer, Lens, OfTheMap, Scene,
    ink::inked,
    labels::{Label, LabelFont, spawn_label},
    layout::{NAME_OFFSET, STATION_OFFSET, Spot, name_width},
    placed, shown,
    stamps::{Stamp, Stamps},
};
use crate::{
    i18n::say,
    outbreak::{City, Colour, FULL},
    window::{Language, theme},
};

#[derive(Component)]
#[require(OfTheMap)]
pub struct Fixture {
    city: City,
    stamp: Stamp,
}

pub fn spawn_cities(
    mut commands: Commands,
    mut stamps: ResMut<Stamps>,
    mut meshes: ResMut<Assets<Mesh>>,
    font: Res<LabelFont>,
    words: Res<Language>,
    scene: Res<Scene>,
) {
    for city in scene.map.cities() {
        for stamp in [
            Stamp::Glow,
            Stamp::Marker(scene.map.colour(city)),
            Stamp::Station,
        ] {
            commands.spawn((
                Fixture { city, stamp },
                inked(stamps.mesh(stamp, &mut meshes)),
            ));
        }
        let (name, number) = (words.on(scene.map).city(city), scene.map.facts(city).number);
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
    lens: Res<Lens>,
    mut fixtures: Query<(&Fixture, &mut Transform, &mut Visibility)>,
) {
    for (&Fixture { city, stamp }, mut transform, mut visibility) in &mut fixtures {
        let full = || {
            Colour::ALL
                .iter()
                .any(|&colour| scene.cubes[colour][city] == FULL)
        };
        let (layer, offset, visible) = match stamp {
            Stamp::Glow => (Layer::Glow, egui::Vec2::ZERO, full()),
            Stamp::Station => (
                Layer::Station,
                STATION_OFFSET,
                scene.stations.contains(city),
            ),
            _ => (Layer::Marker, egui::Vec2::ZERO, true),
        };
        // Markers of one colour share a depth, so that they are drawn together.
        let order = f32::from(scene.map.colour(city) as u8) / Colour::ALL.len() as f32;
        transform.set_if_neq(placed(
            Spot::near(scene.map, city, offset).on_screen(&lens),
            layer.depth(order) + scene.lift(city),
        ));
        visibility.set_if_neq(shown(visible));
    }
}
