//! Where pieces stand around a city: cubes beside it, pawns above, its name below.

use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};
use tinyvec::ArrayVec;

use super::{MapCamera, Scene};
use crate::outbreak::{City, Colour, Map};

// Sizes are in points, at the usual zoom.
pub const MARKER_RADIUS: f32 = 8.5;
pub const CUBE_SIZE: f32 = 17.0;
pub const PAWN_SIZE: Vec2 = vec2(30.0, 45.0);
/// From one pawn to the next in a city.
const PAWN_PITCH: f32 = 21.0;
pub const STATION_SIZE: f32 = 29.0;
pub const STATION_OFFSET: Vec2 = vec2(-26.0, -2.0);
pub const TOKEN_SIZE: f32 = 26.0;
const TOKEN_PITCH: f32 = 21.0;
pub const NAME_OFFSET: Vec2 = vec2(0.0, 13.0);

/// A point on the board, and an offset from it that grows with the pieces rather than the map.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub board: Pos2,
    pub offset: Vec2,
}

impl Spot {
    pub fn near(map: &Map, city: City, offset: Vec2) -> Self {
        Self {
            board: map.facts(city).at.into(),
            offset,
        }
    }

    pub fn on_screen(self, camera: &MapCamera) -> Pos2 {
        camera.to_screen(camera.rolled(self.board)) + self.offset * camera.unit()
    }
}

/// A link on the board: one line, or two if it leaves one edge and returns at the other.
pub fn legs(map: &Map, from: City, to: City) -> ArrayVec<[[Pos2; 2]; 2]> {
    let (start, end): (Pos2, Pos2) = (map.facts(from).at.into(), map.facts(to).at.into());
    if !map.wraps(from, to) {
        return [[start, end]].into_iter().collect();
    }
    let width = map.size().0;
    let exit = if start.x < end.x { 0.0 } else { width };
    let before = (exit - start.x).abs();
    let after = (width - exit - end.x).abs();
    let y = start.y + (end.y - start.y) * before / (before + after);
    [[start, pos2(exit, y)], [pos2(width - exit, y), end]].into()
}

/// How far to a city's left the next thing stands, past its station and so many `tokens`.
fn leftward(scene: &Scene, city: City, tokens: usize) -> f32 {
    let first = if scene.stations.contains(city) {
        -51.0
    } else {
        -24.0
    };
    first - TOKEN_PITCH * tokens as f32
}

pub fn token_spot(scene: &Scene, city: City, place: usize) -> Spot {
    Spot::near(
        scene.map,
        city,
        vec2(leftward(scene, city, place) - 2.0, 0.5),
    )
}

/// The cube at `index` in a city's stack of one colour. Two stand side by side and the third on
/// top, so a full city has an outline of its own.
pub fn cube_spot(scene: &Scene, city: City, colour: Colour, index: u8) -> Spot {
    let own = scene.map.colour(city);
    let before = |other: &Colour| {
        scene.cubes[*other][city] > 0 && (*other != own, *other) < (colour != own, colour)
    };
    let left = leftward(scene, city, scene.tokens(city).count());
    let (first, outward) = match Colour::ALL.iter().filter(|other| before(other)).count() {
        0 => (vec2(24.0, 0.5), 1.0),
        1 => (vec2(left, 0.5), -1.0),
        2 => (vec2(46.0, -33.0), 1.0),
        _ => (vec2(-46.0, -33.0), -1.0),
    };
    let step = [vec2(0.0, 0.0), vec2(0.96, 0.0), vec2(0.5, -0.9)][usize::from(index.min(2))];
    Spot::near(
        scene.map,
        city,
        first + vec2(step.x * outward, step.y) * CUBE_SIZE,
    )
}

/// The first of `spots` at which a token covers least of the cities, their names and the places of their
/// cubes. It goes by the whole map in view, so that the token stays put in a zoom.
pub fn clearest<const N: usize>(map: &Map, spots: [Spot; N]) -> Spot {
    const POINTS_PER_BOARD_UNIT: f32 = 0.8;
    let in_points = |board: Pos2| board.to_vec2() * POINTS_PER_BOARD_UNIT;
    let taken = [
        Rect::from_min_max(pos2(-14.0, -14.0), pos2(14.0, 14.0)),
        Rect::from_min_max(pos2(14.0, -26.0), pos2(52.0, 10.0)),
        Rect::from_min_max(pos2(-26.0, 15.0), pos2(26.0, 29.0)),
    ];
    let covered = |spot: &Spot| -> f32 {
        let token = Rect::from_center_size(
            (in_points(spot.board) + spot.offset).to_pos2(),
            Vec2::splat(TOKEN_SIZE),
        );
        let parts = map.cities().iter().flat_map(|city| {
            taken.map(|part| part.translate(in_points(map.facts(city).at.into())))
        });
        parts
            .map(|part| part.intersect(token))
            .filter(Rect::is_positive)
            .map(|overlap| overlap.area())
            .sum()
    };
    let costs = spots.map(|spot| (covered(&spot), spot));
    let best = costs.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, spot)| spot).unwrap_or_default()
}

/// Where a pawn's foot stands.
pub fn pawn_spot(scene: &Scene, pawn: usize) -> Spot {
    let city = scene.pawns[pawn].city;
    let here =
        |pawns: &[super::PawnPiece]| pawns.iter().filter(|other| other.city == city).count() as f32;
    let across = here(&scene.pawns[..pawn]) - (here(&scene.pawns) - 1.0) / 2.0;
    Spot::near(
        scene.map,
        city,
        vec2(
            across * PAWN_PITCH,
            4.0 - MARKER_RADIUS - across.abs().min(1.0) * 2.0,
        ),
    )
}

pub fn cubes_rect(scene: &Scene, camera: &MapCamera, city: City, colour: Colour) -> Option<Rect> {
    let cube = |index| {
        Rect::from_center_size(
            cube_spot(scene, city, colour, index).on_screen(camera),
            Vec2::splat(CUBE_SIZE * camera.unit()),
        )
    };
    (0..scene.cubes[colour][city]).map(cube).reduce(Rect::union)
}

/// A pawn, less its foot.
pub fn pawn_rect(scene: &Scene, camera: &MapCamera, pawn: usize) -> Rect {
    let head =
        pawn_spot(scene, pawn).on_screen(camera) - vec2(0.0, PAWN_SIZE.y * 0.56 * camera.unit());
    Rect::from_center_size(head, vec2(PAWN_PITCH, 34.0) * camera.unit())
}

/// Roughly how wide a name is, in multiples of its size. Japanese characters are square.
pub fn name_width(name: &str) -> f32 {
    name.chars()
        .map(|letter| if letter.len_utf8() > 2 { 0.95 } else { 0.54 })
        .sum()
}
