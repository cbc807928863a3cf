//! The pawns on the map, and the pointer over the one that would move.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    Layer, MapCamera, Scene,
    glide::Glide,
    layout::{PAWN_SIZE, pawn_spot},
    material::mesh_bundle,
    meshes::{PieceMesh, PieceMeshes},
    shown,
    sprites::PieceSprites,
};
use crate::{classic::MAX_PLAYERS, outbreak::City};

#[derive(Component)]
pub struct Pawn {
    /// In the scene's list.
    index: usize,
    city: Option<City>,
}

/// Over the pawn at this index.
#[derive(Component)]
pub struct Pointer(usize);

pub fn spawn_pawns(
    mut commands: Commands,
    scene: Res<Scene>,
    mut piece_meshes: ResMut<PieceMeshes>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for index in 0..MAX_PLAYERS {
        let pointer = mesh_bundle(piece_meshes.mesh(PieceMesh::Pointer, &mut meshes));
        commands.spawn((
            Pawn { index, city: None },
            Glide::away(Layer::Pawn, &scene),
            Sprite::default(),
            Anchor::BOTTOM_CENTER,
            children![(Pointer(index), pointer)],
        ));
    }
}

pub fn send_pawns(
    (scene, camera): (Res<Scene>, Res<MapCamera>),
    mut pawns: Query<(&mut Pawn, &mut Glide, &mut Sprite)>,
    mut sprites: ResMut<PieceSprites>,
    mut images: ResMut<Assets<Image>>,
) {
    for (mut pawn, mut glide, mut sprite) in &mut pawns {
        let Some(piece) = scene.pawns.get(pawn.index) else {
            pawn.city = None;
            *glide = Glide::away(Layer::Pawn, &scene);
            continue;
        };
        let spot = pawn_spot(&scene, pawn.index);
        match pawn.city.replace(piece.city) {
            Some(left) => glide.head_for(spot, scene.map.wraps(left, piece.city)),
            None => glide.jump_to(spot),
        }
        glide.leaving = false;
        glide.lift = scene.lift(piece.city);
        glide.order = if piece.raised {
            0.9
        } else {
            pawn.index as f32 / 6.0
        };
        let look = (piece.character.pawn, PAWN_SIZE);
        sprites.dress(&mut sprite, look, &camera, &mut images);
    }
}

pub fn point_at_the_mover(
    (scene, camera): (Res<Scene>, Res<MapCamera>),
    mut pointers: Query<(&Pointer, &mut Transform, &mut Visibility)>,
) {
    for (&Pointer(index), mut transform, mut visibility) in &mut pointers {
        let raised = scene.pawns.get(index).is_some_and(|pawn| pawn.raised);
        visibility.set_if_neq(shown(raised));
        transform.set_if_neq(Transform::from_xyz(0.0, PAWN_SIZE.y * camera.unit(), 0.5));
    }
}
