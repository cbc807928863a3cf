//! The faces and backs of cards, large and small.

use bevy_egui::egui::{
    Align2, Color32, CornerRadius, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2,
};

use super::places::CARD_SHAPE;
use crate::{
    classic::Card,
    i18n::{Words, say},
    outbreak::{City, Colour, Map},
    window::{
        theme::{self, PIECE_INK, PIECE_WHITE, mix},
        ui::{
            Illustration, art,
            widgets::{drop_shadow, event_icon, glyph, icon, take_bottom, take_top, text},
        },
    },
};

pub const RADIUS: f32 = 7.0;
/// A narrower card has no room for its name.
const LEAST_NAMED: f32 = 58.0;
/// How much of the board a city's card shows, in board units.
const REGION: Vec2 = vec2(330.0, 300.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Player(Card),
    Infection(City),
    PlayerBack,
    InfectionBack,
}

/// The colour by which a card is known.
pub fn tint(words: Words, card: Card) -> Color32 {
    match card {
        Card::City(city) => theme::disease_light(words.map().colour(city)),
        Card::Event(_) => theme::event(),
        Card::Epidemic => theme::danger(),
    }
}

/// The fill of the band that bears a card's name, and the ink on it.
fn band(map: &Map, card: Card) -> (Color32, Color32) {
    match card.colour(map) {
        Some(Colour::Black) => (theme::disease(Colour::Black), PIECE_WHITE),
        Some(colour) => (theme::disease(colour), PIECE_INK),
        None if card == Card::Epidemic => (theme::hex(0xb3121f), Color32::WHITE),
        None => (theme::hex(0x5f3dc4), Color32::WHITE),
    }
}

/// The width at which the pictures of a card so wide are drawn. A card in flight passes through a few.
fn usual_width(rect: Rect) -> f32 {
    [44.0, 70.0, 100.0]
        .into_iter()
        .find(|&width| rect.width() <= width)
        .unwrap_or(140.0)
}

fn corners(rect: Rect) -> f32 {
    (rect.width() / 9.0).min(RADIUS)
}

pub fn paint(painter: &Painter, words: Words, rect: Rect, face: Face) {
    drop_shadow(painter, rect, corners(rect));
    paint_bare(painter, words, rect, face);
}

/// With no shadow, for the top of a stack.
pub fn paint_bare(painter: &Painter, words: Words, rect: Rect, face: Face) {
    let corners = corners(rect);
    let back = |name| {
        let usual = vec2(1.0, CARD_SHAPE) * usual_width(rect);
        let shape = bevy_egui::egui::epaint::RectShape::filled(rect, corners, Color32::WHITE);
        Illustration::named(name).paint_shape(painter, shape, usual)
    };
    let (card, footnote) = match face {
        Face::PlayerBack => return back("table/player-back"),
        Face::InfectionBack => return back("table/infection-back"),
        Face::Infection(city) => (Card::City(city), say!(words, "card-infection")),
        Face::Player(card @ Card::City(city)) => (card, words.country(city)),
        Face::Player(card @ Card::Event(_)) => (card, say!(words, "card-event")),
        Face::Player(Card::Epidemic) => (Card::Epidemic, String::new()),
    };
    let (stock, print) = match face {
        Face::Infection(_) => (theme::CRIMSON, PIECE_WHITE),
        Face::Player(Card::Epidemic) => (theme::hex(0x14080a), PIECE_WHITE),
        _ => (theme::paper(), PIECE_INK),
    };
    let rim = Stroke::new(1.0, mix(stock, print, 0.35));
    painter.rect(rect, corners, stock, rim, StrokeKind::Inside);
    let mut rest = rect.shrink((rect.width() / 22.0).round());
    let (fill, ink) = band(words.map(), card);
    let named = rect.width() >= LEAST_NAMED;
    let head = take_top(
        &mut rest,
        if named {
            (rect.height() * 0.26).max(33.0)
        } else {
            rect.height() * 0.22
        },
        0.0,
    );
    let top = CornerRadius {
        nw: 4,
        ne: 4,
        sw: 0,
        se: 0,
    };
    painter.rect_filled(head, top, fill);
    if named {
        let size = if rect.width() > 110.0 { 17.0 } else { 14.0 };
        let set = |name: &str, rows| {
            let name = text(name).bold().size(size).colour(ink);
            name.centred().wrap(head.width() - 4.0, rows)
        };
        let name = words.card(card);
        let abbreviated = name.chars().take(6).chain(['.']).collect::<String>();
        // A single word stays on one row if it can.
        let rows = if name.contains(' ') { 2 } else { 1 };
        set(&name, rows)
            .or(painter, set(&name, 2))
            .or(painter, set(&abbreviated, 2))
            .at(painter, head.center(), Align2::CENTER_CENTER);
    }
    if rect.height() >= 120.0 && !footnote.is_empty() {
        let foot = take_bottom(&mut rest, 16.0, 2.0);
        let note = text(footnote).colour(print).fit(foot.width());
        note.or(painter, text(""))
            .at(painter, foot.center(), Align2::CENTER_CENTER);
    }
    let usual = usual_width(rect);
    let picture = match card {
        Card::City(city) => return paint_locator(painter, words.map(), (rest, usual), city, face),
        Card::Event(event) => Illustration::of_event(event),
        Card::Epidemic => Some(Illustration::named("events/epidemic")),
    };
    match (picture, card.event()) {
        (Some(picture), _) => picture.paint_cropped(painter, rest, vec2(1.2, 0.9) * usual, 0.0),
        (None, event) => {
            let sign = glyph(event.map_or(icon::QUESTION, event_icon)).colour(fill);
            sign.size(usual * 0.4)
                .at(painter, rest.center(), Align2::CENTER_CENTER);
        }
    }
}

