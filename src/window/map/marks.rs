//! Marks painted over the map: rings, routes, and the arrows of an outbreak.

use bevy_egui::egui::{
    Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, epaint::QuadraticBezierShape, vec2,
};

use super::{
    Lens, Scene, cubes_rect,
    layout::{MARKER_RADIUS, NAME_OFFSET, legs},
};
use crate::{
    classic::world,
    outbreak::{Chain, City, Colour, Effect, Shield},
    window::{theme, widgets::text},
};

/// The radius of a ring around a city, at the usual zoom.
const RING: f32 = MARKER_RADIUS + 3.5;

/// Paints on the map.
pub struct Marks<'a> {
    pub painter: Painter,
    pub lens: &'a Lens,
    pub scene: &'a Scene,
}

impl Marks<'_> {
    pub fn ring(&self, city: City, width: f32, colour: Color32) {
        self.painter.circle_stroke(
            self.lens.city(city),
            RING * self.lens.unit() - 1.0,
            Stroke::new(width, colour),
        );
    }

    pub fn dotted_ring(&self, city: City, colour: Color32) {
        let (centre, radius) = (self.lens.city(city), RING * self.lens.unit());
        let dot = |step: u8| centre + Vec2::angled(f32::from(step) * std::f32::consts::TAU / 12.0) * radius;
        self.painter
            .extend((0..12).map(|step| Shape::circle_filled(dot(step), 1.15 * self.lens.unit(), colour)));
    }

    /// A number at a city's upper left.
    pub fn badge(&self, city: City, number: usize, colour: Color32) {
        let (centre, radius) =
            (self.lens.city(city) + vec2(-16.0, -15.0) * self.lens.unit(), 8.5 * self.lens.unit());
        self.painter.circle(centre, radius, colour, Stroke::new(1.5, theme::SEA));
        let number = text(number.to_string()).bold().size(radius * 1.45).colour(theme::INK);
        number.at(&self.painter, centre, Align2::CENTER_CENTER);
    }

    /// An arrow along a link, grown `progress` of the way.
    pub fn arrow(&self, from: City, to: City, colour: Color32, progress: f32) {
        let (legs, unit) = (self.clear_legs(from, to), self.lens.unit());
        let mut left = legs.iter().map(|[start, end]| start.distance(*end)).sum::<f32>() * progress;
        for [start, end] in legs {
            let (along, length) = ((end - start).normalized(), start.distance(end).min(left));
            if length > 6.0 * unit {
                let tip = start + along * length;
                self.painter.line_segment([start, tip - along * 6.0 * unit], Stroke::new(3.0 * unit, colour));
                self.head(tip, along, colour);
            }
            left -= length;
        }
    }

    /// An arrow through the air.
    pub fn flight(&self, from: City, to: City, colour: Color32) {
        let (start, end) = (self.lens.city(from), self.lens.city(to));
        let bend = start.lerp(end, 0.5) - vec2(0.0, (start.distance(end) * 0.22).min(110.0));
        let (start, end) = (self.clear_of(from, bend), self.clear_of(to, bend));
        let curve = QuadraticBezierShape::from_points_stroke(
            [start, bend, end],
            false,
            Color32::TRANSPARENT,
            Stroke::NONE,
        );
        let stroke = Stroke::new(2.5 * self.lens.unit(), colour);
        self.painter.extend(Shape::dashed_line(&curve.flatten(Some(0.3)), stroke, 8.0, 5.0));
        self.head(end, (end - bend).normalized(), colour);
    }

    /// A chain as far as its outbreak at `current`, whose arrows have grown by `progress`.
    pub fn outbreaks(&self, chain: &Chain, current: usize, progress: f32) {
        let earlier = theme::mix(theme::DANGER, theme::SEA, 0.35);
        let so_far = || chain.outbreaks.iter().enumerate().take(current + 1);
        for (index, outbreak) in so_far() {
            let (colour, grown) = if index == current { (theme::DANGER, progress) } else { (earlier, 1.0) };
            for contact in &outbreak.contacts {
                match contact.effect {
                    Effect::Blocked(Shield::Already) => {}
                    Effect::Blocked(_) => self.barred(outbreak.city, contact.city),
                    _ => self.arrow(outbreak.city, contact.city, colour, grown),
                }
            }
            self.ring(outbreak.city, 2.5, colour);
        }
        so_far().for_each(|(index, outbreak)| self.badge(outbreak.city, index + 1, theme::DANGER));
    }

    /// A dotted line that ends at a bar: the disease came this way and was kept out.
    fn barred(&self, from: City, to: City) {
        let legs = self.clear_legs(from, to);
        legs.iter().for_each(|leg| self.painter.extend(Shape::dotted_line(leg, theme::PALE, 7.0, 1.5)));
        let [start, end] = legs[legs.len() - 1];
        let bar = (end - start).normalized().rot90() * 8.0 * self.lens.unit();
        self.painter.line_segment([end - bar, end + bar], Stroke::new(3.0, theme::GO));
    }

    fn head(&self, tip: Pos2, along: Vec2, colour: Color32) {
        let size = 11.0 * self.lens.unit();
        let (back, side) = (tip - along * size, along.rot90() * size * 0.5);
        let corners = vec![tip, back + side, back - side];
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }

    /// A link on screen, stopping short of what stands at either end.
    fn clear_legs(&self, from: City, to: City) -> Vec<[Pos2; 2]> {
        let mut legs: Vec<_> =
            legs(from, to).iter().map(|leg| leg.map(|point| self.lens.to_screen(point))).collect();
        let last = legs.len() - 1;
        (legs[0][0], legs[last][1]) = (self.clear_of(from, legs[0][1]), self.clear_of(to, legs[last][0]));
        legs
    }

    /// The first point on the way from `city` towards `goal` that is past the city's name and
    /// cubes, so that an arrow and a name never hide each other. A short link keeps its middle.
    fn clear_of(&self, city: City, goal: Pos2) -> Pos2 {
        let (centre, unit) = (self.lens.city(city), self.lens.unit());
        let name_size = vec2(6.8 * world().name(city).chars().count() as f32 + 4.0, 15.0) * unit;
        let name = Align2::CENTER_TOP.anchor_size(centre + NAME_OFFSET * unit, name_size);
        let cubes = Colour::ALL.map(|colour| cubes_rect(self.scene, self.lens, city, colour));
        let in_the_way: Vec<Rect> = cubes.into_iter().flatten().chain([name]).collect();
        let (along, furthest) =
            ((goal - centre).normalized(), (centre.distance(goal) * 0.5 - 9.0 * unit).max(0.0));
        let blocked =
            |distance: &f32| in_the_way.iter().any(|rect| rect.contains(centre + along * *distance));
        let last_blocked = (0..30_u8).map(|step| f32::from(step) * 2.0 * unit).rfind(blocked).unwrap_or(0.0);
        centre + along * (last_blocked + 3.0).min(furthest).max((RING + 2.0) * unit)
    }
}
