//! What is always in view above the map: the infection track, the outbreaks and the supplies.

use bevy_egui::egui::{Align2, Pos2, Rect, Stroke, Ui, vec2};

use super::PanelContext;
use crate::{
    express::LAST_OUTBREAK,
    i18n::say,
    outbreak::Colour,
    window::{
        play::gauges::{self, alarm},
        theme,
        ui::widgets::{explain, glyph, icon, take_left, text},
    },
};

/// `corner` is the bar's.
fn tile(colour: Colour, corner: Pos2) -> Rect {
    let place = Colour::EXPRESS
        .iter()
        .position(|&other| other == colour)
        .unwrap_or(0);
    Rect::from_min_size(
        corner + vec2(664.0 + 128.0 * place as f32, 6.0),
        vec2(122.0, 46.0),
    )
}

pub fn supply_position(colour: Colour, map: Rect) -> Pos2 {
    gauges::supply_position(tile(colour, map.min - vec2(0.0, gauges::BAR_HEIGHT)))
}

pub fn show(ui: &Ui, bar: Rect, cx: &PanelContext) {
    let words = cx.words;
    let view = &cx.view;
    let mut rest = gauges::top_bar(ui, bar);
    show_track(ui, take_left(&mut rest, 452.0, 18.0), cx);
    let block = take_left(&mut rest, 128.0, 0.0);
    let title = say!(
        words,
        "bar-outbreaks",
        count = view.outbreaks,
        last = LAST_OUTBREAK
    );
    gauges::doom_track(
        ui.painter(),
        block,
        title,
        (view.outbreaks, LAST_OUTBREAK),
        alarm((LAST_OUTBREAK - view.outbreaks).into(), 2, 1),
    );
    explain(
        ui,
        block,
        &say!(words, "bar-outbreaks-hint", last = LAST_OUTBREAK),
    );
    for colour in Colour::EXPRESS {
        let supply = view.supply(colour);
        gauges::supply_tile(
            ui.painter(),
            tile(colour, ui.max_rect().min),
            (colour, supply),
            alarm(supply.into(), 5, 2),
            gauges::status(view.disease(colour), words),
            words,
        );
        explain(
            ui,
            tile(colour, ui.max_rect().min),
            &say!(
                words,
                "express-supply-hint",
                supply = supply,
                colour = words.colour(colour)
            ),
        );
    }
    gauges::session_buttons(ui, &mut rest, cx);
    gauges::risk_button(ui, &mut rest, cx.shell, None);
}

fn show_track(ui: &Ui, block: Rect, cx: &PanelContext) {
    let painter = ui.painter();
    let words = cx.words;
    let view = &cx.view;
    let board = cx.view.board;
    let icon_at = board.next_icon(view.marker);
    let death = board.death();
    let title = say!(
        words,
        if icon_at == death {
            "express-track-last"
        } else {
            "express-track"
        },
        rate = view.infection_rate(),
        spaces = icon_at - view.marker
    );
    gauges::heading(
        painter,
        block,
        title,
        alarm((death - view.marker).into(), 4, 2),
    );
    let pitch = block.width() / f32::from(death + 1);
    let radius = (pitch / 2.0 - 1.0).min(11.5);
    let place = |space: f32| block.left_bottom() + vec2(pitch * (space + 0.5), -13.0);
    for space in 0..=death {
        let centre = place(space.into());
        let passed = space < view.marker;
        let (sign, colour) = match board.epidemics.contains(&space) {
            _ if space == death => (Some(icon::SKULL), theme::doom()),
            true => (Some(icon::BIOHAZARD), theme::danger()),
            false => (None, theme::quiet()),
        };
        let (fill, ink) = if space == view.marker {
            (theme::text(), theme::ink())
        } else if passed {
            (theme::inset(), theme::link())
        } else {
            (theme::raised(), colour)
        };
        painter.circle(
            centre,
            radius,
            fill,
            Stroke::new(1.5, if space == icon_at { colour } else { fill }),
        );
        let mark = sign.map_or_else(
            || text(board.rate(space).to_string()).bold(),
            |sign| glyph(sign).size(15.0),
        );
        mark.colour(ink).at(painter, centre, Align2::CENTER_CENTER);
    }
    explain(ui, block, &say!(words, "express-track-hint"));
}
