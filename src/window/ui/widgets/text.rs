//! Text in the theme's fonts, painted at a point or added to a layout.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Label, Painter, Pos2, Rect, Response, Ui,
    text::LayoutJob,
};

use crate::window::theme;

/// In points, which comes to 12 pixels in a window of 1280 x 720. Smaller sizes are raised to it.
pub(super) const SMALLEST: f32 = 13.5;

/// Text that is too wide shrinks by up to so much, but never below [`SMALLEST`].
const MOST_SHRINKING: f32 = 0.74;
/// Then it is narrowed, by the first of these that makes it fit, and only then cut short.
const NARROWINGS: [f32; 5] = [0.94, 0.88, 0.82, 0.76, 0.7];
/// A row may break after any character from here on.
const FIRST_CJK: char = '\u{3000}';

#[derive(Clone)]
#[must_use]
pub struct Text {
    text: String,
    font: FontId,
    colour: Color32,
    width: f32,
    rows: usize,
    centred: bool,
}

pub fn text(text: impl Into<String>) -> Text {
    let font = FontId::proportional(SMALLEST);
    Text {
        text: text.into(),
        font,
        colour: theme::text(),
        width: f32::INFINITY,
        rows: 1,
        centred: false,
    }
}

/// One of the [`icon`](super::icon)s.
pub fn glyph(icon: &str) -> Text {
    text(icon).family(theme::icons())
}

impl Text {
    /// Sizes are rounded to half points, since each one fills more of the font atlas.
    pub fn size(mut self, points: f32) -> Self {
        let least = if self.font.family == theme::icons() {
            1.0
        } else {
            SMALLEST
        };
        self.font.size = ((points * 2.0).floor() / 2.0).max(least);
        self
    }

    pub fn bold(self) -> Self {
        self.family(theme::bold())
    }

    fn family(mut self, family: FontFamily) -> Self {
        self.font.family = family;
        self
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub fn quiet(self) -> Self {
        self.colour(theme::quiet())
    }

    /// One line, no wider than `width`.
    pub fn fit(self, width: f32) -> Self {
        self.wrap(width, 1)
    }

    pub fn wrap(self, width: f32, rows: usize) -> Self {
        Self {
            width: width.max(1.0),
            rows,
            ..self
        }
    }

    /// Centres each row over the others.
    pub fn centred(self) -> Self {
        Self {
            centred: true,
            ..self
        }
    }

    /// This, unless it would be cut short.
    pub fn or(self, painter: &Painter, other: Self) -> Self {
        if self.lay_out(painter).elided {
            other
        } else {
            self
        }
    }

    pub fn lay_out(&self, painter: &Painter) -> Arc<Galley> {
        let least = (self.font.size * MOST_SHRINKING).max(SMALLEST.min(self.font.size));
        let mut attempt = self.clone();
        loop {
            if let Some(galley) = attempt.whole(painter) {
                return galley;
            }
            if attempt.font.size - 0.5 < least {
                break;
            }
            attempt.font.size -= 0.5;
        }
        for factor in NARROWINGS {
            attempt.width = self.width / factor;
            if let Some(galley) = attempt.whole(painter) {
                let factor = (self.width / galley.size().x).min(1.0);
                return narrowed(galley, factor);
            }
        }
        // A word cut short reads better than one broken over two rows.
        let galley = painter.layout_job(attempt.job());
        let galley = match galley.elided {
            true => galley,
            false => painter.layout_job(attempt.clone().fit(attempt.width).job()),
        };
        narrowed(galley, self.width / attempt.width)
    }

    /// `None` if it would be cut short, or is centred and would break a word.
    fn whole(&self, painter: &Painter) -> Option<Arc<Galley>> {
        let galley = painter.layout_job(self.job());
        let too_wide = |word: &str| {
            let word = painter.layout_no_wrap(word.into(), self.font.clone(), self.colour);
            word.size().x > self.width
        };
        let mut words = (self.text).split(|letter: char| letter == ' ' || letter >= FIRST_CJK);
        let broken = self.centred && galley.rows.len() > 1 && words.any(too_wide);
        (!galley.elided && !broken).then_some(galley)
    }

    fn job(&self) -> LayoutJob {
        let mut job = LayoutJob::simple(
            self.text.clone(),
            self.font.clone(),
            self.colour,
            self.width,
        );
        job.wrap.max_rows = self.rows;
        job.wrap.break_anywhere = self.rows == 1;
        job.halign = if self.centred {
            Align::Center
        } else {
            Align::Min
        };
        job
    }

    /// Paints the text with its `anchor` at `position`, and returns where it went.
    pub fn at(self, painter: &Painter, position: Pos2, anchor: Align2) -> Rect {
        let galley = self.lay_out(painter);
        let rect = anchor.anchor_size(position, galley.size());
        painter.galley(rect.min - galley.rect.min.to_vec2(), galley, self.colour);
        rect
    }

    /// Adds the text to a layout, wrapped to the room that there is.
    pub fn show(self, ui: &mut Ui) -> Response {
        let width = self.width.min(ui.available_width());
        let galley = ui.painter().layout_job(
            Self {
                centred: false,
                ..self
            }
            .wrap(width, usize::MAX)
            .job(),
        );
        ui.add(Label::new(galley))
    }
}

fn narrowed(mut galley: Arc<Galley>, factor: f32) -> Arc<Galley> {
    let narrow = |rect: &mut Rect| {
        rect.min.x *= factor;
        rect.max.x *= factor;
    };
    let text = Arc::make_mut(&mut galley);
    narrow(&mut text.rect);
    narrow(&mut text.mesh_bounds);
    for placed in &mut text.rows {
        placed.pos.x *= factor;
        let row = Arc::make_mut(&mut placed.row);
        row.size.x *= factor;
        narrow(&mut row.visuals.mesh_bounds);
        for vertex in &mut row.visuals.mesh.vertices {
            vertex.pos.x *= factor;
        }
    }
    galley
}
