//! Pieces travel to their places instead of appearing there.

use bevy::prelude::*;
use bevy_egui::egui::{self, emath::easing};

use super::{Layer, MapCamera, Scene, layout::Spot, shown};
use crate::window::ui::Pace;

#[derive(Component)]
#[require(Visibility::Hidden, super::OfTheMap)]
pub struct Glide {
    from: Spot,
    to: Spot,
    /// From 0 to 1.
    progress: f32,
    /// The board's, for a piece that crosses its edge.
    width: f32,
    pub layer: Layer,
    /// Above the dimmer, or not.
    pub lift: f32,
    /// Within the layer, from 0 to 1.
    pub order: f32,
    /// It is hidden once it arrives.
    pub leaving: bool,
}

impl Glide {
    pub fn away(layer: Layer, scene: &Scene) -> Self {
        Self {
            from: default(),
            to: default(),
            progress: 1.0,
            width: scene.map.size().0,
            layer,
            lift: 0.0,
            order: 0.0,
            leaving: true,
        }
    }

    pub fn is_away(&self) -> bool {
        self.leaving && self.progress >= 1.0
    }

    pub fn jump_to(&mut self, spot: Spot) {
        self.from = spot;
        self.to = spot;
        self.progress = 1.0;
    }

    /// Sets off from wherever it is. If `wrapping`, it leaves by the nearer edge of the board.
    pub fn head_for(&mut self, spot: Spot, wrapping: bool) {
        if spot != self.to {
            self.from = self.now();
            self.to = spot;
            self.progress = 0.0;
            if wrapping {
                self.from.board.x += self.width * (spot.board.x - self.from.board.x).signum();
            }
        }
    }

    pub fn now(&self) -> Spot {
        let part = easing::cubic_in_out(self.progress);
        let mut board = self.from.board.lerp(self.to.board, part);
        if !self.leaving {
            board.x = board.x.rem_euclid(self.width);
        }
        let hop = (self.from.board.distance(self.to.board) / 8.0).min(14.0)
            * (part * std::f32::consts::PI).sin();
        Spot {
            board,
            offset: self.from.offset + (self.to.offset - self.from.offset) * part
                - egui::vec2(0.0, hop),
        }
    }
}

pub fn glide_pieces(
    mut pieces: Query<(&mut Glide, &mut Transform, &mut Visibility)>,
    scene: Res<Scene>,
    camera: Res<MapCamera>,
    time: Res<Time>,
    mut pace: ResMut<Pace>,
) {
    let step = if scene.glide_seconds > 0.0 {
        time.delta_secs() / scene.glide_seconds
    } else {
        1.0
    };
    for (mut glide, mut transform, mut visibility) in &mut pieces {
        if glide.progress < 1.0 {
            glide.progress = crate::window::theme::motion(glide.progress + step).min(1.0);
            pace.keep_drawing();
        }
        visibility.set_if_neq(shown(!glide.is_away()));
        transform.set_if_neq(camera.placed(
            glide.now().on_screen(&camera),
            glide.layer.depth(glide.order) + glide.lift,
        ));
    }
}
