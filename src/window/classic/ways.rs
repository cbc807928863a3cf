//! The card beside a city: what is known of it, each way there and what that costs.

use bevy_egui::egui::{Align2, CursorIcon, Painter, Rect, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::{Desk, Intent, draft::Draft, offers::Offers};
use crate::{
    classic::{Card, Route, Transport, world},
    outbreak::{City, Colour},
    window::{
        art, map, theme,
        widgets::{floating_plate, glyph, hotspot, icon, plate, take_top, text},
    },
    words::say,
};

const WIDTH: f32 = 290.0;
const PADDING: f32 = 10.0;
const ROW: f32 = 40.0;
const NOTE: f32 = 17.0;
/// The most ways shown. The one that spends no card is always among them.
const MOST_WAYS: usize = 4;

/// One line of the card.
struct Way<'a> {
    route: &'a Route,
    icon: &'static str,
    title: String,
    price: String,
    warning: bool,
    intent: Option<Intent>,
}

fn ways<'a>(desk: &Desk, offers: &'a Offers, city: City) -> Vec<Way<'a>> {
    let redeploys = |route: &Route| matches!(route.fare, Some((Transport::Redeploy(_), _)));
    let mut routes: Vec<&Route> = Vec::new();
    for route in offers.routes(city) {
        // Any card pays for the Operations Expert's flight, so it is listed once.
        let repeated = redeploys(route) && routes.iter().any(|other| redeploys(other));
        if route.fare.is_none() || (!repeated && routes.len() + 1 < MOST_WAYS) {
            routes.push(route);
        }
    }
    routes.into_iter().map(|route| way(desk, offers, city, route)).collect()
}

fn way<'a>(desk: &Desk, offers: &Offers, city: City, route: &'a Route) -> Way<'a> {
    let words = desk.words;
    let only = |by| route.trips.iter().all(|trip| trip.by == by);
    let (icon, id) = match route.fare {
        Some((Transport::Direct, _)) => (icon::AIRPLANE_TILT, "way-direct"),
        Some((Transport::Charter, _)) => (icon::AIRPLANE_TAKEOFF, "way-charter"),
        Some(_) => (icon::AIRPLANE_TAKEOFF, "way-redeploy"),
        None if only(Transport::Drive) => (icon::CAR, "way-drive"),
        None if only(Transport::Shuttle) => (icon::TRAIN, "way-shuttle"),
        None if only(Transport::Join) => (icon::USERS, "way-join"),
        None => (icon::PATH, "way-mixed"),
    };
    let stops = &route.trips[..route.actions() - 1];
    let title = match stops.len() {
        1..=3 if offers.can_afford(route) => {
            say!(
                words,
                "way-via",
                way = say!(words, id),
                cities = words.cities(stops.iter().map(|trip| trip.to))
            )
        }
        _ => say!(words, id),
    };
    let mut intent = Intent::Make(route.moves());
    let (price, warning) = match route.fare {
        None if offers.can_afford(route) => (say!(words, "price-free"), false),
        None => (say!(words, "price-too-far", left = offers.view.turn.actions_left), false),
        Some((Transport::Redeploy(_), _)) => {
            intent = Intent::Draft(Draft::Redeploy { to: Some(city), card: None });
            (say!(words, "price-any-card"), false)
        }
        Some((_, card)) => match desk.view.cure_lost_with(Card::City(card)) {
            Some(colour) => {
                (say!(words, "price-cure-lost", card = words.city(card), colour = words.colour(colour)), true)
            }
            None if offers.blind => (say!(words, "price-if-held", card = words.city(card)), false),
            None => (say!(words, "price-card", card = words.city(card)), false),
        },
    };
    Way { route, icon, title, price, warning, intent: offers.can_afford(route).then_some(intent) }
}

