//! The illustrated pieces that panels show: people, vials and markers.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, epaint::RectShape, vec2};

use crate::{
    outbreak::{Colour, Disease},
    window::{
        theme,
        ui::{Character, Illustration},
    },
};

pub fn portrait(painter: &Painter, character: Character, rect: Rect) {
    let usual = Vec2::splat(rect.size().max_elem());
    character.portrait.paint_cropped(painter, rect, usual, 7.0);
}

/// A portrait in a round frame.
pub fn token(painter: &Painter, character: Character, centre: Pos2, radius: f32, rim: Color32) {
    let rect = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
    character
        .portrait
        .paint_cropped(painter, rect, rect.size(), radius);
    painter.circle_stroke(centre, radius - 1.0, Stroke::new(2.0, rim));
}

pub fn pawn(painter: &Painter, character: Character, centre: Pos2, height: f32) {
    character.pawn.paint(painter, upright(centre, height));
}

/// Empty, full once its disease is cured, and sealed once it is eradicated.
pub fn vial(painter: &Painter, (colour, disease): (Colour, Disease), centre: Pos2, height: f32) {
    let vial = Illustration::named(match disease {
        Disease::Active => "table/vial-empty",
        Disease::Cured => "table/vial-full",
        Disease::Eradicated => "table/vial-sealed",
    });
    vial.tinted(theme::disease(colour))
        .paint(painter, upright(centre, height));
}

/// It is `swollen` by that factor while it lands.
pub fn outbreak_marker(painter: &Painter, centre: Pos2, size: f32, swollen: f32) {
    let rect = Rect::from_center_size(centre, Vec2::splat(size * swollen));
    let shape = RectShape::filled(rect, 0.0, Color32::WHITE);
    Illustration::named("table/outbreak-marker").paint_shape(painter, shape, Vec2::splat(size));
}

pub fn rate_marker(painter: &Painter, centre: Pos2, size: f32) {
    let rect = Rect::from_center_size(centre, Vec2::splat(size));
    Illustration::named("table/rate-marker").paint(painter, rect);
}

fn upright(centre: Pos2, height: f32) -> Rect {
    Rect::from_center_size(centre, vec2(height * 2.0 / 3.0, height))
}
