//! A picture as a list of figures, and the few ways to add to one.

pub type Point = (f32, f32);

pub const BLACK: u32 = 0x000000;
pub const INK: u32 = 0x15212e;
pub const GREY: u32 = 0x566778;
pub const FAINT: u32 = 0xa9b6c3;
pub const WHITE: u32 = 0xffffff;
pub const DANGER: u32 = 0xc85200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Start,
    Middle,
    End,
}

impl Align {
    /// How much of a text lies to the left of its point.
    pub fn share(self) -> f32 {
        f32::from(self as u8) / 2.0
    }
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
    pub size: (u16, u16),
    pub figures: Vec<Figure>,
}

/// How a text is set.
#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub colour: u32,
    pub bold: bool,
}

impl Style {
    pub fn plain(size: f32, colour: u32) -> Self {
        let bold = false;
        Self { size, colour, bold }
    }

    pub fn bold(size: f32, colour: u32) -> Self {
        let bold = true;
        Self { size, colour, bold }
    }

    pub fn rows(self, text: &str, room: f32) -> Vec<String> {
        wrap(text, |row| width(row) * self.size <= room)
    }

    pub fn row_height(self) -> f32 {
        self.size * 1.32
    }
}

pub fn outline(points: impl IntoIterator<Item = Point>) -> String {
    points
        .into_iter()
        .zip(0..)
        .map(|((x, y), index)| format!("{}{x:.1} {y:.1}", if index == 0 { 'M' } else { 'L' }))
        .collect()
}

pub fn disc((x, y): Point, radius: f32) -> String {
    let across = 2.0 * radius;
    format!(
        "M{:.1} {y:.1}a{radius} {radius} 0 1 0 {across} 0a{radius} {radius} 0 1 0 -{across} 0Z",
        x - radius
    )
}

pub fn around((x, y): Point, scale: f32, corners: &[Point]) -> String {
    outline(
        corners
            .iter()
            .map(|corner| (x + corner.0 * scale, y + corner.1 * scale)),
    ) + "Z"
}

pub const SQUARE: [Point; 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];

impl Picture {
    /// That of a slide.
    pub const SIZE: (u16, u16) = (1600, 900);

    pub(super) fn blank(size: (u16, u16)) -> Self {
        let figures = Vec::new();
        let mut picture = Self { size, figures };
        picture.rectangle((0.0, 0.0), (size.0.into(), size.1.into()), WHITE);
        picture
    }

    pub(super) fn fill(&mut self, outline: String, colour: u32) {
        self.figures.push(Figure::Fill { outline, colour });
    }

    pub(super) fn rectangle(&mut self, from: Point, to: Point, colour: u32) {
        self.fill(
            outline([from, (to.0, from.1), to, (from.0, to.1)]) + "Z",
            colour,
        );
    }

    pub(super) fn line(
        &mut self,
        points: impl IntoIterator<Item = Point>,
        colour: u32,
        width: f32,
    ) {
        self.figures.push(Figure::Line {
            outline: outline(points),
            colour,
            width,
        });
    }

    /// A control character in someone's text would make an SVG unreadable.
    pub(super) fn write(
        &mut self,
        text: &str,
        at: Point,
        Style { size, colour, bold }: Style,
        align: Align,
    ) {
        let text = text.replace(
            |letter: char| letter.is_control() || letter > '\u{fffd}' && letter <= '\u{ffff}',
            " ",
        );
        self.figures.push(Figure::Text {
            text,
            at,
            size,
            colour,
            bold,
            align,
        });
    }

    /// Wrapped to `room`, under `corner`. Returns how far down it reaches.
    pub(super) fn paragraph(&mut self, text: &str, corner: Point, room: f32, style: Style) -> f32 {
        style.rows(text, room).iter().fold(corner.1, |top, row| {
            self.write(row, (corner.0, top + style.size), style, Align::Start);
            top + style.row_height()
        })
    }
}

/// Breaks `text` into rows that `fit`, wherever Unicode allows a break, and within a word that
/// fits no row.
pub fn wrap(text: &str, fit: impl Fn(&str) -> bool) -> Vec<String> {
    let mut rows = Vec::new();
    for line in text.lines() {
        let (mut row, mut start) = (String::new(), 0);
        for (end, _) in unicode_linebreak::linebreaks(line) {
            let word = &line[std::mem::replace(&mut start, end)..end];
            let is_whole = fit(word.trim_end());
            for part in word.split_inclusive(|_| !is_whole) {
                if !row.is_empty() && !fit((row.clone() + part).trim_end()) {
                    rows.push(std::mem::take(&mut row));
                }
                row += part;
            }
        }
        rows.push(row);
    }
    rows.iter().map(|row| row.trim_end().into()).collect()
}

/// In multiples of its size. An SVG is set in whichever font its reader has, so this errs on the wide
/// side: Japanese characters are square, and other letters average a little over half of that.
pub fn width(text: &str) -> f32 {
    let width = |letter: char| match letter {
        '\u{2e80}'.. => 1.0,
        _ if letter.is_uppercase() => 0.7,
        _ => 0.52,
    };
    text.chars().map(width).sum()
}