/// What lies open on the table about a city.
fn facts(desk: &Desk, city: City) -> Vec<String> {
    let (words, view) = (desk.words, &desk.view);
    let infected = Colour::ALL.into_iter().filter(|&colour| view.cubes[colour][city] > 0);
    let cubes = infected.map(|colour| {
        say!(words, "fact-count", count = view.cubes[colour][city], colour = words.colour(colour))
    });
    let cubes = Some(words.list(cubes))
        .filter(|cubes| !cubes.is_empty())
        .map(|cubes| say!(words, "fact-cubes", cubes = cubes));
    let infection = match view.infection_layers[city] {
        0 if view.infection_discard.contains(&city) => Some(say!(words, "fact-infection-discarded")),
        0 => Some(say!(words, "fact-infection-removed")),
        1 => None,
        _ => Some(say!(words, "fact-infection-returned")),
    };
    let card = match view.owner(Card::City(city)) {
        _ if view.player_discard.contains(&Card::City(city)) => Some(say!(words, "fact-card-discarded")),
        Some(seat) if !desk.session.hides_hands() => {
            Some(say!(words, "fact-card-held", player = desk.name(seat)))
        }
        _ => None,
    };
    [cubes, infection, card].into_iter().flatten().collect()
}

fn paint_route(painter: &Painter, desk: &Desk, offers: &Offers, route: &Route) {
    let colour = if offers.can_afford(route) { theme::GO } else { theme::QUIET };
    let mut from = offers.origin();
    for trip in &route.trips {
        let paint = if trip.by == Transport::Drive { map::road } else { map::flight };
        paint(painter, desk.lens, from, trip.to, colour);
        from = trip.to;
    }
}

/// The free place nearest to `city`: one that covers no city, or else as few as it can.
fn place(desk: &Desk, city: City, size: Vec2) -> Rect {
    let (lens, anchor) = (desk.lens, desk.lens.city(city));
    let room = lens.frame().shrink(6.0);
    let footprint =
        |city| Rect::from_center_size(lens.city(city) + vec2(4.0, 0.0), vec2(76.0, 58.0) * lens.unit());
    let cities: Vec<_> = world()
        .cities()
        .iter()
        .map(|other| (footprint(other), if other == city { 20.0 } else { 1.0 }))
        .collect();
    let cost = |rect: &Rect| {
        let covered: f32 =
            cities.iter().filter(|(city, _)| city.intersects(*rect)).map(|(_, weight)| weight).sum();
        covered * 900.0 + rect.distance_to_pos(anchor) + 0.05 * rect.center().distance(anchor)
    };
    let steps = |from: f32, to: f32| {
        let count = ((to - from) / 14.0).max(1.0) as u16;
        (0..=count).map(move |step| from + (to - from) * f32::from(step) / f32::from(count))
    };
    let corners = steps(room.left(), room.right() - size.x)
        .flat_map(|x| steps(room.top(), room.bottom() - size.y).map(move |y| pos2(x, y).round()));
    let candidates = corners.map(|corner| Rect::from_min_size(corner, size)).map(|rect| (cost(&rect), rect));
    candidates.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(room, |(_, rect)| rect)
}

/// Under the pointer: shows the price first.
pub fn preview(ui: &Ui, desk: &Desk, city: City) {
    let offers = desk.offers().filter(|_| desk.session.draft().is_none());
    let ways = offers.map(|offers| ways(desk, offers, city)).unwrap_or_default();
    let free = offers.and_then(|offers| offers.free_route(city));
    let affordable = ways.iter().filter(|way| way.intent.is_some()).count();
    let footer = match (free, affordable) {
        (_, 0) => None,
        (Some(_), 1) => Some(say!(desk.words, "ways-click")),
        (Some(_), _) => Some(say!(desk.words, "ways-click-or-choose")),
        (None, _) => Some(say!(desk.words, "ways-choose")),
    };
    let lit = ways.iter().position(|way| Some(way.route) == free).unwrap_or(0);
    if let Some((offers, way)) = offers.zip(ways.get(lit)) {
        paint_route(ui.painter(), desk, offers, way.route);
    }
    let (_, rows) = paint_card(ui.painter(), desk, city, ways.len(), footer);
    for (index, (way, row)) in ways.iter().zip(rows).enumerate() {
        paint_way(ui.painter(), desk, way, row, index == lit);
    }
}