/// A card turning over: its back until `progress` is a half, and its face at 1.
pub fn paint_turning(
    painter: &Painter,
    words: Words,
    rect: Rect,
    (back, face): (Face, Face),
    progress: f32,
) {
    let side = if progress < 0.5 { back } else { face };
    if progress <= 0.0 || progress >= 1.0 {
        return paint(painter, words, rect, side);
    }
    let width = (progress * std::f32::consts::PI).cos().abs() * rect.width();
    let seen = Rect::from_center_size(rect.center(), vec2(width + 1.0, rect.height()));
    paint(&painter.with_clip_rect(seen), words, rect, side);
}

/// The city's part of the world, with a pin in it.
fn paint_locator(painter: &Painter, map: &Map, (rect, usual): (Rect, f32), city: City, face: Face) {
    let colour = map.colour(city);
    let (sea, land) = match face {
        Face::Infection(_) => (theme::hex(0x2a0c1a), theme::hex(0x94405a)),
        _ => (theme::hex(0x5f9ea6), theme::hex(0xefdcab)),
    };
    let at = Pos2::from(map.facts(city).at);
    // Near the board's edge the picture stops there, and the pin is off centre.
    let board = Rect::from_min_size(Pos2::ZERO, Vec2::from(map.size()).max(REGION));
    let centre = board.shrink2(REGION / 2.0).clamp(at);
    let centre = Rect::from_center_size(at, REGION * 0.42).clamp(centre);
    let picture = Illustration::of_land(
        map.land(),
        Rect::from_center_size(centre, REGION),
        sea,
        land,
    );
    picture.paint_cropped(painter, rect, REGION * usual / REGION.x, 0.0);
    let pin = rect.center() + (at - centre) * (rect.size() / REGION).max_elem();
    let radius = (rect.width() * 0.11).max(5.0);
    painter.add(theme::in_theme(true, || art::marker(colour, pin, radius)));
}

/// The width that a chip needs for the whole of its name.
pub fn chip_width(painter: &Painter, words: Words, card: Card) -> f32 {
    text(words.card(card)).lay_out(painter).size().x + 22.0
}

/// A card as one line: its symbol and name. `None` is a card face down.
pub fn paint_chip(
    painter: &Painter,
    words: Words,
    rect: Rect,
    card: Option<Card>,
    edge: Option<Color32>,
) {
    match card {
        None => paint(painter, words, rect, Face::PlayerBack),
        Some(card) => {
            let (fill, ink) = band(words.map(), card);
            let rim = Stroke::new(1.0, mix(fill, ink, 0.4));
            painter.rect(rect, 4.0, fill, rim, StrokeKind::Inside);
            let mark = rect.left_center() + vec2(9.0, 0.0);
            match (card.colour(words.map()), card.event()) {
                (Some(colour), _) => _ = painter.add(art::symbol(colour, mark, 4.2, ink)),
                (_, event) => {
                    let sign = glyph(event.map_or(icon::BELL_RINGING, event_icon)).colour(ink);
                    sign.at(painter, mark, Align2::CENTER_CENTER);
                }
            }
            let name = text(words.card(card)).colour(ink).fit(rect.width() - 20.0);
            name.at(painter, mark + vec2(8.5, 0.0), Align2::LEFT_CENTER);
        }
    }
    if let Some(edge) = edge {
        painter.rect_stroke(rect, 4.0, Stroke::new(2.0, edge), StrokeKind::Outside);
    }
}

/// What a card says on hover.
pub fn description(words: Words, card: Card) -> String {
    match card {
        Card::City(city) if words.map().is_ones_own() => words.city(city),
        Card::City(city) => {
            let population = words.number(words.map().facts(city).population as usize);
            say!(
                words,
                "card-city",
                city = words.city(city),
                country = words.country(city),
                population = population
            )
        }
        Card::Event(event) => {
            say!(
                words,
                "card-effect",
                event = words.event(event),
                effect = words.effect(event)
            )
        }
        Card::Epidemic => words.card(card),
    }
}

/// A round mark on a card's upper right corner.
pub fn paint_seal(painter: &Painter, rect: Rect, icon: &str, colour: Color32) {
    let centre = rect.right_top() + vec2(-6.0, 3.0);
    painter.add(Shape::circle_filled(centre, 10.5, theme::sea()));
    glyph(icon)
        .size(17.0)
        .colour(colour)
        .at(painter, centre, Align2::CENTER_CENTER);
}
