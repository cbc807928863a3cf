//! The card beside a city: what is known of it, and each way there with its price.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, LayerId, Order, Painter, Rect, Sense, Shape, Ui, Vec2, pos2, vec2,
};

use super::{
    Desk,
    offers::Offers,
    ways::{Way, ways},
};
use crate::{
    classic::{Card, world},
    outbreak::City,
    teach::Story,
    window::{
        art, theme,
        widgets::{floating_plate, glyph, hotspot, plate, take_top, text},
    },
    words::say,
};

const PADDING: f32 = 8.0;
const TITLE: f32 = 21.0;
const ROW: f32 = 29.0;
const NOTE: f32 = 16.0;

/// Under the pointer: shows the price first.
pub fn preview(ui: &Ui, desk: &Desk, city: City) {
    let offers = desk.offers().filter(|_| desk.session.draft().is_none());
    let ways = offers.map(|offers| ways(desk, offers, city)).unwrap_or_default();
    let free = offers.and_then(|offers| offers.free_route(city));
    let footer = match (free, ways.iter().filter(|way| way.intent.is_some()).count()) {
        (_, 0) | (Some(_), 1) => None,
        (Some(_), _) => Some(say!(desk.words, "ways-click-or-choose")),
        (None, _) => Some(say!(desk.words, "ways-choose")),
    };
    if let Some(story) = Story::of_full_city(&desk.view, city) {
        desk.marks(ui).ghost(&story.chain);
    }
    let lit = ways.iter().position(|way| Some(way.route) == free).unwrap_or(0);
    if let Some((offers, way)) = offers.zip(ways.get(lit)) {
        way.trace(&desk.marks(ui), offers);
    }
    let (_, rows) = paint_card(ui, desk, city, &ways, footer);
    for (index, (way, row)) in ways.iter().zip(rows).enumerate() {
        paint_way(&above_the_marks(ui), desk, way, row, index == lit);
    }
}

/// After a click: waits for one of the ways to be chosen.
pub fn ask(ui: &Ui, desk: &Desk, offers: &Offers, city: City) {
    let ways = ways(desk, offers, city);
    let (card, rows) = paint_card(ui, desk, city, &ways, Some(say!(desk.words, "ways-pick")));
    ui.interact(card, ui.id().with("ways"), Sense::click());
    let mut traced = ways.first();
    for (way, row) in ways.iter().zip(rows) {
        let response = hotspot(ui, row, &way.label, Sense::click());
        paint_way(&above_the_marks(ui), desk, way, row, response.hovered());
        traced = if response.hovered() { Some(way) } else { traced };
        if let Some(intent) = &way.intent {
            desk.ask(response.on_hover_cursor(CursorIcon::PointingHand).clicked(), intent.clone());
        }
    }
    traced.into_iter().for_each(|way| way.trace(&desk.marks(ui), offers));
}

fn above_the_marks(ui: &Ui) -> Painter {
    ui.painter().clone().with_layer_id(LayerId::new(Order::Middle, ui.id()))
}

/// What lies in the piles, and so cannot be seen on the map or in a hand.
fn facts(desk: &Desk, city: City) -> Vec<(String, Color32)> {
    let (words, view) = (desk.words, &desk.view);
    let infection = match view.infection_layers[city] {
        0 if view.infection_discard.contains(&city) => Some(say!(words, "fact-infection-discarded")),
        0 => Some(say!(words, "fact-infection-removed")),
        1 => None,
        _ => Some(say!(words, "fact-infection-returned")),
    };
    let card = view.player_discard.contains(&Card::City(city)).then(|| say!(words, "fact-card-discarded"));
    let chain = Story::of_full_city(view, city).map(|story| (story.forecast(words), theme::DANGER));
    let quiet = super::odds::of_city(desk, city)
        .into_iter()
        .chain(infection)
        .chain(card)
        .map(|fact| (fact, theme::QUIET));
    chain.into_iter().chain(quiet).collect()
}

/// The free place nearest to `city`: one that covers no city, or else as few as it can.
fn place(desk: &Desk, city: City, size: Vec2) -> Rect {
    let (lens, anchor) = (desk.lens, desk.lens.city(city));
    let room = lens.frame().shrink(4.0);
    let footprint =
        |other| Rect::from_center_size(lens.city(other) + vec2(4.0, 3.0), vec2(76.0, 54.0) * lens.unit());
    let weighed = |other| (footprint(other), if other == city { 20.0 } else { 1.0 });
    let cities: Vec<_> = world()
        .cities()
        .iter()
        .map(weighed)
        .chain(super::odds::panel_rect(desk).map(|panel| (panel, 1.0)))
        .collect();
    let cost = |rect: &Rect| {
        let covered: f32 =
            cities.iter().filter(|(city, _)| city.intersects(*rect)).map(|(_, weight)| weight).sum();
        covered * 420.0 + rect.distance_to_pos(anchor) + 0.05 * rect.center().distance(anchor)
    };
    let steps = |from: f32, to: f32| {
        let count = ((to - from) / 10.0).max(1.0) as u16;
        (0..=count).map(move |step| from + (to - from) * f32::from(step) / f32::from(count))
    };
    let corners = steps(room.left(), room.right() - size.x)
        .flat_map(|x| steps(room.top(), room.bottom() - size.y).map(move |y| pos2(x, y).round()));
    let candidates = corners.map(|corner| Rect::from_min_size(corner, size)).map(|rect| (cost(&rect), rect));
    candidates.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(room, |(_, rect)| rect)
}

