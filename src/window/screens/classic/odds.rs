//! The classic game's risk figures, with the infection deck as the layers that the table knows.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, epaint::RectShape, vec2};

use super::{Intent, PanelContext, Session};
use crate::{
    classic::{Classic, View},
    i18n::say,
    outbreak::{City, CitySet},
    storage::Settings,
    window::{
        map::Marks,
        play::{ActiveGame, odds},
        shell::Storage,
        theme,
        ui::widgets::{Speaks, hotspot, plate, take_left, text},
    },
};

/// A larger layer is counted, and named only on hover.
const MOST_NAMED: usize = 12;

/// A puzzle has none, since its text names cards that the table cannot know.
pub fn is_open(session: &Session, settings: &Settings) -> bool {
    settings.risk && session.puzzle().is_none() && !session.is_guided()
}

/// Figures are given at a choice, and not while cards are being turned or the past is on
/// show. Until Forecast's cards are put back, their order is not settled.
pub fn update_odds(mut active: ResMut<ActiveGame>, storage: Res<Storage>) {
    let Some(session) = active.session_mut::<Classic>() else {
        return;
    };
    let view = session.shown();
    let wanted = is_open(session, &storage.settings)
        && !session.is_running()
        && session.review.is_none()
        && session.computer_choosing().is_none()
        && view.turn.outcome().is_none()
        && !view.turn.reordering;
    session
        .state
        .odds
        .update(wanted.then_some(view), View::risk, &storage);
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

pub fn mark_the_map(marks: &Marks, cx: &PanelContext, hovered: Option<City>) {
    let figures = &cx.session.state.odds;
    // A hint's arrows need the room.
    if let Some(risk) = figures
        .of(&cx.view)
        .filter(|_| cx.session.state.hint.is_none())
    {
        let bare = odds::bare_cities(&cx.view, hovered);
        figures.choice.mark_the_map(marks, risk, bare, cx.words);
    }
}

pub fn show(ui: &mut Ui, panel: Rect, cx: &PanelContext) {
    let figures = &cx.session.state.odds;
    let layers = |ui: &mut Ui| {
        odds::heading(ui, say!(cx.words, "risk-deck"));
        for (layer, number) in cx.view.infection_deck_layers().into_iter().rev().zip(1..) {
            show_layer(ui, cx, layer, number);
        }
    };
    let figures = (figures.of(&cx.view), figures.choice);
    if let Some(choice) = odds::show(ui, panel, cx.shell, figures, "card", layers) {
        cx.ask(true, Intent::Odds(choice));
    }
}

/// Several cards are an untidy heap, so that nobody reads an order into them.
fn show_layer(ui: &mut Ui, cx: &PanelContext, cities: CitySet, number: usize) {
    let words = cx.words;
    let mut names: Vec<_> = cities.iter().map(|city| words.city(city)).collect();
    names.sort();
    let names = words.list(names);
    let label = match cities.len() {
        1 => names.clone(),
        count @ ..=MOST_NAMED => say!(words, "risk-few-cards", count = count, cities = &names),
        count => say!(words, "risk-cards", count = count),
    };
    let label = text(label).wrap(ui.available_width() - 62.0, 12);
    let least = if cities.len() == 1 { 18.0 } else { 38.0 };
    let height = label.lay_out(ui.painter()).size().y.max(least) + 8.0;
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), height));
    let response = hotspot(
        ui,
        row,
        &say!(words, "risk-layer", number = number),
        Sense::hover(),
    )
    .tip(say!(words, "risk-layer-hint", cities = names));
    for city in cities.iter().filter(|_| response.hovered()) {
        cx.marks(ui).ring(city, 3.5, theme::text());
    }
    let painter = ui.painter();
    plate(painter, row, theme::inset(), theme::inset());
    let heap = take_left(&mut row, 54.0, 2.0).center();
    let scatter = [
        (0.0, 0.0, 0.0),
        (-11.0, -3.0, -0.7),
        (10.0, 4.0, 0.9),
        (-4.0, 7.0, 1.9),
        (6.0, -7.0, 2.6),
    ];
    for (x, y, angle) in scatter.into_iter().take(cities.len()).rev() {
        let card = Rect::from_center_size(heap + vec2(x, y), vec2(14.0, 20.0));
        let rim = Stroke::new(1.0, theme::PIECE_WHITE);
        painter.add(
            RectShape::new(card, 2.0, theme::CRIMSON, rim, StrokeKind::Inside).with_angle(angle),
        );
    }
    label.at(painter, row.left_center(), Align2::LEFT_CENTER);
}
