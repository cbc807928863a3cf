//! The shade that dims everything but the cities of a chain.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, Shape, Vec2};

use super::{
    Layer, Scene,
    material::{mesh_bundle, mesh_of},
    placed, shown,
};
use crate::window::theme;

#[derive(Component)]
#[require(super::OfTheMap)]
pub struct Dimmer;

pub fn spawn_dimmer(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>) {
    let shade = Shape::rect_filled(
        Rect::from_min_size(Pos2::ZERO, Vec2::splat(8000.0)),
        0.0,
        theme::sea().gamma_multiply(0.8),
    );
    commands.spawn((
        Dimmer,
        mesh_bundle(meshes.add(mesh_of(shade, 1.0))),
        placed(Pos2::new(-9.0, -9.0), Layer::Dimmer.depth(0.0)),
    ));
}

pub fn draw_dimmer(scene: Res<Scene>, mut dimmer: Single<&mut Visibility, With<Dimmer>>) {
    dimmer.set_if_neq(shown(scene.lit.is_some()));
}

/// Points the camera at an empty layer, so that a covered map costs nothing to draw.
pub fn hide_the_map(
    scene: Res<Scene>,
    camera: Single<Entity, With<Camera2d>>,
    mut commands: Commands,
    mut hidden: Local<bool>,
) {
    if std::mem::replace(&mut *hidden, scene.hidden) != scene.hidden {
        commands
            .entity(*camera)
            .insert(bevy::camera::visibility::RenderLayers::layer(
                scene.hidden.into(),
            ));
    }
}
