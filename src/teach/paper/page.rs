//! Pages that fill from the top, in black on white.

use super::picture::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// A picture's units in a printer's point.
    pub const UNITS_PER_POINT: f32 = 2.0;

    pub fn size(self) -> (u16, u16) {
        match self {
            Self::A4 => (1191, 1684),
            Self::Letter => (1224, 1584),
        }
    }
}

const MARGIN: f32 = 84.0;
/// Between two lines to write on: 8 mm.
const RULING: f32 = 46.0;

pub struct Pages {
    paper: Paper,
    done: Vec<Picture>,
    pub page: Picture,
    top: f32,
}

impl Pages {
    pub fn new(paper: Paper) -> Self {
        Self {
            paper,
            done: Vec::new(),
            page: Picture::blank(paper.size()),
            top: MARGIN,
        }
    }

    pub fn turn(&mut self) {
        self.done.push(std::mem::replace(
            &mut self.page,
            Picture::blank(self.paper.size()),
        ));
        self.top = MARGIN;
    }

    pub fn finish(mut self) -> Vec<Picture> {
        self.turn();
        self.done
    }

    fn width(&self) -> f32 {
        f32::from(self.paper.size().0) - 2.0 * MARGIN
    }

    /// The height that is left on this page.
    pub fn room(&self) -> f32 {
        f32::from(self.paper.size().1) - MARGIN - self.top
    }

    fn keep_together(&mut self, height: f32) {
        if height > self.room() && self.top > MARGIN {
            self.turn();
        }
    }

    /// The corners of a band across the page, or across the next if this has no room.
    pub fn take(&mut self, height: f32) -> [Point; 2] {
        self.keep_together(height);
        self.top += height;
        [
            (MARGIN, self.top - height),
            (MARGIN + self.width(), self.top),
        ]
    }

    pub fn write(&mut self, text: &str, style: Style) {
        for row in style.rows(text, self.width()) {
            let [(left, top), _] = self.take(style.row_height());
            self.page
                .write(&row, (left, top + style.size), style, Align::Start);
        }
        self.top += if text.is_empty() {
            0.0
        } else {
            style.size * 0.45
        };
    }

    /// The height that [`ask`](Self::ask) takes.
    pub fn height_of(&self, question: &str, style: Style, lines: u8) -> f32 {
        let rows = style.rows(question, self.width()).len() as f32;
        rows * style.row_height() + style.size * 0.45 + RULING * f32::from(lines) + 12.0
    }

    /// A question, with so many lines to write on.
    pub fn ask(&mut self, question: &str, style: Style, lines: u8) {
        self.keep_together(self.height_of(question, style, lines));
        self.write(question, style);
        for _ in 0..lines {
            let [(left, _), (right, bottom)] = self.take(RULING);
            self.page
                .line([(left, bottom - 8.0), (right, bottom - 8.0)], BLACK, 1.0);
        }
        self.top += 12.0;
    }
}
