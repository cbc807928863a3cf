//! Dice and crates. Each supply has a sign as well as a colour.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::{
    outbreak::Colour,
    rapid::{Face, Room, Supply},
    window::{
        theme,
        ui::{
            Illustration, art,
            widgets::{glyph, icon},
        },
    },
};

pub fn look(face: Face) -> (&'static str, Color32) {
    match face {
        Face::FirstAid => (icon::BANDAIDS, theme::disease(Colour::Red)),
        Face::Water => (icon::DROP, theme::disease(Colour::Blue)),
        Face::Vaccine => (icon::SYRINGE, theme::disease(Colour::Green)),
        Face::Food => (icon::BOWL_FOOD, Color32::from_rgb(0xd9, 0x9b, 0xff)),
        Face::Power => (icon::LIGHTNING, theme::disease(Colour::Yellow)),
        Face::Plane => (icon::AIRPLANE_TILT, theme::PIECE_WHITE),
    }
}

/// A face's colour for signs that are not on a piece.
pub fn on_the_ground(face: Face) -> Color32 {
    theme::mix(
        look(face).1,
        theme::PIECE_INK,
        if theme::appearance().light { 0.5 } else { 0.0 },
    )
}

pub fn room_look(room: Room) -> (&'static str, Color32) {
    match room.supply() {
        Some(supply) => (look(supply.face()).0, on_the_ground(supply.face())),
        None if room == Room::Recycling => (icon::RECYCLE, theme::go()),
        None => (icon::PACKAGE, theme::spill()),
    }
}

/// The rim is its owner's colour, or shows what is about to be done with it.
pub fn die(painter: &Painter, face: Face, centre: Pos2, size: f32, angle: f32, rim: Stroke) {
    let (sign, fill) = look(face);
    painter.add(art::die(centre, size, angle, fill, rim));
    glyph(sign)
        .size((size * 0.62 / 2.0).round() * 2.0)
        .colour(theme::PIECE_INK)
        .at(painter, centre, Align2::CENTER_CENTER);
}

/// A crate, or the empty place for one.
pub fn crate_at(painter: &Painter, supply: Supply, centre: Pos2, size: f32, present: bool) {
    let (sign, tint) = look(supply.face());
    let rect = Rect::from_center_size(centre, Vec2::splat(size));
    let ink = if present {
        Illustration::named("cabin/crate")
            .tinted(tint)
            .paint(painter, rect.expand(size * 0.06));
        theme::PIECE_INK
    } else {
        let rim = Stroke::new(1.2, theme::mix(tint, theme::PIECE_INK, 0.3));
        let hollow = theme::in_theme(false, theme::sea);
        painter.rect(rect, 2.0, hollow, rim, StrokeKind::Inside);
        tint
    };
    glyph(sign)
        .size((size * 0.6).round())
        .colour(ink)
        .at(painter, centre, Align2::CENTER_CENTER);
}

/// On the corner of a die whose face makes waste in a waste roll.
pub fn waste_badge(painter: &Painter, die: Pos2, size: f32) {
    let (centre, radius) = (die + vec2(0.38, -0.38) * size, (size * 0.17).max(7.5));
    let fill = theme::in_theme(false, theme::danger);
    painter.circle(centre, radius, fill, Stroke::new(1.5, theme::PIECE_INK));
    let bin = glyph(icon::TRASH)
        .size((radius * 1.4).round())
        .colour(theme::PIECE_INK);
    bin.at(painter, centre, Align2::CENTER_CENTER);
}

pub fn time_token(painter: &Painter, centre: Pos2, size: f32) {
    Illustration::named("cabin/token")
        .paint(painter, Rect::from_center_size(centre, Vec2::splat(size)));
}
