//! Forecast's cards in a row, put in order by dragging.

use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::{
    classic::{CityList, MAX_LISTED_CARDS},
    i18n::say,
    window::{
        screens::classic::{
            Intent, PanelContext,
            cards::{self, Face},
            draft::Draft,
        },
        theme,
        ui::{
            art,
            widgets::{hotspot, take_top, text},
        },
    },
};

pub fn show(ui: &Ui, mut area: Rect, cx: &PanelContext, order: CityList) {
    let painter = ui.painter();
    let words = cx.words;
    let heading = take_top(&mut area, 19.0, 5.0);
    let pitch = (area.width() / MAX_LISTED_CARDS as f32).min(110.0);
    let slot = |place: usize| {
        Rect::from_min_size(
            area.min + vec2(pitch * place as f32, 0.0),
            vec2(pitch - 8.0, area.height() - 3.0),
        )
    };
    let mut lifted = None;
    for (place, city) in order.into_iter().enumerate() {
        let label = if place == 0 {
            say!(words, "forecast-first")
        } else {
            (place + 1).to_string()
        };
        text(label).bold().colour(theme::event()).at(
            painter,
            pos2(slot(place).left() + 2.0, heading.center().y),
            Align2::LEFT_CENTER,
        );
        let name = say!(words, "forecast-card", city = words.city(city));
        let response =
            hotspot(ui, slot(place), &name, Sense::drag()).on_hover_cursor(CursorIcon::Grab);
        let Some(pointer) = response
            .interact_pointer_pos()
            .filter(|_| response.dragged() || response.drag_stopped())
        else {
            let x = ui
                .ctx()
                .animate_value_with_time(response.id, slot(place).left(), 0.12);
            paint(
                ui,
                slot(place).translate(vec2(x - slot(place).left(), 0.0)),
                cx,
                city,
            );
            continue;
        };
        let target = (((pointer.x - area.left()) / pitch).max(0.0) as usize).min(order.len() - 1);
        let mut reordered = order;
        reordered.remove(place);
        reordered.insert(target, city);
        cx.ask(target != place, Intent::Draft(Draft::Order(reordered)));
        let x = pointer
            .x
            .clamp(slot(0).center().x, slot(order.len() - 1).center().x);
        lifted = Some((
            city,
            Rect::from_center_size(pos2(x, area.center().y - 6.0), slot(0).size()),
        ));
        painter.rect_stroke(
            slot(place),
            7.0,
            Stroke::new(1.0, theme::event()),
            StrokeKind::Inside,
        );
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
    }
    if let Some((city, rect)) = lifted {
        paint(ui, rect, cx, city);
        painter.rect_stroke(
            rect,
            7.0,
            Stroke::new(2.5, theme::text()),
            StrokeKind::Inside,
        );
    }
}

/// The card, with the cubes that its city already has.
fn paint(ui: &Ui, rect: Rect, cx: &PanelContext, city: crate::outbreak::City) {
    cards::paint(ui.painter(), cx.words, rect, Face::Infection(city));
    let colour = cx.view.map().colour(city);
    for cube in 0..cx.view.cubes[colour][city] {
        ui.painter().add(art::cube(
            colour,
            rect.left_bottom() + vec2(17.0 + 19.0 * f32::from(cube), -32.0),
            17.0,
        ));
    }
}
