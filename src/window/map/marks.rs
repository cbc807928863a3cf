//! Marks painted over the map: rings, routes, badges and notes.

use bevy_egui::egui::{
    Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2,
    epaint::QuadraticBezierShape, vec2,
};

use super::{
    MapCamera, Scene,
    bridges::Arc,
    cubes_rect,
    labels::NAME_SIZE,
    layout::{MARKER_RADIUS, NAME_OFFSET, legs, name_width},
    leg::{Leg, end_of, first_part, length},
};
use crate::{
    i18n::Words,
    outbreak::{City, Colour, Link, PerCity},
    window::{
        theme,
        ui::widgets::{Text, glyph, icon, text},
    },
};

/// The radius of a ring around a city, at the usual zoom.
const RING: f32 = MARKER_RADIUS + 3.5;

/// Paints on the map.
pub struct Marks<'a> {
    pub painter: Painter,
    pub camera: &'a MapCamera,
    pub scene: &'a Scene,
}

impl Marks<'_> {
    pub fn ring(&self, city: City, width: f32, colour: Color32) {
        self.painter.circle_stroke(
            self.camera.city(city),
            RING * self.camera.unit() - 1.0,
            Stroke::new(width, colour),
        );
    }

    /// A city that so many `actions` reach for no card: a bold ring next door, and further off a faint one.
    pub fn within_reach(&self, city: City, actions: usize) {
        let radius = (RING + 0.5) * self.camera.unit();
        let stroke = match actions {
            1 => Stroke::new(3.4, theme::go()),
            _ => Stroke::new(1.6, theme::mix(theme::go(), theme::sea(), 0.18)),
        };
        self.painter
            .circle_stroke(self.camera.city(city), radius - 1.0, stroke);
    }

    /// A city that a card flies to.
    pub fn ticket(&self, city: City) {
        let centre = self.beside(city, vec2(-17.0, -13.0));
        let ticket = Rect::from_center_size(centre, vec2(14.0, 18.0) * self.camera.unit());
        let rim = Stroke::new(1.0, theme::PIECE_INK);
        self.painter
            .rect(ticket, 2.5, theme::paper(), rim, StrokeKind::Outside);
        glyph(icon::AIRPLANE_TILT)
            .size(12.0 * self.camera.unit())
            .colour(theme::PIECE_INK)
            .at(&self.painter, centre, Align2::CENTER_CENTER);
    }

    /// A point to a city's left that keeps clear of its pawns.
    fn beside(&self, city: City, offset: Vec2) -> Pos2 {
        let pawns = self.scene.pawns.iter().filter(|pawn| pawn.city == city);
        let offset = offset - vec2(pawns.count() as f32 * 9.0, 0.0);
        self.camera.city(city) + offset * self.camera.unit()
    }

    pub fn dotted_ring(&self, city: City, colour: Color32) {
        let centre = self.camera.city(city);
        let radius = RING * self.camera.unit();
        let dot = |step: u8| {
            centre + Vec2::angled(f32::from(step) * std::f32::consts::TAU / 12.0) * radius
        };
        self.painter.extend(
            (0..12).map(|step| Shape::circle_filled(dot(step), 1.15 * self.camera.unit(), colour)),
        );
    }

    /// A number at a city's upper left.
    pub fn badge(&self, city: City, number: usize, colour: Color32) {
        self.number(self.beside(city, vec2(-17.0, -16.0)), 9.5, number, colour);
    }

    pub(super) fn number(&self, centre: Pos2, radius: f32, number: usize, colour: Color32) {
        let radius = (radius * self.camera.unit()).max(8.0);
        self.painter
            .circle(centre, radius, colour, Stroke::new(1.5, theme::sea()));
        let number = text(number.to_string())
            .bold()
            .size(radius * 1.45)
            .colour(theme::ink());
        number.at(&self.painter, centre, Align2::CENTER_CENTER);
    }

    /// A few words in a capsule under a city's name.
    pub fn note(&self, city: City, note: String, colour: Color32) {
        let unit = self.camera.unit();
        let centre = self.camera.city(city);
        let below = centre + vec2(0.0, (20.0 + 18.0 * self.camera.name_boost()) * unit);
        let fits = below.y + 10.0 * unit < self.painter.clip_rect().bottom();
        self.capsule(
            if fits {
                below
            } else {
                centre - vec2(0.0, 32.0 * unit)
            },
            text(note).size(11.0 * unit).colour(colour),
            theme::panel(),
            colour,
        );
    }

    /// Each city's chance of something, where there is any. `alarming` ones are orange.
    pub fn chances(&self, chances: &PerCity<f64>, alarming: bool, words: Words) {
        for city in self
            .camera
            .map()
            .cities()
            .iter()
            .filter(|&city| chances[city] >= 0.005)
        {
            let (fill, ink) = match chances[city] {
                0.095.. if alarming => (theme::danger(), theme::ink()),
                _ if alarming => (
                    theme::mix(theme::panel(), theme::danger(), 0.22),
                    theme::spill(),
                ),
                0.095.. => (theme::pale(), theme::ink()),
                _ => (theme::raised(), theme::text()),
            };
            self.figure(city, words.percent(chances[city]), fill, ink);
        }
    }

    /// A figure in a capsule at a city's upper left.
    fn figure(&self, city: City, figure: String, fill: Color32, ink: Color32) {
        let unit = self.camera.unit();
        self.capsule(
            self.beside(city, vec2(-30.0, -18.0)),
            text(figure).bold().size(11.5 * unit).colour(ink),
            fill,
            theme::sea(),
        );
    }

    fn capsule(&self, centre: Pos2, words: Text, fill: Color32, edge: Color32) {
        let rect = Rect::from_center_size(
            centre,
            words.lay_out(&self.painter).size() + vec2(10.0, 2.0) * self.camera.unit(),
        );
        self.painter.rect(
            rect,
            rect.height() / 2.0,
            fill,
            Stroke::new(1.0, edge),
            StrokeKind::Inside,
        );
        words.at(&self.painter, centre, Align2::CENTER_CENTER);
    }

    /// The links among the cities that stand out, which would otherwise be dimmed with the map.
    pub fn lit_links(&self) {
        let lit = self.scene.lit.unwrap_or_default();
        let stroke = Stroke::new(1.8 * self.camera.unit(), theme::link());
        for from in lit {
            for to in (self.scene.links.neighbours(self.camera.map(), from) & lit)
                .iter()
                .filter(|&to| from < to)
            {
                let is_a_bridge = self.scene.links.pairs().contains(&Link::between(from, to));
                let stroke = if is_a_bridge {
                    Stroke::new(1.5 * stroke.width, theme::event())
                } else {
                    stroke
                };
                let legs = self.clear_legs(from, to).into_iter();
                self.painter
                    .extend(legs.map(|leg| Shape::line(leg, stroke)));
            }
        }
    }

    /// An icon in a disc, over a city's marker.
    pub fn stamp(&self, city: City, mark: &str, colour: Color32) {
        let (centre, radius) = (self.camera.city(city), RING * self.camera.unit());
        self.painter
            .circle(centre, radius, colour, Stroke::new(1.5, theme::sea()));
        let mark = glyph(mark).size(radius * 1.25).colour(theme::ink());
        mark.at(&self.painter, centre, Align2::CENTER_CENTER);
    }

    /// An arrow along a link, grown `progress` of the way.
    pub fn arrow(&self, from: City, to: City, colour: Color32, progress: f32) {
        self.stroke_arrow(
            self.clear_legs(from, to),
            Stroke::new(3.0, colour),
            progress,
        );
    }

    pub(super) fn stroke_arrow(&self, legs: Vec<Leg>, stroke: Stroke, progress: f32) {
        let unit = self.camera.unit();
        let mut left = legs.iter().map(|leg| length(leg)).sum::<f32>() * progress;
        for leg in legs {
            let grown = length(&leg).min(left);
            if grown > 6.0 * unit {
                let (tip, along) = end_of(&first_part(&leg, grown));
                let shaft = first_part(&leg, (grown - 8.0 * unit).max(1.0));
                self.painter
                    .line(shaft, Stroke::new(stroke.width * unit, stroke.color));
                self.head(tip, along * (0.6 + stroke.width / 7.5), stroke.color);
            }
            left -= grown;
        }
    }

    /// An arrow through the air.
    pub fn flight(&self, from: City, to: City, colour: Color32) {
        let start = self.camera.city(from);
        let end = self.camera.city(to);
        let bend = start.lerp(end, 0.5) - vec2(0.0, (start.distance(end) * 0.22).min(110.0));
        let start = self.clear_of(from, bend);
        let end = self.clear_of(to, bend);
        let curve = QuadraticBezierShape::from_points_stroke(
            [start, bend, end],
            false,
            Color32::TRANSPARENT,
            Stroke::NONE,
        );
        let stroke = Stroke::new(2.5 * self.camera.unit(), colour);
        self.painter.extend(Shape::dashed_line(
            &curve.flatten(Some(0.3)),
            stroke,
            8.0,
            5.0,
        ));
        self.head(end, (end - bend).normalized(), colour);
    }

    pub(super) fn head(&self, tip: Pos2, along: Vec2, colour: Color32) {
        let size = 11.0 * self.camera.unit();
        let back = tip - along * size;
        let side = along.rot90() * size * 0.5;
        let corners = vec![tip, back + side, back - side];
        self.painter
            .add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }

    /// A link on screen, stopping short of what stands at either end.
    pub(super) fn clear_legs(&self, from: City, to: City) -> Vec<Leg> {
        let link = Link::between(from, to);
        if self.scene.links.pairs().contains(&link) && self.camera.rolled_to().is_none() {
            let mut leg = Vec::from(
                Arc::of(self.camera.map(), link)
                    .0
                    .map(|at| self.camera.to_screen(at)),
            );
            if link.ends()[0] != from {
                leg.reverse();
            }
            let is_clear = |at: &Pos2| {
                [from, to]
                    .iter()
                    .all(|&end| self.camera.city(end).distance(*at) > RING * self.camera.unit())
            };
            leg.retain(is_clear);
            if leg.len() > 1 {
                return vec![leg];
            }
        }
        let mut legs: Vec<_> = match self.camera.rolled_to() {
            Some(_) => vec![[self.camera.city(from), self.camera.city(to)]],
            None => legs(self.camera.map(), from, to)
                .iter()
                .map(|leg| leg.map(|point| self.camera.to_screen(point)))
                .collect(),
        };
        let last = legs.len() - 1;
        legs[0][0] = self.clear_of(from, legs[0][1]);
        legs[last][1] = self.clear_of(to, legs[last][0]);
        legs.into_iter().map(Vec::from).collect()
    }

    /// The first point on the way from `city` towards `goal` that is past the city's name and
    /// cubes, so that an arrow and a name never hide each other. A short link keeps its middle.
    fn clear_of(&self, city: City, goal: Pos2) -> Pos2 {
        let centre = self.camera.city(city);
        let unit = self.camera.unit();
        let name_size = vec2(
            NAME_SIZE
                * name_width(
                    &Words::of(self.camera.locale)
                        .on(self.camera.map())
                        .city(city),
                )
                + 4.0,
            15.0,
        ) * unit
            * self.camera.name_boost();
        let name = Align2::CENTER_TOP.anchor_size(centre + NAME_OFFSET * unit, name_size);
        let cubes = Colour::ALL.map(|colour| cubes_rect(self.scene, self.camera, city, colour));
        let in_the_way: Vec<Rect> = cubes.into_iter().flatten().chain([name]).collect();
        let along = (goal - centre).normalized();
        let furthest = (centre.distance(goal) * 0.5 - 9.0 * unit).max(0.0);
        let blocked = |distance: &f32| {
            in_the_way
                .iter()
                .any(|rect| rect.contains(centre + along * *distance))
        };
        let last_blocked = (0..30_u8)
            .map(|step| f32::from(step) * 2.0 * unit)
            .rfind(blocked)
            .unwrap_or(0.0);
        centre + along * (last_blocked + 3.0).min(furthest).max((RING + 2.0) * unit)
    }
}
