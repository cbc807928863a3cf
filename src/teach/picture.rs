//! A chain as a picture on white, for slides and worksheets: a list of figures.

use super::Story;
use crate::{
    i18n::{Words, say},
    outbreak::{City, Colour, Effect, Shield},
};

type Point = (f32, f32);

/// The map takes this much of the width, and the text the rest.
const MAP_WIDTH: f32 = 1120.0;
const INK: u32 = 0x15212e;
const GREY: u32 = 0x566778;
const FAINT: u32 = 0xa9b6c3;
const WHITE: u32 = 0xffffff;
const DANGER: u32 = 0xc85200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    /// With the arrows and the account of each outbreak.
    Answered,
    /// The board before the card, with questions.
    Worksheet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Start,
    Middle,
}

/// Colours are `0xRRGGBB`, and outlines are SVG path data.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Fill {
        outline: String,
        colour: u32,
    },
    Line {
        outline: String,
        colour: u32,
        width: f32,
    },
    /// `at` is on the baseline.
    Text {
        text: String,
        at: Point,
        size: f32,
        colour: u32,
        bold: bool,
        align: Align,
    },
}

impl Figure {
    pub fn disc(centre: Point, radius: f32, colour: u32) -> Self {
        let outline = disc(centre, radius);
        Self::Fill { outline, colour }
    }

    pub fn polygon(corners: impl IntoIterator<Item = Point>, colour: u32) -> Self {
        let outline = outline(corners);
        Self::Fill { outline, colour }
    }
}

pub struct Picture {
    pub figures: Vec<Figure>,
}

fn outline(points: impl IntoIterator<Item = Point>) -> String {
    points
        .into_iter()
        .zip(0..)
        .map(|((x, y), index)| format!("{}{x:.1} {y:.1}", if index == 0 { 'M' } else { 'L' }))
        .collect()
}

fn disc((x, y): Point, radius: f32) -> String {
    let across = 2.0 * radius;
    format!(
        "M{:.1} {y:.1}a{radius} {radius} 0 1 0 {across} 0a{radius} {radius} 0 1 0 -{across} 0Z",
        x - radius
    )
}

fn around((x, y): Point, scale: f32, corners: &[Point]) -> String {
    outline(
        corners
            .iter()
            .map(|corner| (x + corner.0 * scale, y + corner.1 * scale)),
    ) + "Z"
}

const SQUARE: [Point; 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];

impl Picture {
    pub const SIZE: (u16, u16) = (1600, 900);

    pub fn of(story: &Story, sheet: Sheet, words: Words) -> Self {
        let mut picture = Self {
            figures: Vec::new(),
        };
        let words = words.on(story.setting.map);
        picture.draw_map(story, sheet, words);
        picture.fill(around((MAP_WIDTH + 900.0, 450.0), 900.0, &SQUARE), WHITE);
        picture.line([(MAP_WIDTH, 0.0), (MAP_WIDTH, 900.0)], FAINT, 2.0);
        picture.write_column(story, sheet, words);
        picture
    }

    fn fill(&mut self, outline: String, colour: u32) {
        self.figures.push(Figure::Fill { outline, colour });
    }

    fn line(&mut self, points: impl IntoIterator<Item = Point>, colour: u32, width: f32) {
        self.figures.push(Figure::Line {
            outline: outline(points),
            colour,
            width,
        });
    }

    fn label(&mut self, text: String, at: Point, size: f32, colour: u32) {
        self.figures.push(Figure::Text {
            text,
            at,
            size,
            colour,
            bold: true,
            align: Align::Middle,
        });
    }

