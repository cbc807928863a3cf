//! Names on the map, which step aside from each other and from pawns.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::{
    Layer, MapCamera, Scene,
    layout::{Spot, pawn_rect},
    looks::Look,
    shown,
};
use crate::{
    outbreak::City,
    window::{theme, ui::Lettering},
};

/// In points, at the usual zoom.
pub const NAME_SIZE: f32 = 13.5;
/// A smaller map has names no smaller than this, unless the whole interface is.
const LEAST_PIXELS: f32 = 12.0;
/// In multiples of the size.
pub const LINE_HEIGHT: f32 = 1.2;
pub const BASELINE: f32 = 0.92;

#[derive(Component, Clone, Copy)]
pub struct Label {
    /// The city that it names. `None` says where a link leaves the board.
    city: Option<City>,
    /// The top of the text.
    spot: Spot,
    /// How much of the text lies left of the spot: 0, a half or 1.
    align: f32,
    /// In multiples of the size.
    width: f32,
}

impl Label {
    pub fn bundle(text: &str, city: Option<City>, spot: Spot, align: f32) -> (Self, Look) {
        let width = Lettering::of(text, 100.0, theme::appearance().light).advance / 100.0;
        let colour = city.map_or(theme::quiet(), |_| theme::text());
        let text = text.into();
        (
            Self {
                city,
                spot,
                align,
                width,
            },
            Look::Label { text, colour },
        )
    }
}

/// In points.
pub fn size(camera: &MapCamera) -> f32 {
    (NAME_SIZE * camera.unit() * camera.name_boost())
        .max(NAME_SIZE.min(LEAST_PIXELS / camera.canvas_zoom()))
}

pub fn place_labels(
    (camera, scene): (Res<MapCamera>, Res<Scene>),
    mut labels: Query<(&Label, &mut Transform, &mut Visibility)>,
) {
    let size = size(&camera);
    let area = |label: &Label| {
        let size = vec2(label.width, LINE_HEIGHT) * size;
        egui::Rect::from_min_size(
            label.spot.on_screen(&camera) - vec2(size.x * label.align, 0.0),
            size,
        )
    };
    let names: Vec<_> = labels
        .iter()
        .filter(|(label, ..)| label.city.is_some())
        .map(|(label, ..)| area(label))
        .collect();
    let pawns = (0..scene.pawns.len()).map(|pawn| pawn_rect(&scene, &camera, pawn).expand(3.0));
    let pawns: Vec<_> = pawns.collect();
    for (label, mut transform, mut visibility) in &mut labels {
        let area = area(label);
        let shift = match label.city {
            Some(_) => vec2(step_aside(area, &names, &pawns), 0.0),
            None => vec2(0.0, step_down(area, &names)),
        };
        let in_view = camera.frame().intersects(area.translate(shift));
        visibility.set_if_neq(shown(
            in_view && (label.city.is_some() || scene.focus.is_none()),
        ));
        let depth = Layer::Label.depth(0.0) + label.city.map_or(0.0, |city| scene.lift(city));
        transform.set_if_neq(camera.placed(area.min + shift, depth));
    }
}

/// A name does its half of parting from another, and all of getting out from under pawns.
fn step_aside(name: egui::Rect, names: &[egui::Rect], pawns: &[egui::Rect]) -> f32 {
    let padded = |rect: egui::Rect| rect.expand2(vec2(2.5, -2.5));
    let meets = |other: &&egui::Rect| **other != name && padded(name).intersects(padded(**other));
    let clear_of = |other: egui::Rect| match name.center().x < other.center().x {
        true => other.left() - name.right(),
        false => other.right() - name.left(),
    };
    let parting = names
        .iter()
        .filter(meets)
        .map(|&other| clear_of(other.expand(5.0)) / 2.0);
    let crowd = pawns
        .iter()
        .filter(meets)
        .copied()
        .reduce(egui::Rect::union);
    let most = name.width() * 0.8;
    (parting.sum::<f32>() + crowd.map_or(0.0, clear_of)).clamp(-most, most)
}

/// What says where a link goes moves under a city that it would cover.
fn step_down(label: egui::Rect, names: &[egui::Rect]) -> f32 {
    let with_marker = |name: &egui::Rect| {
        name.with_min_y(name.top() - 20.0)
            .shrink2(vec2(name.width() * 0.1, 2.0))
    };
    let covered = names
        .iter()
        .filter(|name| with_marker(name).intersects(label));
    covered
        .map(|name| name.bottom() - label.top())
        .fold(0.0, f32::max)
}
