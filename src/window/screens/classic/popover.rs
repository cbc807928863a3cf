//! The card beside a city: what is known of it, and each way there with its price.

use bevy_egui::egui::{Align2, Color32, CursorIcon, Id, Painter, Pos2, Rect, Sense, Ui, vec2};

use super::{
    PanelContext,
    offers::Offers,
    ways::{Way, ways},
};
use crate::{
    classic::Card,
    i18n::say,
    outbreak::{City, CitySet, Colour},
    teach::Story,
    window::{
        map::{CityCard, Placing},
        theme,
        ui::widgets::{Aim, aimed, cover, glyph, plate, take_top, text},
    },
};

const ROW: f32 = 29.0;
const NOTE: f32 = 18.0;

/// Under the pointer: shows the price first.
pub fn preview(ui: &Ui, cx: &PanelContext, city: City) {
    let offers = cx.offers().filter(|_| cx.session.draft().is_none());
    let ways = offers
        .map(|offers| ways(cx, offers, city))
        .unwrap_or_default();
    let free = offers.and_then(|offers| offers.free_route(city));
    let footer = match (free, ways.iter().filter(|way| way.intent.is_some()).count()) {
        (_, 0) | (Some(_), 1) => None,
        (Some(_), _) => Some(say!(cx.words, "ways-click-or-choose")),
        (None, _) => Some(say!(cx.words, "ways-choose")),
    };
    if let Some(story) = Story::of_full_city(&cx.view, city) {
        cx.marks(ui).ghost(&story.chain);
    }
    let lit = ways
        .iter()
        .position(|way| Some(way.route) == free)
        .unwrap_or(0);
    if let Some((offers, way)) = offers.zip(ways.get(lit)) {
        way.trace(&cx.marks(ui), offers);
    }
    let (_, rows) = paint_card(ui, cx, (city, None), &ways, footer);
    for (index, (way, row)) in ways.iter().zip(rows).enumerate() {
        paint_way(&cx.marks(ui).above(), cx, way, row, index == lit);
    }
}

/// After a click: waits for one of the ways to be chosen.
pub fn ask(ui: &Ui, cx: &PanelContext, offers: &Offers, city: City) {
    let ways = ways(cx, offers, city);
    let (card, rows) = paint_card(
        ui,
        cx,
        (city, Some(asked_at(ui, cx, city))),
        &ways,
        Some(say!(cx.words, "ways-pick")),
    );
    cover(ui, card, "ways");
    let mut traced = ways.first();
    for (way, row) in ways.iter().zip(rows) {
        let response = aimed(
            ui,
            row,
            &way.label,
            Sense::click(),
            if way.intent.is_some() {
                Aim::Primary
            } else {
                Aim::Control
            },
        );
        paint_way(&cx.marks(ui).above(), cx, way, row, response.hovered());
        traced = if response.hovered() {
            Some(way)
        } else {
            traced
        };
        if let Some(intent) = &way.intent {
            cx.ask(
                response.on_hover_cursor(CursorIcon::PointingHand).clicked(),
                intent.clone(),
            );
        }
    }
    traced
        .into_iter()
        .for_each(|way| way.trace(&cx.marks(ui), offers));
}

/// Where the pointer was when the question of how to reach `city` came up.
fn asked_at(ui: &Ui, cx: &PanelContext, city: City) -> Pos2 {
    let pass = ui.ctx().cumulative_pass_nr();
    let pointer = ui
        .ctx()
        .pointer_latest_pos()
        .unwrap_or(cx.shell.camera.city(city));
    ui.data_mut(|data| {
        let id = Id::new("asked at");
        let known = data.get_temp::<(City, u64, Pos2)>(id);
        let known = known.filter(|&(asked, then, _)| asked == city && then + 1 >= pass);
        let at = known.map_or(pointer, |(.., at)| at);
        data.insert_temp(id, (city, pass, at));
        at
    })
}

