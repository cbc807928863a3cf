//! The card beside a city, placed where it covers the least.

use bevy_egui::egui::{
    Align2, Color32, LayerId, Order, Painter, Pos2, Rect, Shape, Vec2, pos2, vec2,
};

use super::Marks;
use crate::{
    i18n::Words,
    outbreak::{City, CitySet},
    window::{
        theme,
        ui::{
            art,
            widgets::{floating_plate, take_top, text},
        },
    },
};

const PADDING: f32 = 8.0;
const TITLE: f32 = 21.0;
const NOTE: f32 = 18.0;

pub struct CityCard {
    pub city: City,
    /// Beside the name.
    pub aside: String,
    pub facts: Vec<(String, Color32)>,
    /// Room for the caller's own rows, under the facts.
    pub rows: Vec2,
    pub footer: Option<String>,
    pub placing: Placing,
}

pub enum Placing {
    /// Where it covers the least, and these cities last of all.
    ClearOf(CitySet),
    /// Next to this point, so that its rows are a short way from the pointer but never under it.
    Beside(Pos2),
}

impl Marks<'_> {
    /// Paints over every mark.
    pub fn above(&self) -> Painter {
        self.painter
            .clone()
            .with_layer_id(LayerId::new(Order::Middle, "city card".into()))
    }
}

impl CityCard {
    /// Returns the card, and the room for the rows.
    pub fn paint(self, marks: &Marks, words: Words) -> (Rect, Rect) {
        let painter = &marks.above();
        let camera = marks.camera;
        let city = self.city;
        let notes = self.facts.iter().map(|(fact, _)| fact).chain(&self.footer);
        let width = notes
            .clone()
            .map(|note| text(note).lay_out(painter).size().x + 22.0)
            .fold(self.rows.x.max(190.0), f32::max);
        let card = self.place(
            marks,
            vec2(
                width.min(370.0),
                2.0 * PADDING + TITLE + notes.count() as f32 * NOTE + self.rows.y,
            ),
        );
        let anchor = camera.city(city);
        let edge = card.clamp(camera.city(city));
        marks.painter.extend(Shape::dotted_line(
            &[
                anchor + (edge - anchor).normalized() * 17.0 * camera.unit(),
                edge,
            ],
            theme::quiet(),
            6.0,
            0.8,
        ));
        marks.ring(city, 2.5, theme::text());
        floating_plate(painter, card, theme::link());

        let mut rest = card.shrink(PADDING);
        let title = take_top(&mut rest, TITLE, 0.0).shrink2(vec2(2.0, 0.0));
        painter.add(art::marker(
            camera.map().colour(city),
            title.left_center() + vec2(7.0, 0.0),
            7.0,
        ));
        let name = text(words.city(city)).bold().size(15.0).at(
            painter,
            title.left_center() + vec2(20.0, 0.0),
            Align2::LEFT_CENTER,
        );
        text(self.aside)
            .quiet()
            .fit(title.right() - name.right() - 10.0)
            .at(painter, title.right_center(), Align2::RIGHT_CENTER);
        let note = |rest: &mut Rect, note: String, colour| {
            let line = take_top(rest, NOTE, 0.0);
            text(note).colour(colour).fit(line.width()).at(
                painter,
                line.left_bottom() + vec2(2.0, 1.0),
                Align2::LEFT_BOTTOM,
            );
        };
        self.facts
            .into_iter()
            .for_each(|(fact, colour)| note(&mut rest, fact, colour));
        let rows = take_top(&mut rest, self.rows.y, 0.0);
        self.footer
            .into_iter()
            .for_each(|footer| note(&mut rest, footer, theme::go()));
        (card, rows)
    }

    /// The free place nearest to `city`: one that covers no city, or else as few as it can.
    fn place(&self, marks: &Marks, size: Vec2) -> Rect {
        let camera = marks.camera;
        let anchor = marks.camera.city(self.city);
        let room = camera.frame().shrink(4.0);
        let keep_clear = match self.placing {
            Placing::ClearOf(cities) => cities,
            Placing::Beside(point) => return beside(point, size, room),
        };
        let footprint = |other| {
            Rect::from_center_size(
                camera.city(other) + vec2(4.0, 3.0),
                vec2(76.0, 54.0) * camera.unit(),
            )
        };
        let weighed = |other| {
            (
                footprint(other),
                if other == self.city {
                    20.0
                } else if keep_clear.contains(other) {
                    4.0
                } else {
                    1.0
                },
            )
        };
        let cities: Vec<_> = camera.map().cities().iter().map(weighed).collect();
        let cost = |rect: &Rect| {
            let covered: f32 = cities
                .iter()
                .filter(|(city, _)| city.intersects(*rect))
                .map(|(_, weight)| weight)
                .sum();
            covered * 520.0 + rect.distance_to_pos(anchor) + 0.05 * rect.center().distance(anchor)
        };
        let steps = |from: f32, to: f32| {
            let count = ((to - from) / 10.0).max(1.0) as u16;
            (0..=count).map(move |step| from + (to - from) * f32::from(step) / f32::from(count))
        };
        let corners = steps(room.left(), room.right() - size.x).flat_map(|x| {
            steps(room.top(), room.bottom() - size.y).map(move |y| pos2(x, y).round())
        });
        let candidates = corners
            .map(|corner| Rect::from_min_size(corner, size))
            .map(|rect| (cost(&rect), rect));
        candidates
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(room, |(_, rect)| rect)
    }
}

fn beside(point: Pos2, size: Vec2, room: Rect) -> Rect {
    const GAP: f32 = 22.0;
    let left = match point.x + GAP + size.x <= room.right() {
        true => point.x + GAP,
        false => point.x - GAP - size.x,
    };
    let top = (point.y - size.y / 2.0).min(room.bottom() - size.y);
    Rect::from_min_size(pos2(left, top).max(room.min).round(), size)
}
