//! Measures along the line that an arrow follows.

use bevy_egui::egui::{Pos2, Vec2};

/// An unbroken part of a link on screen: two points, or more if it curves.
pub type Leg = Vec<Pos2>;

pub fn length(leg: &[Pos2]) -> f32 {
    leg.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// As far as `distance` along it.
pub fn first_part(leg: &[Pos2], mut distance: f32) -> Leg {
    let mut part = vec![leg[0]];
    for pair in leg.windows(2) {
        let step = pair[1] - pair[0];
        part.push(pair[0] + step.normalized() * distance.min(step.length()));
        distance -= step.length();
        if distance < 0.5 {
            break;
        }
    }
    part
}

/// Its last point, and which way it is heading there.
pub fn end_of(leg: &[Pos2]) -> (Pos2, Vec2) {
    let end = leg[leg.len() - 1];
    (end, (end - leg[leg.len() - 2]).normalized())
}

/// The ends of a straight one, and the middle third of a curve.
pub fn chord(leg: &[Pos2]) -> [Pos2; 2] {
    let last = leg.len() - 1;
    [leg[last / 3], leg[last - last / 3]]
}