    /// A disease's symbol on its colour, in a disc for a city or a box for a cube.
    fn piece(&mut self, colour: Colour, at: Point, radius: f32, boxed: bool) {
        let (fill, symbol): (u32, &[Point]) = match colour {
            Colour::Blue => (0x4da3ff, &[]),
            Colour::Yellow => (0xffd04d, &[(0.0, -1.1), (1.05, 0.75), (-1.05, 0.75)]),
            Colour::Black => (
                0x23272f,
                &[(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
            ),
            Colour::Green => (
                0x5fd068,
                &[
                    (0.0, -1.05),
                    (1.0, -0.32),
                    (0.62, 0.85),
                    (-0.62, 0.85),
                    (-1.0, -0.32),
                ],
            ),
            Colour::Red => (
                0xff6161,
                &[(0.0, -1.15), (1.0, 0.0), (0.0, 1.15), (-1.0, 0.0)],
            ),
        };
        for (radius, fill) in [(radius, INK), (radius - 1.5, fill)] {
            self.fill(
                if boxed {
                    around(at, radius, &SQUARE)
                } else {
                    disc(at, radius)
                },
                fill,
            );
        }
        let symbol = if symbol.is_empty() {
            disc(at, radius * 0.38)
        } else {
            around(at, radius * 0.42, symbol)
        };
        self.fill(symbol, if colour == Colour::Black { WHITE } else { INK });
    }

    fn draw_map(&mut self, story: &Story, sheet: Sheet, words: Words) {
        let map = story.setting.map;
        let [low, high] = story.bounds();
        let width = map.size().0;
        let land = map.land().polygons();
        let scale = ((MAP_WIDTH - 300.0) / (high.0 - low.0))
            .min(660.0 / (high.1 - low.1))
            .min(2.1);
        let show = |(x, y): Point| {
            (
                MAP_WIDTH / 2.0 + (x - (low.0 + high.0) / 2.0) * scale,
                450.0 + (y - (low.1 + high.1) / 2.0) * scale,
            )
        };
        let at = |city: City| show(story.place(city));
        self.fill(around((800.0, 450.0), 800.0, &SQUARE), WHITE);
        let tiles = if story.crosses_the_edge() {
            vec![-width, 0.0, width]
        } else {
            vec![0.0]
        };
        for (shift, rings) in tiles
            .into_iter()
            .flat_map(|shift| land.iter().map(move |rings| (shift, rings)))
        {
            let shown = |ring: &Vec<Point>| {
                ring.iter()
                    .map(|&(x, y)| show((x + shift, y)))
                    .collect::<Vec<_>>()
            };
            if shown(&rings[0])
                .iter()
                .any(|(x, _)| (0.0..MAP_WIDTH).contains(x))
            {
                self.fill(
                    rings
                        .iter()
                        .map(|ring| outline(shown(ring)) + "Z")
                        .collect(),
                    0xe9eef3,
                );
            }
        }
        for (a, b) in map
            .cities()
            .iter()
            .flat_map(|a| map.neighbours(a).iter().map(move |b| (a, b)))
        {
            if a < b && (story.place(a).0 - story.place(b).0).abs() < width / 2.0 {
                self.line([at(a), at(b)], FAINT, 2.0);
            }
        }
        let cubes = if sheet == Sheet::Answered {
            story.cubes_after(story.outbreaks())
        } else {
            story.setting.cubes
        };
        let answered = if sheet == Sheet::Answered {
            &story.chain.outbreaks[..]
        } else {
            &[]
        };
        for (outbreak, contact) in answered.iter().flat_map(|outbreak| {
            outbreak
                .contacts
                .iter()
                .map(move |contact| (outbreak, contact))
        }) {
            let end = |city| {
                (
                    at(city),
                    words.city(city).chars().count(),
                    Colour::ALL
                        .map(|colour| cubes[colour][city])
                        .into_iter()
                        .max()
                        .unwrap_or(0),
                )
            };
            self.draw_arrow([outbreak.city, contact.city].map(end), contact.effect);
        }
        for city in map
            .cities()
            .iter()
            .filter(|&city| (40.0..MAP_WIDTH - 40.0).contains(&at(city).0))
        {
            let (x, y) = at(city);
            self.piece(map.colour(city), (x, y), 13.0, false);
            self.label(words.city(city), (x, y + 33.0), 18.0, INK);
            let stacks = Colour::ALL
                .into_iter()
                .filter(|&colour| cubes[colour][city] > 0);
            for (colour, row) in stacks.zip(0_u8..) {
                (0..cubes[colour][city]).for_each(|cube| {
                    self.piece(
                        colour,
                        (
                            x + 27.0 + 20.0 * f32::from(cube),
                            y - 4.0 - 20.0 * f32::from(row),
                        ),
                        9.0,
                        true,
                    )
                });
            }
            let guards = story
                .setting
                .pawns
                .iter()
                .filter(|pawn| pawn.1 == city)
                .map(|pawn| words.role(pawn.0));
            guards.zip(0_u8..).for_each(|(role, row)| {
                self.label(role, (x, y + 51.0 + 16.0 * f32::from(row)), 14.0, 0x0a7a57)
            });
        }
        if let Some(city) = story.setting.solo.and_then(|solo| solo.quarantine) {
            self.label(
                words.express_event(crate::express::Event::Quarantine),
                (at(city).0, at(city).1 + 51.0),
                14.0,
                0x0a7a57,
            );
        }
        for (outbreak, number) in answered.iter().zip(1..) {
            let (x, y) = at(outbreak.city);
            self.fill(disc((x - 23.0, y - 21.0), 14.0), DANGER);
            self.label(format!("{number}"), (x - 23.0, y - 14.5), 18.0, WHITE);
        }
    }

    /// An arrow, or a bar where the disease was kept out. Each end is a place, the letters in its
    /// name and the cubes beside it, which the arrow keeps clear of.
    fn draw_arrow(&mut self, ends: [(Point, usize, u8); 2], effect: Effect) {
        let (from, to) = (ends[0].0, ends[1].0);
        let length = (to.0 - from.0).hypot(to.1 - from.1);
        let along = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let point = |forward: f32, aside: f32| {
            (
                from.0 + along.0 * forward - along.1 * aside,
                from.1 + along.1 * forward + along.0 * aside,
            )
        };
        let clearance = |(_, letters, cubes): (Point, usize, u8), way: f32| {
            let covered = |distance: &f32| {
                let (x, y) = (along.0 * way * distance, along.1 * way * distance);
                (x.abs() < 5.0 * letters as f32 && (14.0..40.0).contains(&y))
                    || ((0.0..20.0 + 20.0 * f32::from(cubes)).contains(&x)
                        && (-16.0..8.0).contains(&y))
            };
            ((0..100_u8).map(f32::from).rfind(covered).unwrap_or(0.0) + 3.0)
                .min(length / 2.0 - 12.0)
                .max(19.0)
        };
        let start = clearance(ends[0], 1.0);
        let end = length - clearance(ends[1], -1.0);
        match effect {
            Effect::Blocked(Shield::Already) => {}
            Effect::Blocked(_) => {
                self.line([point(start, 0.0), point(end, 0.0)], GREY, 3.0);
                self.line([point(end, -12.0), point(end, 12.0)], GREY, 5.0);
            }
            _ => {
                self.line(
                    [point(start, 0.0), point(end - 14.0, 0.0)],
                    DANGER,
                    if effect == Effect::Tipped { 7.0 } else { 2.5 },
                );
                self.fill(
                    outline([
                        point(end, 0.0),
                        point(end - 20.0, 10.0),
                        point(end - 20.0, -10.0),
                    ]) + "Z",
                    DANGER,
                );
            }
        }
    }

    fn write_column(&mut self, story: &Story, sheet: Sheet, words: Words) {
        let left = MAP_WIDTH + 34.0;
        let mut y = 40.0;
        let mut write = |text: String, size: f32, bold: bool, gap: f32| {
            for text in wrap(&text, |row| width(row) * size <= 412.0) {
                y += size * 1.3;
                let colour = if bold { INK } else { GREY };
                self.figures.push(Figure::Text {
                    text,
                    at: (left, y),
                    size,
                    colour,
                    bold,
                    align: Align::Start,
                });
            }
            y += gap;
        };
        if sheet == Sheet::Worksheet {
            write(say!(words, "worksheet-title"), 32.0, true, 6.0);
            write(story.card(words), 22.0, false, 10.0);
            write(
                say!(
                    words,
                    "worksheet-rule",
                    by = story.by(),
                    colour = words.colour(story.colour)
                ),
                18.0,
                false,
                24.0,
            );
            for question in [
                say!(words, "worksheet-draw"),
                say!(words, "worksheet-count"),
                say!(words, "worksheet-order"),
                say!(words, "worksheet-change"),
            ] {
                write(question, 20.0, true, 84.0);
            }
            return;
        }
        write(story.title(words), 30.0, true, 6.0);
        write(story.card(words), 22.0, false, 18.0);
        if let Some(change) = story.what_if {
            write(
                say!(words, "theatre-what-if", change = change.label(words)),
                22.0,
                true,
                18.0,
            );
        }
        let size = (110.0 / story.outbreaks().max(1) as f32).clamp(5.0, 19.0);
        write(story.caption(words, 0), size.max(15.0), false, size);
        for (index, outbreak) in story.chain.outbreaks.iter().enumerate() {
            write(
                format!("{}. {}", index + 1, words.city(outbreak.city)),
                size * 1.15,
                true,
                0.0,
            );
            if story.outbreaks() <= 8 {
                write(story.caption(words, index + 1), size, false, size * 0.6);
            }
        }
    }
}

/// Breaks `text` into rows that `fit`, wherever Unicode allows a break.
pub fn wrap(text: &str, fit: impl Fn(&str) -> bool) -> Vec<String> {
    let (mut rows, mut start) = (Vec::<String>::new(), 0);
    for (end, _) in unicode_linebreak::linebreaks(text) {
        let word = &text[std::mem::replace(&mut start, end)..end];
        match rows.last_mut() {
            Some(row) if fit((row.clone() + word).trim_end()) => *row += word,
            _ => rows.push(word.into()),
        }
    }
    rows.iter().map(|row| row.trim_end().into()).collect()
}

/// In multiples of its size. An SVG is set in whichever font its reader has, so this errs on the wide
/// side: Japanese characters are square, and other letters average a little over half of that.
fn width(text: &str) -> f32 {
    let width = |letter: char| if letter >= '\u{2e80}' { 1.0 } else { 0.52 };
    text.chars().map(width).sum()
}
