//! The panel under the map: a strip that says what to do now, and the players with their cards.

mod actions;
mod advice;
mod forecast;
mod hand;
mod holding;
mod picks;
mod prompt;
mod strip;
mod team;
mod timeline;
mod turn;

use crate::classic::Table;
use bevy_egui::egui::{Rect, Ui, vec2};

use super::{PanelContext, draft::Draft};
use crate::window::{
    play::log::strip_of,
    ui::widgets::{panel, take_left, take_right, take_top},
};

pub const HEIGHT: f32 = 198.0;

pub fn show(ui: &mut Ui, dock: Rect, cx: &PanelContext) {
    panel(ui, dock, "dock");
    let mut rest = dock;
    strip::show(ui, strip_of(ui, take_top(&mut rest, 48.0, 0.0)), cx);
    let mut rest = Rect::from_min_max(rest.min + vec2(10.0, 2.0), rest.max - vec2(10.0, 8.0));
    turn::show(ui, take_left(&mut rest, 224.0, 12.0), cx);

    let view = &cx.view;
    let spread = cx
        .draft()
        .and_then(|(draft, _)| draft.hand(view))
        .unwrap_or(view.turn.active);
    let forecast = match cx.session.draft() {
        Some(&Draft::Order(cards)) => Some(cards),
        _ => None,
    };
    // In the order in which they will play.
    let mut others: Vec<_> = view.seats().filter(|&seat| seat != spread).collect();
    others.sort_by_key(|&seat| seat < view.turn.active);
    let width = [250.0, 216.0, 182.0][others.len() - 1];
    for seat in others.into_iter().rev() {
        team::show(ui, take_right(&mut rest, width, 6.0), cx, seat);
    }
    rest.max.x -= 6.0;
    match forecast {
        Some(cards) => forecast::show(ui, rest, cx, cards),
        None => hand::show(ui, rest, cx, spread),
    }
}
