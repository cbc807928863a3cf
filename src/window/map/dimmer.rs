//! The shade that dims everything but the cities that matter.

use bevy::{camera::visibility::RenderLayers, prelude::*, sprite::Anchor};

use super::{Layer, MapCamera, OfTheMap, Scene, shown};
use crate::window::theme;

/// A sprite of one colour.
#[derive(Component)]
#[require(OfTheMap, Anchor::TOP_LEFT)]
pub struct Dimmer;

pub fn spawn_dimmer(mut commands: Commands) {
    let shade = theme::bevy_colour(theme::sea().gamma_multiply(0.8));
    commands.spawn((Dimmer, Sprite::from_color(shade, Vec2::splat(8000.0))));
}

pub fn place_dimmer(
    (scene, camera): (Res<Scene>, Res<MapCamera>),
    dimmer: Single<(&mut Transform, &mut Visibility), With<Dimmer>>,
) {
    let (mut transform, mut visibility) = dimmer.into_inner();
    transform.set_if_neq(camera.placed(camera.frame().min, Layer::Dimmer.depth(0.0)));
    visibility.set_if_neq(shown(scene.lit.is_some()));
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
            .insert(RenderLayers::layer(scene.hidden.into()));
    }
}
