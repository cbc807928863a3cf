//! The risk overlay: chances on the map, and the infection deck as the layers that the table knows.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Align2, Rect, Sense, Ui, vec2};

use super::{Desk, Intent, Session};
use crate::{
    classic::{Outlook, Risk, View, world},
    outbreak::{City, CitySet},
    window::{
        store::Store,
        theme,
        widgets::{Button, floating_plate, hotspot, plate, take_left, take_top, text},
    },
    words::say,
};

/// The most rows in the picture of the deck. Layers beyond them share the last.
const LAYER_ROWS: usize = 4;

/// Which figures the map shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choice {
    if_epidemic: bool,
    drawn: bool,
}

#[derive(Default)]
pub struct Odds {
    pub choice: Choice,
    reckoned: Option<Box<(View, Risk)>>,
}

/// Figures are given at a choice, and not while cards are being turned or the past is on show.
fn is_wanted(session: &Session, store: &Store) -> bool {
    store.settings.risk
        && !session.is_running()
        && session.review.is_none()
        && session.shown().turn.outcome().is_none()
}

pub fn reckon(mut session: ResMut<Session>, store: Res<Store>) {
    let view = session.shown();
    if is_wanted(&session, &store) && session.odds.reckoned.as_ref().is_none_or(|known| known.0 != view) {
        session.odds.reckoned = Some(Box::new((view, Risk::new(&view))));
    }
}

fn risk<'a>(desk: &Desk<'a>) -> Option<&'a Risk> {
    let (view, risk) = desk.session.odds.reckoned.as_deref()?;
    (is_wanted(desk.session, desk.store) && *view == desk.view).then_some(risk)
}

/// The lines for a city's card.
pub fn of_city(desk: &Desk, city: City) -> Vec<String> {
    let (Some(risk), words) = (risk(desk), desk.words) else { return Vec::new() };
    let line = |id, outlook: &Outlook| {
        say!(
            words,
            id,
            drawn = words.percent(outlook.drawn[city]),
            outbreak = words.percent(outlook.outbreak[city])
        )
    };
    [line("risk-city", &risk.calm)]
        .into_iter()
        .chain((risk.epidemic > 0.0).then(|| line("risk-city-stormy", &risk.stormy)))
        .collect()
}

/// In the empty ocean at the map's lower left.
pub fn panel_rect(desk: &Desk) -> Option<Rect> {
    risk(desk)?;
    let size = vec2(232.0, 124.0 + 19.0 * desk.view.infection_deck_layers().len().min(LAYER_ROWS) as f32);
    Some(Rect::from_min_size(desk.lens.frame().left_bottom() + vec2(8.0, -8.0 - size.y), size))
}

/// The `hovered` city has its figures on its card instead.
pub fn show(ui: &Ui, desk: &Desk, hovered: Option<City>) {
    let (Some(risk), Some(panel), words) = (risk(desk), panel_rect(desk), desk.words) else { return };
    let choice = Choice {
        if_epidemic: desk.session.odds.choice.if_epidemic && risk.epidemic > 0.0,
        ..desk.session.odds.choice
    };
    let outlook = if choice.if_epidemic { &risk.stormy } else { &risk.calm };
    let mut chances = if choice.drawn { outlook.drawn } else { outlook.outbreak };
    hovered.into_iter().for_each(|city| chances[city] = 0.0);
    desk.marks(ui).chances(&chances, !choice.drawn, words);

    let painter = ui.painter();
    ui.interact(panel, ui.id().with("odds"), Sense::click());
    floating_plate(painter, panel, theme::EDGE);
    let mut rest = panel.shrink2(vec2(8.0, 5.0));
    let figure = |row: Rect, label: String, figure: String, alarming: bool| {
        let figure = text(figure)
            .bold()
            .size(14.0)
            .colour(if alarming { theme::DANGER } else { theme::TEXT })
            .at(painter, row.right_center(), Align2::RIGHT_CENTER);
        text(label).size(12.5).fit(figure.left() - row.left() - 4.0).at(
            painter,
            row.left_center(),
            Align2::LEFT_CENTER,
        );
    };
    figure(
        take_top(&mut rest, 19.0, 1.0),
        say!(words, "risk-epidemic"),
        words.percent(risk.epidemic),
        risk.epidemic >= 0.25,
    );
    let impossible = (risk.epidemic == 0.0).then(|| say!(words, "risk-no-epidemic"));
    let pair = |mut row: Rect, buttons: [(Button, Choice); 2]| {
        for (button, wanted) in buttons {
            desk.ask(
                button.selected(wanted == choice).at(ui, take_left(&mut row, 106.0, 4.0)),
                Intent::Odds(wanted),
            );
        }
    };
    pair(
        take_top(&mut rest, 22.0, 3.0),
        [
            (Button::new(say!(words, "risk-calm")), Choice { if_epidemic: false, ..choice }),
            (
                Button::new(say!(words, "risk-stormy")).blocked(impossible),
                Choice { if_epidemic: true, ..choice },
            ),
        ],
    );
    pair(
        take_top(&mut rest, 22.0, 3.0),
        [
            (
                Button::new(say!(words, "risk-outbreak")).hint(say!(words, "risk-outbreak-hint")),
                Choice { drawn: false, ..choice },
            ),
            (
                Button::new(say!(words, "risk-drawn")).hint(say!(words, "risk-drawn-hint")),
                Choice { drawn: true, ..choice },
            ),
        ],
    );
    let any = say!(words, "risk-any", expected = format!("{:.2}", outlook.expected_outbreaks));
    figure(
        take_top(&mut rest, 19.0, 3.0),
        any,
        words.percent(outlook.any_outbreak),
        outlook.any_outbreak >= 0.1,
    );
    text(say!(words, "risk-deck")).size(11.5).quiet().at(
        painter,
        take_top(&mut rest, 16.0, 2.0).left_center(),
        Align2::LEFT_CENTER,
    );
    show_layers(ui, rest, desk);
}

fn show_layers(ui: &Ui, mut rest: Rect, desk: &Desk) {
    let (words, mut layers) = (desk.words, desk.view.infection_deck_layers());
    layers.reverse();
    let deeper = layers.split_off(if layers.len() > LAYER_ROWS { LAYER_ROWS - 1 } else { layers.len() });
    let rows = layers.iter().map(std::slice::from_ref).chain((!deeper.is_empty()).then_some(&deeper[..]));
    for (layers, number) in rows.zip(1..) {
        let (row, cities) =
            (take_top(&mut rest, 17.0, 2.0), layers.iter().fold(CitySet::EMPTY, |all, &layer| all | layer));
        let whole: Vec<_> = layers.iter().map(|&layer| words.cities(layer)).collect();
        let response = hotspot(ui, row, &say!(words, "risk-layer", number = number), Sense::hover());
        if response.on_hover_text(say!(words, "risk-layer-hint", cities = whole.join("\n\n"))).hovered() {
            cities.iter().for_each(|city| desk.marks(ui).ring(city, 3.5, theme::TEXT));
        }
        let painter = ui.painter();
        plate(painter, row, theme::INSET, theme::INSET);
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
            for city in
                crate::outbreak::Colour::ALL.into_iter().flat_map(|colour| layer & world().cities_of(colour))
            {
                let fill = theme::mix(theme::disease_light(world().colour(city)), theme::INSET, 0.15);
                painter.rect_filled(take_left(&mut slivers, pitch * 0.7, pitch * 0.3), 1.0, fill);
            }
        }
    }
}
