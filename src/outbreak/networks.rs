//! Ready networks, each drawn from a size and a seed.

use std::f32::consts::TAU;

use super::{BOARD, Colour, FEWEST_CITIES, MAX_CITIES, WrittenCity, WrittenMap};
use crate::engine::Chance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Line,
    Ring,
    Grid,
    Star,
    /// Two close-knit halves with one link between them.
    Villages,
    /// A ring of near neighbours, with a few links across it.
    SmallWorld,
    /// Each new city links to two others, and likes those that have many links.
    Hubs,
}

impl Shape {
    pub const ALL: [Self; 7] = [
        Self::Line,
        Self::Ring,
        Self::Grid,
        Self::Star,
        Self::Villages,
        Self::SmallWorld,
        Self::Hubs,
    ];

    pub fn name(self) -> &'static str {
        [
            "line",
            "ring",
            "grid",
            "star",
            "villages",
            "small-world",
            "hubs",
        ][self as usize]
    }

    pub fn uses_chance(self) -> bool {
        matches!(self, Self::Villages | Self::SmallWorld | Self::Hubs)
    }

    pub fn draw(self, size: usize, seed: u64) -> WrittenMap {
        let size = size.clamp(FEWEST_CITIES, MAX_CITIES);
        let mut cities: Vec<_> = (0..size)
            .map(|city| WrittenCity::named(short_name(city)))
            .collect();
        for (index, city) in cities.iter_mut().enumerate() {
            city.colour = Some(
                Colour::CLASSIC[index * Colour::CLASSIC.len() / size]
                    .name()
                    .into(),
            );
            self.place(index, size)
                .into_iter()
                .for_each(|at| city.put_at(at));
        }
        for (a, b) in self
            .links(size, &mut Chance::new(seed))
            .into_iter()
            .filter(|(a, b)| a != b)
        {
            cities[a].link(&short_name(b));
        }
        WrittenMap {
            cities,
            ..WrittenMap::default()
        }
    }

    fn links(self, size: usize, chance: &mut Chance) -> Vec<(usize, usize)> {
        let ring = |first: usize, size: usize, reach: usize| {
            (0..size).map(move |city| (first + city, first + (city + reach) % size))
        };
        match self {
            Self::Line => (1..size).map(|city| (city - 1, city)).collect(),
            Self::Ring => ring(0, size, 1).collect(),
            Self::Grid => {
                let across = columns(size);
                let beside = (1..size)
                    .filter(|city| city % across != 0)
                    .map(|city| (city - 1, city));
                beside
                    .chain((across..size).map(|city| (city - across, city)))
                    .collect()
            }
            Self::Star => (1..size).map(|city| (0, city)).collect(),
            Self::Villages => {
                let mut links = vec![(0, size / 2)];
                for (first, size) in [(0, size / 2), (size / 2, size - size / 2)] {
                    links.extend(ring(first, size, 1));
                    links.extend(
                        (first..first + size).map(|city| (city, first + chance.below(size))),
                    );
                }
                links
            }
            Self::SmallWorld => {
                let mut links: Vec<_> = ring(0, size, 1).collect();
                for (from, to) in ring(0, size, 2) {
                    let is_rewired = chance.below(5) == 0;
                    links.push((from, if is_rewired { chance.below(size) } else { to }));
                }
                links
            }
            Self::Hubs => {
                let mut links = vec![(0, 1)];
                for city in 2..size {
                    let mut ends: Vec<_> = links.iter().flat_map(|&(a, b)| [a, b]).collect();
                    for _ in 0..2 {
                        let chosen = ends[chance.below(ends.len())];
                        ends.retain(|&end| end != chosen);
                        links.push((chosen, city));
                    }
                }
                links
            }
        }
    }

    /// `None` leaves it to the layout.
    fn place(self, city: usize, size: usize) -> Option<(f32, f32)> {
        let in_rows = |across: usize, column: usize| {
            let part = |index: usize, of: usize| (index as f32 + 0.5) / of as f32;
            (
                BOARD.0 * part(column, across),
                BOARD.1 * part(city / across, size.div_ceil(across)),
            )
        };
        // On a staggered ring every other city steps inside, to leave room for the names.
        let on_a_ring = |index: usize, of: usize, middle: f32, half_width: f32, staggered: bool| {
            let angle = TAU * index as f32 / of as f32;
            let reach = if staggered && index % 2 == 1 {
                0.74
            } else {
                1.0
            };
            (
                middle + half_width * reach * libm::cosf(angle),
                BOARD.1 * (0.5 + 0.42 * reach * libm::sinf(angle)),
            )
        };
        let middle = BOARD.0 / 2.0;
        Some(match self {
            Self::Line => {
                let across = size.min(12);
                let is_coming_back = city / across % 2 == 1;
                in_rows(
                    across,
                    if is_coming_back {
                        across - 1 - city % across
                    } else {
                        city % across
                    },
                )
            }
            Self::Grid => in_rows(columns(size), city % columns(size)),
            Self::Ring => on_a_ring(city, size, middle, 700.0, size > 32),
            Self::SmallWorld => on_a_ring(city, size, middle, 700.0, size > 12),
            Self::Star if city == 0 => (middle, BOARD.1 / 2.0),
            Self::Star => on_a_ring(city - 1, size - 1, middle, 700.0, size > 24),
            Self::Villages if city < size / 2 => on_a_ring(city, size / 2, 390.0, 310.0, size > 32),
            Self::Villages => on_a_ring(
                city - size / 2,
                size - size / 2,
                BOARD.0 - 390.0,
                -310.0,
                size > 32,
            ),
            Self::Hubs => return None,
        })
    }
}

/// Of a grid about twice as wide as it is high.
fn columns(size: usize) -> usize {
    size.div_ceil((size / 2).isqrt().max(2).min(size))
}

/// A1 to H8, which read the same in every language.
pub fn short_name(index: usize) -> String {
    format!("{}{}", char::from(b'A' + (index / 8) as u8), index % 8 + 1)
}
