//! The pawns on the map, each with its letter.

use bevy::prelude::*;

use super::{
    Layer, MapCamera, Scene,
    glide::Glide,
    labels::{LabelFont, lettering, set_size},
    layout::{PAWN_HEIGHT, pawn_spot},
    material::mesh_bundle,
    meshes::{PieceMesh, PieceMeshes},
};
use crate::{
    classic::MAX_PLAYERS,
    outbreak::City,
    window::{theme, ui::art::PAWN_HEAD},
};

#[derive(Component)]
pub struct Pawn {
    /// In the scene's list.
    index: usize,
    city: Option<City>,
}

#[derive(Component)]
pub struct Letter(usize);

pub fn spawn_pawns(mut commands: Commands, font: Res<LabelFont>, scene: Res<Scene>) {
    for index in 0..MAX_PLAYERS {
        let letter = (Letter(index), lettering("", &font.bold, theme::ink()));
        commands.spawn((
            Pawn { index, city: None },
            Glide::away(Layer::Pawn, &scene),
            mesh_bundle(default()),
            children![letter],
        ));
    }
}

pub fn send_pawns(
    scene: Res<Scene>,
    mut pawns: Query<(&mut Pawn, &mut Glide, &mut Mesh2d)>,
    mut piece_meshes: ResMut<PieceMeshes>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (mut pawn, mut glide, mut mesh) in &mut pawns {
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
            pawn.index as f32 / 5.0
        };
        mesh.set_if_neq(Mesh2d(piece_meshes.mesh(
            PieceMesh::Pawn {
                tint: piece.tint,
                raised: piece.raised,
            },
            &mut meshes,
        )));
    }
}

pub fn letter_pawns(
    scene: Res<Scene>,
    camera: Res<MapCamera>,
    mut letters: Query<(&Letter, &mut Text2d, &mut TextFont, &mut Transform)>,
) {
    for (letter, mut text, mut font, mut transform) in &mut letters {
        let Some(piece) = scene.pawns.get(letter.0) else {
            continue;
        };
        if text.0 != piece.letter {
            text.0.clone_from(&piece.letter);
        }
        let scale = set_size(&mut font, 13.0, &camera);
        transform.set_if_neq(
            Transform::from_xyz(0.0, PAWN_HEIGHT * PAWN_HEAD * camera.unit(), 0.5)
                .with_scale(scale),
        );
    }
}
