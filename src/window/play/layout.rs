//! Where the parts of a game on a map lie: a bar above, a rail to the left, a dock below, and a side panel.

use bevy_egui::egui::{Context, Painter, Rect};

use super::gauges::BAR_HEIGHT;
use crate::window::{
    theme,
    ui::{
        art,
        canvas::bounds,
        widgets::{take_bottom, take_left, take_right, take_top},
    },
};

const RAIL: f32 = 168.0;
const DOCK: f32 = 214.0;
/// In a narrower window, buttons lose their labels and tracks become numbers.
const ROOMY: f32 = 1240.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub top: Rect,
    pub rail: Rect,
    pub map: Rect,
    pub side: Rect,
    pub dock: Rect,
}

impl Layout {
    /// `side` is the side panel's width, which may be none.
    pub fn of(ctx: &Context, side: f32) -> Self {
        let mut map = bounds(ctx);
        Self {
            top: take_top(&mut map, BAR_HEIGHT, 0.0),
            dock: take_bottom(&mut map, DOCK, 0.0),
            rail: take_left(&mut map, RAIL, 0.0),
            side: take_right(&mut map, side, 0.0),
            map,
        }
    }
}

pub fn is_narrow(ctx: &Context) -> bool {
    bounds(ctx).width() < ROOMY
}

/// The table's shadow on the map, which turns red on the `brink` of the last outbreak.
pub fn shade_the_edges(painter: &Painter, map: Rect, brink: bool) {
    painter.add(match (brink, theme::appearance().light) {
        (true, _) => art::vignette(map, 22.0, theme::hex(0xff2a1a).gamma_multiply(0.32)),
        (false, true) => art::vignette(map, 7.0, theme::SHADOW.gamma_multiply(0.4)),
        (false, false) => art::vignette(map, 12.0, theme::SHADOW.gamma_multiply(0.9)),
    });
}
