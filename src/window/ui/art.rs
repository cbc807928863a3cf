//! The pieces, drawn once as shapes for both the panels and the map's sprites.

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::{
    outbreak::Colour,
    window::theme::{self, PIECE_INK as INK, PIECE_WHITE as PALE, mix},
};

fn polygon(
    centre: Pos2,
    scale: f32,
    corners: &[(f32, f32)],
    fill: Color32,
    stroke: Stroke,
) -> Shape {
    let points = corners
        .iter()
        .map(|&(x, y)| centre + vec2(x, y) * scale)
        .collect();
    Shape::convex_polygon(points, fill, stroke)
}

/// The shape that tells a disease apart without its colour.
pub fn symbol(colour: Colour, centre: Pos2, radius: f32, fill: Color32) -> Shape {
    let corners: &[_] = match colour {
        Colour::Blue => return Shape::circle_filled(centre, radius * 0.88, fill),
        Colour::Yellow => &[(0.0, -1.1), (1.05, 0.75), (-1.05, 0.75)],
        Colour::Black => &[(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
        Colour::Green => &[
            (0.0, -1.05),
            (1.0, -0.32),
            (0.62, 0.85),
            (-0.62, 0.85),
            (-1.0, -0.32),
        ],
        Colour::Red => &[(0.0, -1.15), (1.0, 0.0), (0.0, 1.15), (-1.0, 0.0)],
    };
    polygon(centre, radius, corners, fill, Stroke::NONE)
}

/// The colour of the symbol on a disease's own colour.
pub fn on_disease(colour: Colour) -> Color32 {
    if colour == Colour::Black {
        PALE
    } else {
        mix(theme::disease(colour), INK, 0.82)
    }
}

/// A city: a flat disc, so that nobody takes it for a cube.
pub fn marker(colour: Colour, centre: Pos2, radius: f32) -> Shape {
    let base = theme::disease(colour);
    let rim = match colour {
        _ if theme::appearance().light => INK,
        Colour::Black => PALE,
        _ => mix(base, Color32::WHITE, 0.35),
    };
    Shape::Vec(vec![
        Shape::circle_filled(centre, radius * 1.25, theme::sea()),
        Shape::circle_filled(centre, radius, rim),
        Shape::circle_filled(centre, radius * 0.86, base),
        symbol(colour, centre, radius * 0.42, on_disease(colour)),
    ])
}

/// A shaded cube, about `size` across, with its symbol on the front.
pub fn cube(colour: Colour, centre: Pos2, size: f32) -> Shape {
    let (base, rim) = match theme::disease(colour) {
        black if colour == Colour::Black => (mix(black, PALE, 0.1), theme::pale()),
        base => (base, mix(base, INK, 0.85)),
    };
    // The front face runs from -0.5 to `n`; the rest is depth.
    let n = 0.24;
    let outline = [
        (-0.5, -n),
        (-n, -0.5),
        (0.5, -0.5),
        (0.5, n),
        (n, 0.5),
        (-0.5, 0.5),
    ];
    let face = |corners: &[_], fill| polygon(centre, size, corners, fill, Stroke::NONE);
    Shape::Vec(vec![
        polygon(
            centre + vec2(0.06, 0.1) * size,
            size * 1.1,
            &outline,
            Color32::from_black_alpha(110),
            Stroke::NONE,
        ),
        polygon(
            centre,
            size,
            &outline,
            base,
            Stroke::new(
                size * if colour == Colour::Black { 0.18 } else { 0.11 },
                rim,
            ),
        ),
        face(&outline, base),
        face(
            &[(-0.5, -n), (-n, -0.5), (0.5, -0.5), (n, -n)],
            mix(base, Color32::WHITE, 0.45),
        ),
        face(
            &[(n, -n), (0.5, -0.5), (0.5, n), (n, 0.5)],
            mix(base, Color32::BLACK, 0.38),
        ),
        symbol(
            colour,
            centre + vec2(-0.13, 0.14) * size,
            size * 0.2,
            on_disease(colour),
        ),
    ])
}

/// The corners of a star of twelve points, from a point on.
pub fn star(centre: Pos2, radius: f32) -> impl Iterator<Item = Pos2> {
    (0..24_u8).map(move |step| {
        let reach = if step.is_multiple_of(2) { 1.0 } else { 0.7 };
        centre + Vec2::angled(f32::from(step) * std::f32::consts::TAU / 24.0) * radius * reach
    })
}

/// The sign of an outbreak.
pub fn burst(centre: Pos2, radius: f32, colour: Color32) -> Shape {
    let corners: Vec<_> = star(centre, radius).collect();
    let spike = |point: usize| {
        let corners = [1, 2, 3].map(|step| corners[(2 * point + step) % corners.len()]);
        Shape::convex_polygon(corners.into(), colour, Stroke::NONE)
    };
    let core = Shape::circle_filled(centre, radius * 0.72, colour);
    Shape::Vec((0..12).map(spike).chain([core]).collect())
}

/// A soft disc that fades to nothing at `radius`.
pub fn glow(centre: Pos2, radius: f32, colour: Color32) -> Shape {
    const SPOKES: u32 = 28;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for spoke in 0..SPOKES {
        let direction = Vec2::angled(std::f32::consts::TAU * spoke as f32 / SPOKES as f32);
        mesh.colored_vertex(
            centre + direction * radius * 0.55,
            colour.gamma_multiply(0.3),
        );
        mesh.colored_vertex(centre + direction * radius, Color32::TRANSPARENT);
        let here = 1 + 2 * spoke;
        let next = 1 + 2 * ((spoke + 1) % SPOKES);
        mesh.indices.extend([
            0,
            here,
            next,
            here,
            here + 1,
            next + 1,
            here,
            next + 1,
            next,
        ]);
    }
    mesh.into()
}

/// A shade that fades inward from the edges of `rect`.
pub fn vignette(rect: Rect, depth: f32, colour: Color32) -> Shape {
    let mut mesh = Mesh::default();
    for (ring, colour) in [(rect, colour), (rect.shrink(depth), Color32::TRANSPARENT)] {
        for corner in [
            ring.left_top(),
            ring.right_top(),
            ring.right_bottom(),
            ring.left_bottom(),
        ] {
            mesh.colored_vertex(corner, colour);
        }
    }
    for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        mesh.indices
            .extend([side, next, side + 4, next, next + 4, side + 4]);
    }
    mesh.into()
}

/// The body of a die, `size` across and turned by `angle`.
pub fn die(centre: Pos2, size: f32, angle: f32, fill: Color32, rim: Stroke) -> Shape {
    let outline = |centre: Pos2, size: f32| -> Vec<_> {
        let corner = |step: u8| {
            let quarter = f32::from(step / 5);
            let part = f32::from(step % 5) / 4.0;
            let toward = |turns: f32| Vec2::angled(angle + turns * std::f32::consts::FRAC_PI_2);
            centre + (toward(quarter + 0.5) * 0.44 + toward(quarter + part) * 0.19) * size
        };
        (0..20).map(corner).collect()
    };
    Shape::Vec(vec![
        Shape::convex_polygon(
            outline(centre + vec2(0.0, size * 0.09), size),
            mix(fill, Color32::BLACK, 0.5),
            Stroke::NONE,
        ),
        Shape::convex_polygon(
            outline(centre, size),
            fill,
            if rim.is_empty() && theme::appearance().light {
                Stroke::new(1.0, theme::link())
            } else {
                rim
            },
        ),
    ])
}

/// The spots of a number die.
pub fn pips(number: u8, centre: Pos2, size: f32, angle: f32) -> Shape {
    let pairs = [(1.0, -1.0), (1.0, 1.0), (1.0, 0.0)]
        .into_iter()
        .take(usize::from(number / 2))
        .flat_map(|(x, y)| [vec2(x, y), vec2(-x, -y)]);
    let turn = bevy_egui::egui::emath::Rot2::from_angle(angle);
    Shape::Vec(
        pairs
            .chain((number % 2 == 1).then_some(Vec2::ZERO))
            .map(|spot| Shape::circle_filled(centre + turn * spot * size * 0.25, size * 0.09, INK))
            .collect(),
    )
}

/// Where a thrown die is, relative to where it lands, and how far it is turned. `progress` runs
/// from 0 to 1, and each `die` of a throw goes its own way.
pub fn tumble(progress: f32, die: usize) -> (Vec2, f32) {
    let left = (1.0 - theme::motion(progress).clamp(0.0, 1.0)).powi(2);
    let way = [1.0, -0.8, 0.6][die % 3];
    let bounce = (progress * (8.0 + die as f32)).sin().abs() * left.sqrt();
    (vec2(-34.0 * left * way, -20.0 * bounce), 7.0 * left * way)
}
