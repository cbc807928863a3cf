//! The faces and backs of cards, large and small.

use bevy_egui::egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2,
};

use crate::{
    classic::Card,
    i18n::{Words, say},
    outbreak::{City, Map},
    window::{
        map,
        theme::{self, mix},
        ui::{
            art,
            widgets::{event_icon, glyph, icon, text},
        },
    },
};

const RADIUS: f32 = 7.0;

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

pub fn paint(painter: &Painter, words: Words, rect: Rect, face: Face) {
    let (card, footnote) = match face {
        Face::PlayerBack => return back(painter, rect, theme::link(), icon::GLOBE_HEMISPHERE_WEST),
        Face::InfectionBack => {
            return back(
                painter,
                rect,
                mix(theme::danger(), theme::sea(), 0.35),
                icon::VIRUS,
            );
        }
        Face::Infection(city) => (Card::City(city), say!(words, "card-infection")),
        Face::Player(card @ Card::City(city)) => (
            card,
            words.number(words.map().facts(city).population as usize),
        ),
        Face::Player(card @ Card::Event(_)) => (card, say!(words, "card-event")),
        Face::Player(Card::Epidemic) => (Card::Epidemic, String::new()),
    };
    let colour = tint(words, card);
    let body = if matches!(face, Face::Infection(_)) {
        theme::sea()
    } else {
        theme::raised()
    };
    painter.rect(
        rect,
        RADIUS,
        body,
        Stroke::new(1.5, mix(colour, body, 0.25)),
        StrokeKind::Inside,
    );
    let picture = rect
        .shrink(5.0)
        .with_max_y(rect.top() + rect.height() * 0.55);
    match card {
        Card::City(city) => locator(painter, words.map(), picture, city),
        Card::Event(event) => emblem(painter, picture, colour, event_icon(event)),
        Card::Epidemic => emblem(painter, picture, colour, icon::BIOHAZARD),
    }
    let size = (rect.height() * 0.122).clamp(12.0, 17.0);
    let caption = rect.with_min_y(picture.bottom()).shrink(3.0);
    let name = text(words.card(card))
        .bold()
        .size(size)
        .centred()
        .wrap(caption.width(), 2);
    let note = text(footnote).size(size * 0.8).quiet().fit(caption.width());
    let name_height = name.lay_out(painter).size().y;
    let note_height = size;
    let with_note = name_height + note_height <= caption.height() && card != Card::Epidemic;
    let top = caption.center().y - (name_height + if with_note { note_height } else { 0.0 }) / 2.0;
    let name = name.at(painter, pos2(caption.center().x, top), Align2::CENTER_TOP);
    if with_note {
        note.at(painter, name.center_bottom(), Align2::CENTER_TOP);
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
    let progress = if progress < 0.5 && theme::appearance().still {
        0.0
    } else {
        theme::motion(progress)
    };
    let width = (progress.clamp(0.0, 1.0) * std::f32::consts::PI)
        .cos()
        .abs()
        * rect.width();
    let seen = Rect::from_center_size(rect.center(), vec2(width + 1.0, rect.height()));
    paint(
        &painter.with_clip_rect(seen),
        words,
        rect,
        if progress < 0.5 { back } else { face },
    );
}

/// The city's corner of the map, with its links.
fn locator(painter: &Painter, map: &Map, rect: Rect, city: City) {
    let colour = map.colour(city);
    let base = theme::disease(colour);
    let light = theme::PIECE_WHITE;
    let (sea, land) = if colour != crate::outbreak::Colour::Black {
        (mix(base, theme::sea(), 0.55), base)
    } else {
        (base, mix(base, light, 0.3))
    };
    let painter = painter.with_clip_rect(rect);
    painter.rect_filled(rect, 0.0, sea);
    let centre: Pos2 = map.facts(city).at.into();
    let scale = rect.height() / 130.0;
    let on_card = |point: Pos2| rect.center() + (point - centre) * scale;
    let mut mesh = Mesh::default();
    for &corner in map::land_around(Rect::from_center_size(centre, rect.size() / scale)).flatten() {
        mesh.indices.push(mesh.vertices.len() as u32);
        mesh.colored_vertex(on_card(corner), land);
    }
    painter.add(mesh);
    for neighbour in map
        .neighbours(city)
        .iter()
        .filter(|&other| !map.wraps(city, other))
    {
        let there = on_card(map.facts(neighbour).at.into());
        painter.line_segment(
            [rect.center(), there],
            Stroke::new(1.0, mix(sea, theme::sea(), 0.6)),
        );
    }
    painter.add(art::marker(colour, rect.center(), rect.height() * 0.17));
}

fn emblem(painter: &Painter, rect: Rect, colour: Color32, icon: &str) {
    let light = mix(colour, theme::sea(), 0.25);
    let dark = mix(colour, theme::sea(), 0.65);
    painter.add(art::gradient(
        rect,
        [light, mix(light, dark, 0.5), dark, mix(light, dark, 0.5)],
    ));
    glyph(icon)
        .size((rect.height() * 0.6 / 4.0).round() * 4.0)
        .at(painter, rect.center(), Align2::CENTER_CENTER);
}

fn back(painter: &Painter, rect: Rect, colour: Color32, icon: &str) {
    painter.rect(
        rect,
        RADIUS,
        theme::inset(),
        Stroke::new(1.5, colour),
        StrokeKind::Inside,
    );
    painter.rect_stroke(
        rect.shrink(6.0),
        4.0,
        Stroke::new(1.0, mix(colour, theme::inset(), 0.55)),
        StrokeKind::Inside,
    );
    glyph(icon)
        .size(30.0)
        .colour(colour)
        .at(painter, rect.center(), Align2::CENTER_CENTER);
}

/// A card as one line: its symbol and name. `None` is a card face down.
pub fn paint_chip(painter: &Painter, words: Words, rect: Rect, card: Option<Card>, edge: Color32) {
    let fill = card.map_or(theme::inset(), |card| {
        mix(theme::inset(), tint(words, card), 0.16)
    });
    painter.rect(rect, 5.0, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    let mark = rect.left_center() + vec2(9.5, 0.0);
    let Some(card) = card else {
        glyph(icon::GLOBE_HEMISPHERE_WEST)
            .size(12.0)
            .colour(theme::link())
            .at(painter, rect.center(), Align2::CENTER_CENTER);
        return;
    };
    match (card.colour(words.map()), card.event()) {
        (Some(colour), _) => {
            painter.add(art::symbol(colour, mark, 4.6, tint(words, card)));
        }
        (_, event) => {
            glyph(event.map_or(icon::BIOHAZARD, event_icon))
                .colour(tint(words, card))
                .at(painter, mark, Align2::CENTER_CENTER);
        }
    }
    let name = text(words.card(card))
        .size((rect.height() * 0.62).min(13.0))
        .fit(rect.width() - 21.0);
    name.clone()
        .or(painter, name.size(9.5).wrap(rect.width() - 20.0, 2))
        .at(painter, mark + vec2(9.0, 0.0), Align2::LEFT_CENTER);
}

/// What a card says on hover.
pub fn description(words: Words, card: Card) -> String {
    match card {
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
    let centre = rect.right_top() + Vec2::new(-11.0, 11.0);
    painter.add(Shape::circle_filled(centre, 10.5, theme::sea()));
    glyph(icon)
        .size(17.0)
        .colour(colour)
        .at(painter, centre, Align2::CENTER_CENTER);
}
