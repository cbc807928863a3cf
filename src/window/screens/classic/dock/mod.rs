//! The panel under the map: a strip that says what to do now, the middle of the table, and the seats.

mod actions;
mod advice;
mod forecast;
mod hand;
mod holding;
mod picks;
mod prompt;
mod seat;
pub mod stage;
mod strip;
mod talks;
mod timeline;

use bevy_egui::egui::{Rect, Ui};

use super::{
    PanelContext,
    dealing::Dealing,
    draft::Draft,
    places::{Places, STRIP},
};
use crate::{
    classic::{Outcome, Table},
    window::ui::widgets::panel,
};

pub fn show(ui: &mut Ui, dock: Rect, places: &Places, cx: &PanelContext) {
    panel(ui, dock, "dock");
    strip::show(ui, dock.with_max_y(dock.top() + STRIP), cx);
    let view = &cx.view;
    let picked_from = cx.draft().and_then(|(draft, _)| draft.hand(view));
    // Where the stage would cover the seats, it makes way whenever there is anything to choose.
    let dealing = cx.session.dealing();
    let dealing = dealing.filter(|_| places.centre.is_some() || cx.session.is_running());
    // The same picture is not shown twice.
    let told_elsewhere = |dealing: &Dealing| match dealing {
        Dealing::Over(outcome) if cx.session.is_running() => *outcome == Outcome::Won,
        Dealing::Over(_) => cx.session.ending().is_some(),
        _ => false,
    };
    let dealing = dealing.filter(|dealing| !told_elsewhere(dealing));
    let mut spread = None;
    let staged = match (cx.session.draft(), dealing, places.centre) {
        (Some(&Draft::Order(cards)), ..) => {
            forecast::show(ui, places.stage, cx, cards);
            true
        }
        (_, Some(dealing), _) if picked_from.is_none() => {
            stage::show(ui, places, cx, &dealing);
            true
        }
        (.., Some(centre)) => {
            let seat = *spread.insert(picked_from.unwrap_or(view.turn.active));
            hand::show(ui, centre, cx, seat);
            false
        }
        (.., None) => false,
    };
    for seat in view.seats().filter(|_| places.centre.is_some() || !staged) {
        seat::show(ui, places.seat(seat), cx, seat, spread == Some(seat));
    }
}
