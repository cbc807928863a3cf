//! The column beside the aircraft: the timer, the crisis in force, and the cities in need.

use bevy_egui::egui::{Align2, Painter, Rect, ScrollArea, Sense, Ui, vec2};

use super::{PanelContext, pieces, rooms::offer_button};
use crate::{
    i18n::{Words, say},
    rapid::{City, Crates, Gesture, Move, View},
    window::{
        play::log,
        theme,
        ui::widgets::{
            Button, column, explain, glyph, hotspot, icon, panel, plate, take_top, text,
        },
    },
};

pub const CARD: f32 = 72.0;

pub fn show(ui: &mut Ui, mut side: Rect, cx: &PanelContext) {
    let words = cx.words;
    let view = &cx.view;

    panel(ui, side, "side");
    let timer = take_top(&mut side, 132.0, 0.0).shrink(10.0);
    show_timer(ui.painter(), timer, cx);
    explain(ui, timer, &say!(words, "rapid-timer-hint"));
    if cx.session.drawer().is_some() {
        return log::show(ui, side, cx);
    }
    let mut rest = side.shrink2(vec2(10.0, 0.0));
    if let Some(crisis) = view.crisis {
        let card = take_top(&mut rest, 68.0, 8.0);
        let painter = ui.painter();
        plate(
            painter,
            card,
            theme::mix(theme::panel(), theme::event(), 0.15),
            theme::event(),
        );
        text(words.crisis(crisis))
            .bold()
            .size(15.0)
            .colour(theme::event())
            .at(painter, card.min + vec2(10.0, 7.0), Align2::LEFT_TOP);
        text(words.trouble(crisis, view.kit))
            .wrap(card.width() - 20.0, 2)
            .at(painter, card.min + vec2(10.0, 28.0), Align2::LEFT_TOP);
    }
    if view.face_up.is_empty() && view.outcome().is_none() {
        text(say!(words, "rapid-nobody-in-need"))
            .size(14.0)
            .quiet()
            .wrap(rest.width(), 4)
            .at(
                ui.painter(),
                take_top(&mut rest, 58.0, 8.0).min,
                Align2::LEFT_TOP,
            );
        offer_button(
            ui,
            take_top(&mut rest, 36.0, 0.0),
            cx,
            Button::new(say!(words, "rapid-run-out")).icon(icon::FAST_FORWARD),
            Gesture::Make(Move::Clock(0)),
        );
    }
    let mut cities = view.face_up;
    cities.sort_by_key(|&city| view.plane.distance(city));
    ScrollArea::vertical()
        .auto_shrink(false)
        .show(&mut column(ui, "cities", rest), |ui| {
            for city in cities {
                let (_, card) = ui.allocate_space(vec2(ui.available_width(), CARD));
                cx.offer(
                    &hotspot(
                        ui,
                        card,
                        &say!(words, "held-card", card = words.place(view.kit.name(city))),
                        Sense::click(),
                    ),
                    Gesture::Fly(city),
                );
                paint_card(ui.painter(), card, view, city, words);
            }
        });
}

/// A city's card, with its crates ticked off against the cargo bay.
pub fn paint_card(painter: &Painter, card: Rect, view: &View, city: City, words: Words) {
    let ready = view.needs(city).without(view.bay).is_empty();
    let distance = view.plane.distance(city);
    plate(
        painter,
        card,
        theme::inset(),
        if ready { theme::go() } else { theme::edge() },
    );
    let away = text(say!(words, "rapid-away", count = distance)).colour(if distance == 0 {
        theme::go()
    } else {
        theme::quiet()
    });
    let away = away.at(
        painter,
        card.right_top() + vec2(-10.0, 16.0),
        Align2::RIGHT_CENTER,
    );
    text(words.place(view.kit.name(city)))
        .bold()
        .size(17.0)
        .fit(away.left() - card.left() - 16.0)
        .at(painter, card.min + vec2(10.0, 16.0), Align2::LEFT_CENTER);
    let covers = view
        .covers
        .iter()
        .rev()
        .filter(|(covered, _)| *covered == city)
        .map(|&(_, supply)| (supply, true));
    let wanted: Vec<_> = covers
        .chain(view.kit.needs(city).iter().map(|supply| (supply, false)))
        .collect();
    let mut bay: Crates = view.bay;
    let pitch = ((card.width() - 14.0) / wanted.len() as f32).min(39.0);
    for ((supply, urgent), index) in wanted.into_iter().zip(0_u8..) {
        let centre = card.min + vec2(26.0 + pitch * f32::from(index), 49.0);
        let aboard = bay[supply] > 0;
        bay[supply] -= u8::from(aboard);
        pieces::crate_at(painter, supply, centre, 31.0, aboard);
        for (shown, sign, colour, corner) in [
            (aboard, icon::CHECK_CIRCLE, theme::go(), vec2(13.0, 11.0)),
            (
                urgent,
                icon::WARNING_CIRCLE,
                theme::danger(),
                vec2(-13.0, -11.0),
            ),
        ] {
            if shown {
                painter.circle_filled(centre + corner, 8.0, theme::sea());
                glyph(sign).size(16.0).colour(colour).at(
                    painter,
                    centre + corner,
                    Align2::CENTER_CENTER,
                );
            }
        }
    }
}

/// "1:07", or the turns left.
pub fn reading(cx: &PanelContext) -> String {
    match cx.session.seconds().map(|seconds| seconds.ceil() as u32) {
        Some(seconds) => format!("{}:{:02}", seconds / 60, seconds % 60),
        None => say!(cx.words, "rapid-turns-left", count = cx.view.turn.time_left),
    }
}

/// Under 30 seconds it turns orange, and under 10 red and larger, with a beat each second.
fn show_timer(painter: &Painter, rect: Rect, cx: &PanelContext) {
    let view = &cx.view;
    let seconds = cx.session.seconds();
    let left = seconds.map_or(view.turn.time_left.into(), |seconds| seconds * 10.0)
        / f32::from(view.timer.full());
    let (colour, size, beat) = match seconds.unwrap_or(f32::from(view.turn.time_left) * 25.0) {
        _ if view.outcome().is_some() => (theme::quiet(), 68.0, 0.0),
        seconds @ ..10.0 => (
            theme::doom(),
            84.0,
            0.12 + 0.3 * (1.0 - theme::motion(1.0 - seconds.fract())),
        ),
        ..30.0 => (theme::danger(), 76.0, 0.12),
        _ => (theme::text(), 68.0, 0.0),
    };
    plate(
        painter,
        rect,
        theme::mix(theme::sea(), colour, beat),
        if beat > 0.0 { colour } else { theme::edge() },
    );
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
            _ = digits(&reading(cx)).size(40.0).fit(rect.width() - 20.0).at(
                painter,
                centre,
                Align2::CENTER_CENTER,
            )
        }
    }
    let bar = rect.shrink(10.0).with_min_y(rect.bottom() - 16.0);
    painter.rect_filled(bar, 3.0, theme::edge());
    painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * left), 3.0, colour);
}
