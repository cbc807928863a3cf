//! What is always in view above the map: the tracks, the supplies and the cures.

use bevy_egui::egui::{Align2, Color32, Context, Rect, Stroke, Ui, vec2};

use super::PanelContext;
use crate::{
    classic::{Disease, Happening, Seat, Table, View},
    i18n::say,
    outbreak::Colour,
    window::{
        play::{
            gauges::{self, Bar, SPACE, Supply, alarm, heading},
            layout::{Layout, is_narrow},
        },
        theme,
        ui::widgets::{explain, glyph, icon, pieces, text},
    },
};

pub fn bar(ctx: &Context, view: &View) -> Bar {
    let infection = (SPACE + 1.0) * view.ruleset.infection_track(view.epidemics).len() as f32;
    Bar::of(
        ctx,
        Layout::of(ctx, 0.0).top,
        infection,
        view.ruleset.last_outbreak,
    )
}

pub fn show(ui: &Ui, top: Rect, cx: &PanelContext) {
    let (words, view, session) = (cx.words, &cx.view, cx.session);
    gauges::top_bar(ui, top);
    let mut bar = bar(ui.ctx(), view);
    show_rate(ui, bar.infection, cx);
    let outbreaks = (view.outbreaks, view.ruleset.last_outbreak);
    let landing = match session.entry().what {
        Happening::BrokeOut { .. } => session.on_show().1,
        _ => 1.0,
    };
    let warning = alarm((outbreaks.1 - outbreaks.0).into(), 3, 1);
    gauges::outbreak_track(ui, bar.outbreaks, outbreaks, landing, warning, words);
    for (colour, tile) in Colour::CLASSIC.into_iter().zip(bar.supplies) {
        show_disease(ui, tile, cx, colour);
    }
    gauges::session_buttons(ui, &mut bar.buttons, cx);
    let puzzle = session.puzzle().map(|_| say!(words, "puzzle-no-risk"));
    let blocked = puzzle.or_else(|| session.is_guided().then(|| say!(words, "guide-is-on")));
    gauges::risk_button(ui, &mut bar.buttons, cx.shell, blocked);
}

fn show_rate(ui: &Ui, block: Rect, cx: &PanelContext) {
    let (painter, words, view) = (ui.painter(), cx.words, &cx.view);
    let narrow = is_narrow(ui.ctx());
    if view.turn.skips_infections {
        let at = block.left_top() + vec2(0.0, 9.0);
        let moon = glyph(icon::MOON_STARS).size(14.0).colour(theme::event());
        moon.at(painter, at, Align2::LEFT_CENTER);
        let note = text(say!(words, "bar-quiet-night")).colour(theme::event());
        let note = note.fit(block.width() - 12.0).or(painter, text(""));
        note.at(painter, at + vec2(18.0, 0.0), Align2::LEFT_CENTER);
    } else {
        heading(painter, block, say!(words, "bar-rate"), None);
    }
    let track = view.ruleset.infection_track(view.epidemics);
    // With little room, it shows the spaces around the marker.
    let spaces = if narrow {
        4.min(track.len())
    } else {
        track.len()
    } as u8;
    let first = view
        .epidemics_resolved
        .saturating_sub(1)
        .min(track.len() as u8 - spaces);
    let space = |number: u8| gauges::space(block, spaces, number.max(first) - first);
    for (number, rate) in (0_u8..).zip(track).skip(first.into()).take(spaces.into()) {
        gauges::well(painter, space(number), 10.0, theme::edge());
        let rate = text(rate.to_string()).bold().quiet();
        rate.at(painter, space(number), Align2::CENTER_CENTER);
    }
    let moved = match cx.session.entry().what {
        Happening::Increased => theme::phase(cx.session.on_show().1, 0.1..0.6),
        _ => 1.0,
    };
    let now = view.epidemics_resolved.min(track.len() as u8 - 1);
    let marker = space(now.saturating_sub(1)).lerp(space(now), moved);
    if moved < 1.0 {
        pieces::rate_marker(painter, marker, 34.0);
    } else {
        painter.circle(
            marker,
            12.5,
            theme::hex(0x9b2242),
            Stroke::new(2.0, theme::PIECE_WHITE),
        );
        let rate = text(view.infection_rate().to_string()).bold().size(17.0);
        rate.colour(Color32::WHITE)
            .at(painter, marker, Align2::CENTER_CENTER);
    }
    let hint = say!(
        words,
        "bar-rate-hint",
        rate = view.infection_rate(),
        resolved = view.epidemics_resolved,
        all = view.epidemics
    );
    explain(ui, block, &hint);
}

fn show_disease(ui: &Ui, tile: Rect, cx: &PanelContext, colour: Colour) {
    let (words, view) = (cx.words, &cx.view);
    let (left, disease, outlook) = (
        view.supply(colour),
        view.disease(colour),
        view.cure_outlook(colour),
    );
    let status = match disease {
        Disease::Cured | Disease::Eradicated => gauges::status(disease, words),
        Disease::Active if !outlook.is_possible() => (say!(words, "bar-incurable"), theme::doom()),
        Disease::Active if cx.session.hides_hands() => gauges::status(disease, words),
        Disease::Active => {
            let (_, held, needed) = best_hand(cx.before_landing().unwrap_or(view), colour);
            (
                say!(
                    words,
                    "bar-progress",
                    held = held.min(needed),
                    needed = needed
                ),
                theme::quiet(),
            )
        }
    };
    let supply = Supply {
        colour,
        disease,
        left,
        all: view.ruleset.cubes_per_colour,
        alarm: alarm(left.into(), 7, 3),
        status,
    };
    supply.paint(ui.painter(), tile, words);
    let hint = say!(
        words,
        "bar-disease-hint",
        colour = words.colour(colour),
        supply = left,
        status = disease.name(),
        cards = outlook.cards_left
    );
    explain(ui, tile, &hint);
}

/// The hand that is fewest cards short of a cure: whose it is, what it holds and what it needs.
pub fn best_hand(view: &View, colour: Colour) -> (Seat, usize, usize) {
    let hands = view.seats().map(|seat| {
        let held = view.hand(seat).of_colour(view.map(), colour).len();
        (seat, held, view.ruleset.cure_cost(view.role(seat)))
    });
    hands
        .min_by_key(|&(_, held, needed)| {
            (
                held == 0,
                needed.saturating_sub(held),
                std::cmp::Reverse(held),
            )
        })
        .expect("a game has players")
}
