//! Places the cities that were given no position, so that distance on the board follows distance
//! in links. It uses no chance, and only arithmetic that every system does alike.

use super::BOARD;

type Point = [f32; 2];

/// Cities nearer than this would cover each other.
pub const NEAREST: f32 = 30.0;
/// The room that a city likes for its name and cubes, across and down.
const ROOM: Point = [104.0, 66.0];
const MARGIN: Point = [70.0, 50.0];
/// A link's length.
const LINK: f32 = 170.0;
/// In links. Cities further apart count as this far, so that a long road winds to fit the board.
const FURTHEST: f32 = 9.0;
const ROUNDS: usize = 200;

/// `given` has each city's x and y, where it has them. A city that would cover an earlier one is
/// placed as if it had neither.
pub fn place(given: &[[Option<f32>; 2]], links: &[(usize, usize)]) -> Vec<(f32, f32)> {
    let mut given = given.to_vec();
    for city in 0..given.len() {
        let covers = |other: &[Option<f32>; 2]| match (given[city], *other) {
            ([Some(x), Some(y)], [Some(u), Some(v)]) => distance([x, y], [u, v]) < NEAREST,
            _ => false,
        };
        if given[..city].iter().any(covers) {
            given[city] = [None; 2];
        }
    }
    let board = [BOARD.0, BOARD.1];
    let mut points: Vec<Point> = (0..given.len())
        .map(|city| {
            let angle = std::f32::consts::TAU * city as f32 / given.len() as f32;
            let on_a_ring = [libm::cosf(angle), libm::sinf(angle)];
            [0, 1].map(|axis| {
                given[city][axis].unwrap_or(board[axis] * (0.5 - 0.4 * on_a_ring[axis]))
            })
        })
        .collect();
    let free = given
        .as_flattened()
        .iter()
        .filter(|axis| axis.is_none())
        .count();
    if free > 0 {
        let steps = steps_between(given.len(), links);
        let shift = |points: &mut [Point], city: usize, to: Point| {
            points[city] = [0, 1].map(|axis| given[city][axis].unwrap_or(to[axis]));
        };
        for city in (0..ROUNDS).flat_map(|_| 0..given.len()) {
            let to = at_ease(&points, city, &steps[city]);
            shift(&mut points, city, to);
        }
        if free == 2 * given.len() {
            fill_the_board(&mut points);
        }
        for city in (0..ROUNDS).flat_map(|_| 0..given.len()) {
            let to = elbowed(&points, city);
            let to = [0, 1].map(|axis| to[axis].clamp(MARGIN[axis], board[axis] - MARGIN[axis]));
            shift(&mut points, city, to);
        }
    }
    points
        .into_iter()
        .map(|[x, y]| (x.round(), y.round()))
        .collect()
}

fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])).sqrt()
}

/// In links, by Floyd and Warshall. Cities that nothing connects are a little further than any others.
fn steps_between(cities: usize, links: &[(usize, usize)]) -> Vec<Vec<f32>> {
    let mut steps = vec![vec![f32::INFINITY; cities]; cities];
    for &(a, b) in links {
        (steps[a][b], steps[b][a]) = (1.0, 1.0);
    }
    for via in 0..cities {
        for (a, b) in (0..cities).flat_map(|a| (0..cities).map(move |b| (a, b))) {
            steps[a][b] = steps[a][b].min(steps[a][via] + steps[via][b]);
        }
    }
    let reached = steps.iter_mut().flatten().filter(|steps| steps.is_finite());
    reached.for_each(|steps| *steps = steps.min(FURTHEST));
    let connected = steps.iter().flatten().filter(|steps| steps.is_finite());
    let apart = connected.fold(1.0, |most: f32, &steps| most.max(steps)) * 0.5 + 1.5;
    steps
        .iter_mut()
        .flatten()
        .filter(|steps| steps.is_infinite())
        .for_each(|steps| *steps = apart);
    steps
}

/// One step of stress majorisation: the mean of where each other city would like this one to be.
fn at_ease(points: &[Point], city: usize, steps: &[f32]) -> Point {
    let (mut sum, mut weights) = ([0.0; 2], 0.0);
    for (other, &there) in points
        .iter()
        .enumerate()
        .filter(|&(other, _)| other != city)
    {
        let weight = 1.0 / (steps[other] * steps[other]);
        let stretch = LINK * steps[other] / distance(points[city], there).max(0.01);
        sum = [0, 1].map(|axis| {
            sum[axis] + weight * (there[axis] + stretch * (points[city][axis] - there[axis]))
        });
        weights += weight;
    }
    sum.map(|sum| sum / weights)
}

/// Turns the longest reach across, and stretches each way, by no more than makes sense for a few cities.
fn fill_the_board(points: &mut [Point]) {
    let pairs = points
        .iter()
        .flat_map(|&a| points.iter().map(move |&b| (a, b)));
    let (a, b) = pairs
        .max_by(|p, q| distance(p.0, p.1).total_cmp(&distance(q.0, q.1)))
        .unwrap_or_default();
    let along = [0, 1].map(|axis| (a[axis] - b[axis]) / distance(a, b).max(0.01));
    for [x, y] in points.iter_mut() {
        (*x, *y) = (*x * along[0] + *y * along[1], *y * along[0] - *x * along[1]);
    }
    for (axis, side) in [BOARD.0, BOARD.1].into_iter().enumerate() {
        let values = points.iter().map(|point| point[axis]);
        let (low, high) = (
            values.clone().fold(f32::MAX, f32::min),
            values.fold(f32::MIN, f32::max),
        );
        let scale = ((side - 2.0 * MARGIN[axis]) / (high - low)).min(2.0);
        for point in points.iter_mut() {
            point[axis] = side / 2.0 + (point[axis] - (low + high) / 2.0) * scale;
        }
    }
}

/// Where a city goes when those within its room push it away.
fn elbowed(points: &[Point], city: usize) -> Point {
    let mut at = points[city];
    for (other, there) in points
        .iter()
        .enumerate()
        .filter(|&(other, _)| other != city)
    {
        // Cities in one row, or on one spot, would otherwise never step out of line.
        let lean = if (city % 2, city) < (other % 2, other) {
            -0.02
        } else {
            0.02
        };
        let away = [
            (at[0] - there[0]) / ROOM[0],
            (at[1] - there[1]) / ROOM[1] + lean,
        ];
        let gap = distance(away, [0.0; 2]).max(0.001);
        if gap < 1.0 {
            at = [0, 1].map(|axis| at[axis] + away[axis] / gap * (1.0 - gap) * 0.5 * ROOM[axis]);
        }
    }
    at
}
