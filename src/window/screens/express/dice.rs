//! The dice, at rest and in flight.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Stroke};

use crate::{
    express::Face,
    outbreak::Colour,
    window::{
        theme,
        ui::{
            art,
            widgets::{glyph, icon},
        },
    },
};

pub const SIZE: f32 = 68.0;

/// A die in the air shows other faces. Returns the side on show, from 0, its place and its angle.
pub fn throw(side: usize, centre: Pos2, flight: f32, die: usize) -> (usize, Pos2, f32) {
    let (offset, angle) = art::tumble(flight, die);
    let turns_left = ((1.0 - theme::motion(flight).min(1.0)).powi(2) * 9.0) as usize;
    (
        (side + turns_left * (1 + 4 * (die % 2))) % 6,
        centre + offset,
        angle,
    )
}

pub fn colour_die(
    painter: &Painter,
    face: Face,
    centre: Pos2,
    flight: f32,
    die: usize,
    rim: Option<Color32>,
) {
    let (side, centre, angle) = throw(face as usize, centre, flight, die);
    paint(painter, Face::ALL[side], (centre, SIZE, angle), rim);
}

/// One that stands for its face in a line of text.
pub fn small_die(painter: &Painter, face: Face, centre: Pos2, size: f32) {
    paint(painter, face, (centre, size, 0.0), None);
}

fn paint(
    painter: &Painter,
    face: Face,
    (centre, size, angle): (Pos2, f32, f32),
    rim: Option<Color32>,
) {
    let (fill, sign, ink) = match face {
        Face::Black => (
            theme::disease(Colour::Black),
            icon::VIRUS,
            theme::disease(Colour::Yellow),
        ),
        face => (
            face.colour().map_or(Color32::WHITE, theme::disease),
            icon::STAR,
            theme::PIECE_INK,
        ),
    };
    painter.add(art::die(
        centre,
        size,
        angle,
        fill,
        rim.map_or(
            Stroke::new(
                size.min(45.0) / 30.0 + 0.3,
                theme::mix(fill, theme::pale(), 0.6),
            ),
            |rim| Stroke::new(5.0, rim),
        ),
    ));
    match face.colour() {
        Some(colour) => {
            _ = painter.add(art::symbol(
                colour,
                centre,
                size * 0.25,
                art::on_disease(colour),
            ))
        }
        None => {
            _ = glyph(sign).size((size * 0.58).max(12.0)).colour(ink).at(
                painter,
                centre,
                Align2::CENTER_CENTER,
            )
        }
    }
}

pub fn number_die(painter: &Painter, number: u8, centre: Pos2, flight: f32) {
    let (side, centre, angle) = throw(usize::from(number) - 1, centre, flight, 1);
    painter.extend([
        art::die(centre, SIZE, angle, theme::PIECE_WHITE, Stroke::NONE),
        art::pips(side as u8 + 1, centre, SIZE, angle),
    ]);
}