/// What lies in the piles, and so cannot be seen on the map or in a hand.
fn facts(cx: &PanelContext, city: City) -> Vec<(String, Color32)> {
    let words = cx.words;
    let view = &cx.view;
    let in_layers = |wanted: &dyn Fn(u8) -> bool| {
        view.map()
            .cities()
            .iter()
            .filter(|&other| wanted(view.infection_layers[other]))
            .count()
    };
    let infection = match view.infection_layers[city] {
        0 if view.infection_discard.contains(&city) => {
            Some(say!(words, "fact-infection-discarded"))
        }
        _ if view.suspects.all().contains(city) => None,
        0 => view
            .infection_removed()
            .contains(city)
            .then(|| say!(words, "fact-infection-removed")),
        layer if usize::from(layer) <= view.seen_at_the_bottom().len() + 1 => None,
        layer if in_layers(&|other| other == layer) == 1 => Some(say!(
            words,
            "fact-infection-place",
            place = in_layers(&|other| other >= layer)
        )),
        _ => Some(say!(words, "fact-infection-returned")),
    };
    let card = view
        .player_discard
        .contains(&Card::City(city))
        .then(|| say!(words, "fact-card-discarded"));
    let chain =
        Story::of_full_city(view, city).map(|story| (story.forecast(words), theme::danger()));
    let quiet = super::odds::of_city(cx, city)
        .into_iter()
        .chain(infection)
        .chain(card)
        .map(|fact| (fact, theme::quiet()));
    let field = cx
        .shell
        .scene
        .field_facts(city, words)
        .into_iter()
        .map(|fact| (fact, theme::event()));
    chain.into_iter().chain(field).chain(quiet).collect()
}

/// Paints all but the ways. Returns the card, and a row for each way.
fn paint_card(
    ui: &Ui,
    cx: &PanelContext,
    (city, pointer): (City, Option<Pos2>),
    ways: &[Way],
    footer: Option<String>,
) -> (Rect, Vec<Rect>) {
    let height = |way: &Way| ROW + way.warning.as_ref().map_or(0.0, |_| NOTE);
    let width = |way: &Way| text(&way.label).lay_out(ui.painter()).size().x + 128.0;
    let chain = Story::of_full_city(&cx.view, city)
        .map(|story| story.cities())
        .unwrap_or_default();
    let stops: CitySet = ways
        .iter()
        .flat_map(|way| &way.route.trips)
        .map(|trip| trip.to)
        .chain([cx.view.active().city])
        .collect();
    let cities = cx.view.map().cities().iter();
    let cubes = |city| Colour::CLASSIC.map(|colour| cx.view.cubes[colour][city]);
    let pressing: CitySet = cities
        .filter(|&city| cubes(city).iter().sum::<u8>() > 1)
        .collect();
    let card = CityCard {
        city,
        aside: cx.words.country(city),
        facts: facts(cx, city),
        rows: vec2(
            ways.iter().map(width).fold(0.0, f32::max),
            ways.iter().map(height).sum(),
        ),
        footer,
        placing: pointer.map_or(Placing::ClearOf(chain | stops | pressing), Placing::Beside),
    };
    let (card, mut rows) = card.paint(&cx.marks(ui), cx.words);
    (
        card,
        ways.iter()
            .map(|way| take_top(&mut rows, height(way), 0.0))
            .map(|row| row.with_min_y(row.top() + 3.0))
            .collect(),
    )
}

fn paint_way(painter: &Painter, cx: &PanelContext, way: &Way, row: Rect, lit: bool) {
    let possible = way.intent.is_some();
    let (fill, edge) = match (possible, lit) {
        (true, true) => (theme::mix(theme::panel(), theme::go(), 0.18), theme::go()),
        (true, false) => (theme::raised(), theme::edge()),
        (false, _) => (theme::panel(), theme::raised()),
    };
    let (accent, ink) = if possible {
        (theme::go(), theme::text())
    } else {
        (theme::quiet(), theme::quiet())
    };
    plate(painter, row, fill, edge);
    let line = row.with_max_y(row.top() + ROW - 3.0);
    glyph(way.icon).size(15.0).colour(accent).at(
        painter,
        line.left_center() + vec2(14.0, 0.0),
        Align2::CENTER_CENTER,
    );
    let actions = text(say!(cx.words, "actions", count = way.route.actions()))
        .bold()
        .colour(accent);
    let cost = actions.at(
        painter,
        line.right_center() - vec2(7.0, 0.0),
        Align2::RIGHT_CENTER,
    );
    let left = line.left_center() + vec2(27.0, 0.0);
    text(&way.label)
        .colour(ink)
        .fit(cost.left() - left.x - 5.0)
        .at(painter, left, Align2::LEFT_CENTER);
    if let Some(warning) = &way.warning {
        let warning = text(warning)
            .colour(theme::danger())
            .fit(row.width() - 32.0);
        warning.at(painter, left + vec2(0.0, NOTE), Align2::LEFT_CENTER);
    }
}