/// After a click: waits for one of the ways to be chosen.
pub fn ask(ui: &Ui, desk: &Desk, offers: &Offers, city: City) {
    let ways = ways(desk, offers, city);
    let route_painter = ui.painter().clone();
    let card_layer = bevy_egui::egui::LayerId::new(bevy_egui::egui::Order::Middle, ui.id());
    let painter = ui.painter().clone().with_layer_id(card_layer);
    let (card, rows) = paint_card(&painter, desk, city, ways.len(), Some(say!(desk.words, "ways-pick")));
    ui.interact(card, ui.id().with("ways"), Sense::click());
    let mut lit = ways.first().map(|way| way.route);
    for (way, row) in ways.iter().zip(rows) {
        let response = hotspot(ui, row, &format!("{}. {}", way.title, way.price), Sense::click());
        paint_way(&painter, desk, way, row, response.hovered());
        lit = if response.hovered() { Some(way.route) } else { lit };
        if let Some(intent) = &way.intent {
            desk.ask(response.on_hover_cursor(CursorIcon::PointingHand).clicked(), intent.clone());
        }
    }
    lit.into_iter().for_each(|route| paint_route(&route_painter, desk, offers, route));
}

/// Paints all but the ways. Returns the card, and a row for each way.
fn paint_card(
    painter: &Painter,
    desk: &Desk,
    city: City,
    ways: usize,
    footer: Option<String>,
) -> (Rect, Vec<Rect>) {
    let facts = facts(desk, city);
    let notes = (facts.len() + usize::from(footer.is_some())) as f32;
    let card =
        place(desk, city, vec2(WIDTH, 2.0 * PADDING + 24.0 + notes * NOTE + ways as f32 * (ROW + 4.0)));
    let (anchor, edge) = (desk.lens.city(city), card.clamp(desk.lens.city(city)));
    let start = anchor + (edge - anchor).normalized() * 17.0 * desk.lens.unit();
    painter.extend(Shape::dotted_line(&[start, edge], theme::QUIET, 6.0, 0.9));
    map::ring(painter, desk.lens, city, Stroke::new(2.5, theme::TEXT), false);
    floating_plate(painter, card, theme::LINK);

    let mut rest = card.shrink(PADDING);
    let title = take_top(&mut rest, 22.0, 2.0);
    painter.add(art::marker(world().colour(city), title.left_center() + vec2(8.0, 0.0), 7.5));
    let name = text(desk.words.city(city)).bold().size(16.0).at(
        painter,
        title.left_center() + vec2(22.0, 0.0),
        Align2::LEFT_CENTER,
    );
    let country = text(desk.words.country(city)).size(12.0).quiet().fit(title.right() - name.right() - 10.0);
    country.at(painter, title.right_center(), Align2::RIGHT_CENTER);
    for fact in facts {
        text(fact).size(12.0).quiet().fit(rest.width()).at(
            painter,
            take_top(&mut rest, NOTE, 0.0).left_center(),
            Align2::LEFT_CENTER,
        );
    }
    let rows = (0..ways)
        .map(|_| take_top(&mut rest, ROW + 4.0, 0.0))
        .map(|row| row.with_min_y(row.top() + 4.0))
        .collect();
    if let Some(footer) = footer {
        text(footer).size(12.0).colour(theme::GO).fit(rest.width()).at(
            painter,
            rest.left_bottom() + vec2(0.0, 2.0),
            Align2::LEFT_BOTTOM,
        );
    }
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
    glyph(way.icon).size(17.0).colour(accent).at(
        painter,
        row.left_center() + vec2(16.0, 0.0),
        Align2::CENTER_CENTER,
    );
    let actions = say!(desk.words, "actions", count = way.route.actions());
    let cost = text(actions).bold().size(12.0).colour(accent).at(
        painter,
        row.right_center() + vec2(-8.0, 8.5),
        Align2::RIGHT_CENTER,
    );
    let left = row.left_center() + vec2(32.0, 0.0);
    text(&way.title).bold().colour(ink).fit(row.width() - 38.0).at(
        painter,
        left - vec2(0.0, 8.0),
        Align2::LEFT_CENTER,
    );
    let price = text(&way.price).size(12.0).colour(if way.warning { theme::DANGER } else { theme::QUIET });
    price.fit(cost.left() - left.x - 6.0).at(painter, left + vec2(0.0, 8.5), Align2::LEFT_CENTER);
}
