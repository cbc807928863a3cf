//! Each city's marker, name, station and warning glow.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{
    Layer, Lens, Scene,
    ink::inked,
    labels::{Label, LabelFont, spawn_label},
    layout::{NAME_OFFSET, STATION_OFFSET, Spot},
    placed, shown,
    stamps::{Stamp, Stamps},
};
use crate::{
    classic::world,
    outbreak::{City, Colour, FULL},
    window::{Language, theme},
};

#[derive(Component)]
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
) {
    for city in world().cities() {
        for stamp in [Stamp::Glow, Stamp::Marker(world().colour(city)), Stamp::Station] {
            commands.spawn((Fixture { city, stamp }, inked(stamps.mesh(stamp, &mut meshes))));
        }
        let label = Label { spot: Spot::near(city, NAME_OFFSET), size: 12.6, align: 0.5 };
        spawn_label(&mut commands, &font, &words.city(city), theme::TEXT, label);
    }
}

pub fn place_cities(
    scene: Res<Scene>,
    lens: Res<Lens>,
    mut fixtures: Query<(&Fixture, &mut Transform, &mut Visibility)>,
) {
    for (&Fixture { city, stamp }, mut transform, mut visibility) in &mut fixtures {
        let full = || Colour::ALL.iter().any(|&colour| scene.cubes[colour][city] == FULL);
        let (layer, offset, visible) = match stamp {
            Stamp::Glow => (Layer::Glow, egui::Vec2::ZERO, full()),
            Stamp::Station => (Layer::Station, STATION_OFFSET, scene.stations.contains(city)),
            _ => (Layer::Marker, egui::Vec2::ZERO, true),
        };
        // Markers of one colour share a depth, so that they are drawn together.
        let order = f32::from(world().colour(city) as u8) / 4.0;
        transform.set_if_neq(placed(Spot::near(city, offset).on_screen(&lens), layer.depth(order)));
        visibility.set_if_neq(shown(visible));
    }
}
