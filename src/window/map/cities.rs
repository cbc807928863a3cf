//! Each city's marker, name, station and sign of danger.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{
    Layer, MapCamera, Scene,
    labels::Label,
    layout::{NAME_OFFSET, STATION_OFFSET, Spot},
    looks::Look,
    shown,
};
use crate::{
    i18n::say,
    outbreak::{City, Colour, FULL},
    window::ui::Language,
};

#[derive(Component)]
pub struct CityPart(City, Layer);

pub fn spawn_cities(mut commands: Commands, words: Res<Language>, scene: Res<Scene>) {
    for city in scene.map.cities() {
        commands.spawn((
            CityPart(city, Layer::Marker),
            Look::Marker(scene.map.colour(city)),
        ));
        commands.spawn((CityPart(city, Layer::Danger), Look::Full));
        commands.spawn((CityPart(city, Layer::Station), Look::Station));
        let name = words.on(scene.map).city(city);
        let name = scene.map.facts(city).number.map_or(name.clone(), |number| {
            say!(words, "map-numbered", city = name, number = number)
        });
        let spot = Spot::near(scene.map, city, NAME_OFFSET);
        commands.spawn(Label::bundle(&name, Some(city), spot, 0.5));
    }
}

impl Scene {
    pub(in crate::window) fn danger(&self, city: City) -> Option<Look> {
        // In its season, a stack is as near to full as a taller one.
        let height = |colour| match self.cubes[colour][city] {
            0 => 0,
            cubes => (cubes + FULL - self.capacity[colour]).min(FULL),
        };
        let stacks = Colour::ALL.map(|colour| (height(colour), colour));
        match stacks.into_iter().max()? {
            _ if self.broke_out.contains(city) => Some(Look::Burst),
            _ if self.guarded.contains(city) => Some(Look::Guarded),
            _ if !self.warns => None,
            (FULL, _) => Some(Look::Full),
            (cubes, colour) => (cubes + 1 == FULL).then_some(Look::Rising(colour)),
        }
    }
}

pub fn place_cities(
    (scene, camera): (Res<Scene>, Res<MapCamera>),
    mut parts: Query<(&CityPart, &mut Look, &mut Transform, &mut Visibility)>,
) {
    for (&CityPart(city, layer), mut look, mut transform, mut visibility) in &mut parts {
        let (offset, visible) = match layer {
            Layer::Station => (STATION_OFFSET, scene.stations.contains(city)),
            Layer::Danger => {
                let danger = scene.danger(city).map(|danger| look.set_if_neq(danger));
                (egui::Vec2::ZERO, danger.is_some())
            }
            _ => (egui::Vec2::ZERO, true),
        };
        visibility.set_if_neq(shown(visible));
        // Glows overlap, and must not swap from frame to frame.
        let depth = layer.depth(city.index() as f32 / 256.0) + scene.lift(city);
        let at = Spot::near(scene.map, city, offset).on_screen(&camera);
        transform.set_if_neq(camera.placed(at, depth));
    }
}
