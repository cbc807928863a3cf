//! What is always in view above the map: the infection track, the outbreaks and the supplies.

use bevy_egui::egui::{Align2, Context, Rect, Stroke, Ui};

use super::PanelContext;
use crate::{
    express::{CUBES_PER_COLOUR, Happening, LAST_OUTBREAK},
    i18n::say,
    outbreak::Colour,
    window::{
        play::{
            gauges::{self, Bar, Supply, alarm},
            layout::{Layout, is_narrow},
        },
        theme,
        ui::widgets::{explain, glyph, icon, text},
    },
};

pub fn bar(ctx: &Context) -> Bar {
    let top = Layout::of(ctx, 0.0).top;
    Bar::of(ctx, top, top.width() * 0.28, LAST_OUTBREAK)
}

pub fn show(ui: &Ui, top: Rect, cx: &PanelContext) {
    let words = cx.words;
    let view = &cx.view;
    gauges::top_bar(ui, top);
    let mut bar = bar(ui.ctx());
    show_track(ui, bar.infection, cx);
    let landing = match cx.session.entry().what {
        Happening::BrokeOut { .. } => cx.session.on_show().1,
        _ => 1.0,
    };
    let warning = alarm((LAST_OUTBREAK - view.outbreaks).into(), 2, 1);
    let outbreaks = (view.outbreaks, LAST_OUTBREAK);
    gauges::outbreak_track(ui, bar.outbreaks, outbreaks, landing, warning, words);
    for (colour, tile) in Colour::EXPRESS.into_iter().zip(bar.supplies) {
        let (left, disease) = (view.supply(colour), view.disease(colour));
        let supply = Supply {
            colour,
            disease,
            left,
            all: CUBES_PER_COLOUR,
            alarm: alarm(left.into(), 5, 2),
            status: gauges::status(disease, words),
        };
        supply.paint(ui.painter(), tile, words);
        let hint = say!(
            words,
            "express-supply-hint",
            supply = left,
            colour = words.colour(colour)
        );
        explain(ui, tile, &hint);
    }
    gauges::session_buttons(ui, &mut bar.buttons, cx);
    let guided = cx.session.is_guided().then(|| say!(words, "guide-is-on"));
    gauges::risk_button(ui, &mut bar.buttons, cx.shell, guided);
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
    let warning = alarm((death - view.marker).into(), 4, 2);
    let narrow = is_narrow(ui.ctx());
    explain(
        ui,
        block,
        &words.paragraph(&[title.clone(), say!(words, "express-track-hint")]),
    );
    let title = match narrow {
        true => say!(words, "bar-rate"),
        false => title,
    };
    gauges::heading(painter, block, title, warning);
    // With little room, it shows the spaces from the marker on.
    let first = if narrow { view.marker } else { 0 };
    let spaces = if narrow { 4 } else { death + 1 };
    let radius = (block.width() / f32::from(spaces) / 2.0 - 0.5).min(11.5);
    for space in (first..=death).take(spaces.into()) {
        let centre = gauges::space(block, spaces, space - first);
        let passed = space < view.marker;
        let (sign, colour) = match board.epidemics.contains(&space) {
            _ if space == death => (Some(icon::SKULL), theme::doom()),
            true => (Some(icon::BELL_RINGING), theme::danger()),
            false => (None, theme::quiet()),
        };
        let (fill, ink) = if space == view.marker {
            (theme::CRIMSON, theme::PIECE_WHITE)
        } else if passed {
            (theme::inset(), theme::link())
        } else {
            (theme::raised(), colour)
        };
        painter.circle(
            centre,
            radius,
            fill,
            Stroke::new(
                1.5,
                match space {
                    _ if space == view.marker => ink,
                    _ if space == icon_at => colour,
                    _ => fill,
                },
            ),
        );
        let mark = sign.map_or_else(
            || text(board.rate(space).to_string()).bold(),
            |sign| glyph(sign).size(15.0),
        );
        mark.colour(ink).at(painter, centre, Align2::CENTER_CENTER);
    }
}
