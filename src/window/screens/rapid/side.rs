//! The column beside the aircraft: the timer, the crisis in force, and the cities in need.

use bevy_egui::egui::{Align2, Painter, Rect, ScrollArea, Sense, Ui, vec2};

use super::{PanelContext, pieces, rooms::offer_button};
use crate::{
    i18n::{Words, say},
    rapid::{City, Crates, Gesture, Move, View},
    window::{
        play::{coach, log},
        theme,
        ui::widgets::{
            Button, column, explain, glyph, hotspot, icon, panel, plate, take_bottom, take_top,
            text,
        },
    },
};

pub const CARD: f32 = 72.0;
/// Cards shrink to this so that all are in view, and only then scroll.
const LOWEST_CARD: f32 = 44.0;
const GAP: f32 = 4.0;

pub fn show(ui: &mut Ui, mut side: Rect, cx: &PanelContext) {
    let words = cx.words;
    let view = &cx.view;

    panel(ui, side, "side");
    let timer = take_top(&mut side, 132.0, 0.0).shrink(10.0);
    super::timer::paint_figures(ui.painter(), timer, cx);
    explain(ui, timer, &say!(words, "rapid-timer-hint"));
    if cx.session.drawer().is_some() {
        return log::show(ui, side, cx);
    }
    let mut rest = side.shrink2(vec2(10.0, 0.0));
    if cx.session.finished_game.is_some() {
        let row = take_bottom(&mut rest, 46.0, 0.0);
        coach::show_way_back(ui, row.translate(vec2(14.0, 0.0)), cx);
    }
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
    let height = ((rest.height() - GAP) / cities.len() as f32 - GAP)
        .clamp(LOWEST_CARD, CARD)
        .floor();
    ScrollArea::vertical()
        .auto_shrink(false)
        .show(&mut column(ui, "cities", rest), |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            for city in cities {
                let (_, card) = ui.allocate_space(vec2(ui.available_width(), height));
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
    // How far it is from the lowest card to the full one, from 0 to 1.
    let roomy = (card.height() - LOWEST_CARD) / (CARD - LOWEST_CARD);
    let (title, size) = (11.0 + 5.0 * roomy, (20.0 + 11.0 * roomy).round());
    let away = text(say!(words, "rapid-away", count = distance)).colour(if distance == 0 {
        theme::go()
    } else {
        theme::quiet()
    });
    let away = away.at(
        painter,
        card.right_top() + vec2(-10.0, title),
        Align2::RIGHT_CENTER,
    );
    text(words.place(view.kit.name(city)))
        .bold()
        .size(15.0 + 2.0 * roomy)
        .fit(away.left() - card.left() - 16.0)
        .at(painter, card.min + vec2(10.0, title), Align2::LEFT_CENTER);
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
    let pitch = ((card.width() - 14.0) / wanted.len() as f32).min(size + 8.0);
    for ((supply, urgent), index) in wanted.into_iter().zip(0_u8..) {
        let centre = card.min
            + vec2(
                10.0 + size / 2.0 + pitch * f32::from(index),
                31.0 + 18.0 * roomy,
            );
        let aboard = bay[supply] > 0;
        bay[supply] -= u8::from(aboard);
        pieces::crate_at(painter, supply, centre, size, aboard);
        for (shown, sign, colour, corner) in [
            (
                aboard,
                icon::CHECK_CIRCLE,
                theme::go(),
                vec2(0.42, 0.3) * size,
            ),
            (
                urgent,
                icon::WARNING_CIRCLE,
                theme::danger(),
                vec2(-0.42, -0.3) * size,
            ),
        ] {
            if shown {
                painter.circle_filled(centre + corner, 6.0 + 2.0 * roomy, theme::sea());
                glyph(sign)
                    .size((12.0 + 4.0 * roomy).round())
                    .colour(colour)
                    .at(painter, centre + corner, Align2::CENTER_CENTER);
            }
        }
    }
}
