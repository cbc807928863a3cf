//! The pawns on the map.

use bevy::prelude::*;

use super::{Layer, Scene, glide::Glide, layout::pawn_spot, looks::Look};
use crate::{classic::MAX_PLAYERS, outbreak::City, window::ui::Illustration};

#[derive(Component)]
pub struct Pawn {
    /// In the scene's list.
    index: usize,
    city: Option<City>,
}

pub fn spawn_pawns(mut commands: Commands, scene: Res<Scene>) {
    for index in 0..MAX_PLAYERS {
        let look = Look::Pawn {
            figure: Illustration::named("pawns/plain"),
            raised: false,
        };
        commands.spawn((
            Pawn { index, city: None },
            Glide::away(Layer::Pawn, &scene),
            look,
        ));
    }
}

pub fn send_pawns(scene: Res<Scene>, mut pawns: Query<(&mut Pawn, &mut Glide, &mut Look)>) {
    for (mut pawn, mut glide, mut look) in &mut pawns {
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
        look.set_if_neq(Look::Pawn {
            figure: piece.character.pawn,
            raised: piece.raised,
        });
    }
}
