//! Marks painted over the map: rings, routes, and the arrows of an outbreak.

use bevy_egui::egui::{
    Align2, Color32, Painter, Pos2, Shape, Stroke, Vec2, epaint::QuadraticBezierShape, vec2,
};

use super::{
    Lens,
    layout::{MARKER_RADIUS, legs},
};
use crate::{
    outbreak::{Chain, City, Effect, Shield},
    window::{theme, widgets::text},
};

/// Marks keep this far from the middle of a city, at the usual zoom.
const CLEARANCE: f32 = MARKER_RADIUS + 4.5;

/// A link on screen, stopping short of both markers.
fn trimmed_legs(lens: &Lens, from: City, to: City) -> Vec<[Pos2; 2]> {
    let mut legs: Vec<_> = legs(from, to).iter().map(|leg| leg.map(|point| lens.to_screen(point))).collect();
    let gap = (legs[0][1] - legs[0][0]).normalized() * CLEARANCE * lens.unit();
    let last = legs.len() - 1;
    legs[0][0] += gap;
    legs[last][1] -= gap;
    legs
}

fn head(painter: &Painter, tip: Pos2, along: Vec2, size: f32, colour: Color32) {
    let (back, side) = (tip - along * size, along.rot90() * size * 0.5);
    painter.add(Shape::convex_polygon(
        vec![tip, back + side, back - side],
        colour,
        Stroke::new(1.0, theme::SEA),
    ));
}

pub fn ring(painter: &Painter, lens: &Lens, city: City, stroke: Stroke, dashed: bool) {
    let (centre, radius) = (lens.city(city), CLEARANCE * lens.unit());
    if dashed {
        let dot = |step: u8| centre + Vec2::angled(f32::from(step) * std::f32::consts::TAU / 14.0) * radius;
        painter.extend((0..14).map(|step| Shape::circle_filled(dot(step), stroke.width * 0.7, stroke.color)));
    } else {
        painter.circle_stroke(centre, radius, stroke);
    }
}

/// A number at a city's upper left.
pub fn badge(painter: &Painter, lens: &Lens, city: City, number: usize, colour: Color32) {
    let (centre, radius) = (lens.city(city) + vec2(-15.0, -14.0) * lens.unit(), 7.5 * lens.unit());
    painter.circle(centre, radius, colour, Stroke::new(1.5, theme::SEA));
    text(number.to_string()).bold().size(radius * 1.45).colour(theme::INK).at(
        painter,
        centre,
        Align2::CENTER_CENTER,
    );
}

/// A step of a route along a link.
pub fn road(painter: &Painter, lens: &Lens, from: City, to: City, colour: Color32) {
    arrow(painter, lens, (from, to), colour, 1.0);
}

/// A step of a route through the air.
pub fn flight(painter: &Painter, lens: &Lens, from: City, to: City, colour: Color32) {
    let (start, end) = (lens.city(from), lens.city(to));
    let bend = start.lerp(end, 0.5) - vec2(0.0, (start.distance(end) * 0.22).min(110.0));
    let towards_bend = |point: Pos2| point + (bend - point).normalized() * CLEARANCE * lens.unit();
    let (start, end) = (towards_bend(start), towards_bend(end));
    let curve = QuadraticBezierShape::from_points_stroke(
        [start, bend, end],
        false,
        Color32::TRANSPARENT,
        Stroke::NONE,
    );
    painter.extend(Shape::dashed_line(
        &curve.flatten(Some(0.3)),
        Stroke::new(2.5 * lens.unit(), colour),
        8.0,
        5.0,
    ));
    head(painter, end, (end - bend).normalized(), 11.0 * lens.unit(), colour);
}

/// An arrow along a link, grown `progress` of the way.
pub fn arrow(painter: &Painter, lens: &Lens, (from, to): (City, City), colour: Color32, progress: f32) {
    let legs = trimmed_legs(lens, from, to);
    let size = 11.0 * lens.unit();
    let mut left = legs.iter().map(|[start, end]| start.distance(*end)).sum::<f32>() * progress;
    for [start, end] in legs {
        let (along, length) = ((end - start).normalized(), start.distance(end).min(left));
        if length > size * 0.5 {
            let tip = start + along * length;
            painter.line_segment([start, tip - along * size * 0.5], Stroke::new(3.0 * lens.unit(), colour));
            head(painter, tip, along, size, colour);
        }
        left -= length;
    }
}

/// A dotted line that ends at a bar: the disease came this way and was kept out.
fn barred(painter: &Painter, lens: &Lens, from: City, to: City) {
    let legs = trimmed_legs(lens, from, to);
    for leg in &legs {
        painter.extend(Shape::dotted_line(leg, theme::PALE, 7.0, 1.5));
    }
    let [start, end] = legs[legs.len() - 1];
    let bar = (end - start).normalized().rot90() * 8.0 * lens.unit();
    painter.line_segment([end - bar, end + bar], Stroke::new(3.0, theme::GO));
}

/// A chain as far as its outbreak at `current`, whose arrows have grown by `progress`.
pub fn paint_outbreaks(painter: &Painter, lens: &Lens, chain: &Chain, current: usize, progress: f32) {
    let earlier = theme::mix(theme::DANGER, theme::SEA, 0.4);
    for (index, outbreak) in chain.outbreaks.iter().enumerate().take(current + 1) {
        let (colour, grown) = if index == current { (theme::DANGER, progress) } else { (earlier, 1.0) };
        for contact in &outbreak.contacts {
            match contact.effect {
                Effect::Blocked(Shield::Already) => {}
                Effect::Blocked(_) => barred(painter, lens, outbreak.city, contact.city),
                _ => arrow(painter, lens, (outbreak.city, contact.city), colour, grown),
            }
        }
        ring(painter, lens, outbreak.city, Stroke::new(2.5, colour), false);
    }
    for (index, outbreak) in chain.outbreaks.iter().enumerate().take(current + 1) {
        badge(painter, lens, outbreak.city, index + 1, theme::DANGER);
    }
}
