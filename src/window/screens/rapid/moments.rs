//! What the last click sets moving over the board. None of it takes a click, or holds one up.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Ui, epaint::RectShape, vec2};

use super::{PanelContext, aircraft, flight_path, pieces, tray::TUMBLE};
use crate::{
    i18n::say,
    rapid::{City, Face, Happening, Room},
    window::{
        theme,
        ui::{
            Illustration, art,
            widgets::{floating_plate, text},
        },
    },
};

/// In seconds.
pub const DROP: f32 = 1.6;
pub const WASTE_ROLL: f32 = 2.1;

/// What the last gesture did, with the seconds since.
pub fn fresh<'a>(cx: &PanelContext<'a>) -> impl Iterator<Item = (&'a Happening, f32)> + use<'a> {
    let (first, seconds) = cx.session.state.latest;
    let is_live = cx.session.review.is_none();
    let entries = cx
        .session
        .journal()
        .iter()
        .skip(first)
        .filter(move |_| is_live);
    entries.map(move |entry| (&entry.what, seconds))
}

pub fn show(ui: &Ui, board: Rect, cx: &PanelContext) {
    let painter = &ui.painter().with_clip_rect(board);
    for (what, seconds) in fresh(cx) {
        match *what {
            Happening::Wasted(faces, count) if seconds < WASTE_ROLL => {
                paint_waste_roll(painter, board, cx, (&faces, count), seconds)
            }
            Happening::Delivered { city, token, .. } if seconds < DROP => {
                paint_drop(painter, board, cx, (city, token), seconds / DROP)
            }
            _ => {}
        }
    }
}

/// The crates leave the cargo bay by parachute, and land on their city.
fn paint_drop(
    painter: &Painter,
    board: Rect,
    cx: &PanelContext,
    (city, token): (City, bool),
    progress: f32,
) {
    let (from, to) = (
        aircraft::place(board, Room::CargoBay).center(),
        flight_path::place(board, city),
    );
    let fallen = theme::phase(progress, 0.0..0.6);
    let sway = (progress * 9.0).sin() * 0.3 * (1.0 - fallen);
    let usual = vec2(72.0, 96.0);
    let rect = Rect::from_center_size(from.lerp(to, fallen), usual * (1.0 - 0.5 * fallen));
    let landed = theme::phase(progress, 0.55..1.0);
    painter.add(art::glow(
        to,
        110.0 * landed,
        theme::go().gamma_multiply(0.7),
    ));
    let shape = RectShape::filled(rect, 0.0, Color32::WHITE).with_angle(sway);
    Illustration::named("cabin/parachute").paint_shape(painter, shape, usual);
    let city = cx.words.place(cx.view.kit.name(city));
    let line = text(say!(cx.words, "rapid-dropped", city = city))
        .bold()
        .size(22.0)
        .colour(theme::go());
    let width = line.lay_out(painter).size().x + if token { 100.0 } else { 36.0 };
    let plate = Rect::from_center_size(below_the_cabin(board), vec2(width, 46.0));
    floating_plate(painter, plate, theme::go());
    line.at(
        painter,
        plate.left_center() + vec2(18.0, 0.0),
        Align2::LEFT_CENTER,
    );
    if token {
        let at = plate.right_center() - vec2(26.0, 0.0);
        pieces::time_token(painter, at, 30.0);
        text("+")
            .bold()
            .size(22.0)
            .at(painter, at - vec2(26.0, 1.0), Align2::CENTER_CENTER);
    }
}

fn below_the_cabin(board: Rect) -> Pos2 {
    board.center() + vec2(34.0, 212.0)
}

/// The roll that loses the game is shown large.
fn paint_waste_roll(
    painter: &Painter,
    board: Rect,
    cx: &PanelContext,
    (faces, count): (&[Face], u8),
    seconds: f32,
) {
    let (centre, scale) = match cx.view.outcome() {
        Some(_) => (board.center(), 2.0),
        None => (below_the_cabin(board), 1.0),
    };
    let rect = Rect::from_center_size(
        centre,
        vec2(140.0 + 42.0 * faces.len() as f32, 54.0) * scale,
    );
    floating_plate(
        painter,
        rect,
        if count > 0 {
            theme::danger()
        } else {
            theme::go()
        },
    );
    for (place, &face) in faces.iter().enumerate() {
        let (offset, angle) = art::tumble(seconds / TUMBLE, place);
        let at =
            rect.left_center() + (vec2(30.0 + 42.0 * place as f32, -1.0) + offset * 0.3) * scale;
        let wastes = cx.view.kit.circled.contains(&face);
        let rim = if wastes {
            Stroke::new(3.0 * scale, theme::danger())
        } else {
            Stroke::NONE
        };
        pieces::die(painter, face, at, 32.0 * scale, angle, rim);
        if wastes {
            pieces::waste_badge(painter, at, 32.0 * scale);
        }
    }
    let total = text(say!(cx.words, "rapid-waste-added", count = count))
        .bold()
        .size(18.0 * scale);
    total.fit(112.0 * scale).at(
        painter,
        rect.right_center() - vec2(14.0 * scale, 0.0),
        Align2::RIGHT_CENTER,
    );
}
