//! The classic game's risk overlay, with the infection deck as the layers that the table knows.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Align2, Rect, Sense, Ui, vec2};

use super::{Intent, PanelContext};
use crate::{
    classic::{Classic, View},
    i18n::say,
    outbreak::{City, CitySet},
    window::{
        play::{ActiveGame, odds},
        shell::Storage,
        theme,
        ui::widgets::{hotspot, plate, take_left, take_top, text},
    },
};

/// The most rows in the picture of the deck. Layers beyond them share the last.
const LAYER_ROWS: usize = 4;

/// Figures are given at a choice, and not while cards are being turned or the past or a plan is on show.
/// A puzzle has none, since its text names cards that the table cannot know.
pub fn update_odds(mut active: ResMut<ActiveGame>, storage: Res<Storage>) {
    let Some(session) = active.session_mut::<Classic>() else {
        return;
    };
    let wanted = storage.settings.risk
        && !session.is_running()
        && session.review.is_none()
        && session.state.hint.is_none()
        && session.computer_choosing().is_none()
        && session.puzzle().is_none()
        && !session.is_guided();
    let view = Some(session.shown()).filter(|view| wanted && view.turn.outcome().is_none());
    session.state.odds.update(view, View::risk);
}

/// The lines for a city's card.
pub fn of_city(cx: &PanelContext, city: City) -> Vec<String> {
    cx.session
        .state
        .odds
        .of(&cx.view)
        .map(|risk| odds::of_city(risk, city, "card", cx.words))
        .unwrap_or_default()
}

pub fn panel_rect(cx: &PanelContext) -> Option<Rect> {
    let rows = || cx.view.infection_deck_layers().len().min(LAYER_ROWS) as f32;
    cx.session
        .state
        .odds
        .of(&cx.view)
        .map(|_| odds::panel_rect(cx.shell, 18.0 + 19.0 * rows()))
}

pub fn show(ui: &Ui, cx: &PanelContext, hovered: Option<City>) {
    let (Some(risk), Some(panel)) = (cx.session.state.odds.of(&cx.view), panel_rect(cx)) else {
        return;
    };
    // Until Forecast's cards are put back, their order is not settled.
    if cx.view.turn.reordering {
        return;
    }
    let (mut rest, wanted) = odds::show(
        ui,
        panel,
        cx.shell,
        (risk, cx.session.state.odds.choice),
        "card",
        odds::bare_cities(&cx.view, hovered),
    );
    wanted
        .into_iter()
        .for_each(|choice| cx.ask(true, Intent::Odds(choice)));
    text(say!(cx.words, "risk-deck")).size(11.5).quiet().at(
        ui.painter(),
        take_top(&mut rest, 16.0, 2.0).left_center(),
        Align2::LEFT_CENTER,
    );
    show_layers(ui, rest, cx);
}

fn show_layers(ui: &Ui, mut rest: Rect, cx: &PanelContext) {
    let words = cx.words;
    let mut layers = cx.view.infection_deck_layers();
    layers.reverse();
    let deeper = layers.split_off(if layers.len() > LAYER_ROWS {
        LAYER_ROWS - 1
    } else {
        layers.len()
    });
    let rows = layers
        .iter()
        .map(std::slice::from_ref)
        .chain((!deeper.is_empty()).then_some(&deeper[..]));
    for (layers, number) in rows.zip(1..) {
        let row = take_top(&mut rest, 17.0, 2.0);
        let cities = layers
            .iter()
            .fold(CitySet::EMPTY, |all, &layer| all | layer);
        let whole: Vec<_> = layers.iter().map(|&layer| words.cities(layer)).collect();
        let response = hotspot(
            ui,
            row,
            &say!(words, "risk-layer", number = number),
            Sense::hover(),
        );
        if response
            .on_hover_text(say!(words, "risk-layer-hint", cities = whole.join("\n\n")))
            .hovered()
        {
            cities
                .iter()
                .for_each(|city| cx.marks(ui).ring(city, 3.5, theme::text()));
        }
        let painter = ui.painter();
        plate(painter, row, theme::inset(), theme::inset());
        let label = match cities.iter().next() {
            Some(city) if cities.len() == 1 => words.city(city),
            _ => say!(words, "risk-cards", count = cities.len()),
        };
        let label = text(label).size(11.5).fit(110.0).at(
            painter,
            row.right_center() - vec2(5.0, 0.0),
            Align2::RIGHT_CENTER,
        );
        // One sliver per card, in its city's colour.
        let pitch = ((label.left() - row.left() - 10.0) / cities.len() as f32).min(10.0);
        let mut slivers = row.shrink2(vec2(5.0, 3.0));
        for &layer in layers {
            for city in crate::outbreak::Colour::CLASSIC
                .into_iter()
                .flat_map(|colour| layer & cx.view.map().cities_of(colour))
            {
                let fill = theme::mix(
                    theme::disease_light(cx.view.map().colour(city)),
                    theme::inset(),
                    0.15,
                );
                painter.rect_filled(take_left(&mut slivers, pitch * 0.7, pitch * 0.3), 1.0, fill);
            }
        }
    }
}
