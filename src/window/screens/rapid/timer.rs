//! The timer, to be read and to be felt: its figures, the lamps along the cabin, and the glow at the
//! board's edge.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, pos2, vec2};

use super::PanelContext;
use crate::{
    i18n::say,
    window::{
        theme,
        ui::{
            art,
            widgets::{plate, text},
        },
    },
};

const LAMPS: u8 = 24;
/// In seconds.
const LOW: f32 = 30.0;
const LAST: f32 = 10.0;
const LAMPLIGHT: Color32 = Color32::from_rgb(0xff, 0xe2, 0x9a);

/// "1:07", or the turns left.
pub fn reading(cx: &PanelContext) -> String {
    match cx.session.seconds() {
        Some(seconds) => minutes(seconds.ceil()),
        None => say!(cx.words, "rapid-turns-left", count = cx.view.turn.time_left),
    }
}

pub fn minutes(seconds: f32) -> String {
    let seconds = seconds.round() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// From 1 down to 0.
fn share_left(cx: &PanelContext) -> f32 {
    let left = cx
        .session
        .seconds()
        .map_or(cx.view.turn.time_left.into(), |seconds| seconds * 10.0);
    left / f32::from(cx.view.timer.full())
}

/// Once time is short: orange, and then red with a beat each second. With how strong it is, from 0 to 1.
fn alarm(cx: &PanelContext) -> Option<(Color32, f32)> {
    match cx
        .session
        .seconds()
        .unwrap_or(f32::from(cx.view.turn.time_left) * 25.0)
    {
        _ if cx.view.outcome().is_some() => None,
        seconds @ ..LAST => Some((
            theme::doom(),
            0.4 + 0.6 * (1.0 - theme::motion(1.0 - seconds.fract())),
        )),
        ..LOW => Some((theme::danger(), 0.3)),
        _ => None,
    }
}

/// They go out one by one, from the tail to the nose.
pub fn paint_lamps(painter: &Painter, cabin: Rect, cx: &PanelContext) {
    let lit = (share_left(cx) * f32::from(LAMPS)).ceil();
    let colour = theme::in_theme(false, || alarm(cx)).map_or(LAMPLIGHT, |(colour, _)| colour);
    for lamp in (0..LAMPS).map(f32::from) {
        for y in [cabin.top() - 8.0, cabin.bottom() + 8.0] {
            let centre = pos2(cabin.left() + 14.0 + lamp * 604.0 / f32::from(LAMPS - 1), y);
            let fill = if lamp < lit { colour } else { theme::PIECE_INK };
            if lamp < lit {
                painter.add(art::glow(centre, 17.0, colour.gamma_multiply(0.55)));
            }
            painter.rect_filled(Rect::from_center_size(centre, vec2(16.0, 6.0)), 3.0, fill);
        }
    }
}

/// Deeper when running out would lose the game.
pub fn paint_glow(painter: &Painter, board: Rect, cx: &PanelContext) {
    if let Some((colour, strength)) = alarm(cx) {
        let (depth, colour) = match cx.view.tokens {
            0 => (90.0, theme::hex(0xff2a1a)),
            _ => (50.0, colour),
        };
        painter.add(art::vignette(
            board,
            depth,
            colour.gamma_multiply(0.7 * strength),
        ));
    }
}

pub fn paint_figures(painter: &Painter, rect: Rect, cx: &PanelContext) {
    let (colour, size, edge, beat) = match alarm(cx) {
        Some((colour, strength)) => (colour, 80.0, colour, 0.3 * strength),
        None if cx.view.outcome().is_some() => (theme::quiet(), 68.0, theme::edge(), 0.0),
        None => (theme::text(), 68.0, theme::edge(), 0.0),
    };
    plate(painter, rect, theme::mix(theme::sea(), colour, beat), edge);
    let centre = rect.center() - vec2(0.0, 8.0);
    let digits = |digits: &str| text(digits).bold().size(size).colour(colour);
    match reading(cx).split_once(':') {
        // Hung from the colon, so that narrow digits do not make it jitter.
        Some((minutes, seconds)) => {
            let colon = digits(":").at(
                painter,
                centre - vec2(size * 0.3, 0.0),
                Align2::CENTER_CENTER,
            );
            digits(minutes).at(painter, colon.left_center(), Align2::RIGHT_CENTER);
            digits(seconds).at(painter, colon.right_center(), Align2::LEFT_CENTER);
        }
        None => {
            let turns = digits(&reading(cx)).size(40.0).fit(rect.width() - 20.0);
            turns.at(painter, centre, Align2::CENTER_CENTER);
        }
    }
    if cx.session.record.notes.practice && !cx.session.is_guided() {
        let label = text(say!(cx.words, "practice")).colour(theme::event());
        label.at(painter, rect.min + vec2(8.0, 4.0), Align2::LEFT_TOP);
    }
    let bar = rect.shrink(10.0).with_min_y(rect.bottom() - 16.0);
    painter.rect_filled(bar, 3.0, theme::edge());
    painter.rect_filled(
        bar.with_max_x(bar.left() + bar.width() * share_left(cx)),
        3.0,
        colour,
    );
}