/// Paints all but the ways. Returns the card, and a row for each way.
fn paint_card(ui: &Ui, desk: &Desk, city: City, ways: &[Way], footer: Option<String>) -> (Rect, Vec<Rect>) {
    let (painter, facts) = (&above_the_marks(ui), facts(desk, city));
    let height = |way: &Way| ROW + way.warning.as_ref().map_or(0.0, |_| NOTE);
    let width = |way: &Way| text(&way.label).lay_out(painter).size().x + 116.0;
    let notes = (facts.len() + usize::from(footer.is_some())) as f32;
    let narrowest = if notes > 0.0 { 262.0 } else { 190.0 };
    let size = vec2(
        ways.iter().map(width).fold(narrowest, f32::max).min(330.0),
        2.0 * PADDING + TITLE + notes * NOTE + ways.iter().map(height).sum::<f32>(),
    );
    let (card, anchor) = (place(desk, city, size), desk.lens.city(city));
    let edge = card.clamp(anchor);
    let start = anchor + (edge - anchor).normalized() * 17.0 * desk.lens.unit();
    ui.painter().extend(Shape::dotted_line(&[start, edge], theme::QUIET, 6.0, 0.8));
    desk.marks(ui).ring(city, 2.5, theme::TEXT);
    floating_plate(painter, card, theme::LINK);

    let mut rest = card.shrink(PADDING);
    let title = take_top(&mut rest, TITLE, 0.0).shrink2(vec2(2.0, 0.0));
    painter.add(art::marker(world().colour(city), title.left_center() + vec2(7.0, 0.0), 7.0));
    let name = text(desk.words.city(city)).bold().size(15.0);
    let name = name.at(painter, title.left_center() + vec2(20.0, 0.0), Align2::LEFT_CENTER);
    let country = text(desk.words.country(city)).size(12.0).quiet().fit(title.right() - name.right() - 10.0);
    country.at(painter, title.right_center(), Align2::RIGHT_CENTER);
    let note = |rest: &mut Rect, note: String, colour| {
        let line = take_top(rest, NOTE, 0.0);
        text(note).size(12.0).colour(colour).fit(line.width()).at(
            painter,
            line.left_bottom() + vec2(2.0, 1.0),
            Align2::LEFT_BOTTOM,
        );
    };
    facts.into_iter().for_each(|(fact, colour)| note(&mut rest, fact, colour));
    let rows = ways
        .iter()
        .map(|way| take_top(&mut rest, height(way), 0.0))
        .map(|row| row.with_min_y(row.top() + 3.0))
        .collect();
    footer.into_iter().for_each(|footer| note(&mut rest, footer, theme::GO));
    (card, rows)
}

fn paint_way(painter: &Painter, desk: &Desk, way: &Way, row: Rect, lit: bool) {
    let possible = way.intent.is_some();
    let (fill, edge) = match (possible, lit) {
        (true, true) => (theme::mix(theme::PANEL, theme::GO, 0.18), theme::GO),
        (true, false) => (theme::RAISED, theme::EDGE),
        (false, _) => (theme::PANEL, theme::RAISED),
    };
    let (accent, ink) = if possible { (theme::GO, theme::TEXT) } else { (theme::QUIET, theme::QUIET) };
    plate(painter, row, fill, edge);
    let line = row.with_max_y(row.top() + ROW - 3.0);
    glyph(way.icon).size(15.0).colour(accent).at(
        painter,
        line.left_center() + vec2(14.0, 0.0),
        Align2::CENTER_CENTER,
    );
    let actions =
        text(say!(desk.words, "actions", count = way.route.actions())).bold().size(12.0).colour(accent);
    let cost = actions.at(painter, line.right_center() - vec2(7.0, 0.0), Align2::RIGHT_CENTER);
    let left = line.left_center() + vec2(27.0, 0.0);
    text(&way.label).colour(ink).fit(cost.left() - left.x - 5.0).at(painter, left, Align2::LEFT_CENTER);
    if let Some(warning) = &way.warning {
        let warning = text(warning).size(12.0).colour(theme::DANGER).fit(row.width() - 32.0);
        warning.at(painter, left + vec2(0.0, NOTE), Align2::LEFT_CENTER);
    }
}
