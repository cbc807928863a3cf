//! Text as outlines in the game's own font, for what is drawn outside egui.

use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use vello_cpu::kurbo::BezPath;

use crate::window::theme;

/// The outline of a line of text that starts at the origin, on its baseline.
#[derive(Default)]
pub struct Lettering {
    pub path: BezPath,
    pub advance: f32,
}

impl Lettering {
    /// Letters that the font lacks are left out.
    pub fn of(text: &str, size: f32, bold: bool) -> Self {
        let font = if bold {
            theme::BOLD_FONT
        } else {
            theme::MEDIUM_FONT
        };
        let font = FontRef::new(font).expect("the built-in fonts are sound");
        let size = Size::new(size);
        let mut lettering = Self::default();
        let metrics = font.glyph_metrics(size, LocationRef::default());
        let (letters, outlines) = (font.charmap(), font.outline_glyphs());
        for glyph in text.chars().filter_map(|letter| letters.map(letter)) {
            if let Some(outline) = outlines.get(glyph) {
                outline
                    .draw(size, &mut lettering)
                    .expect("the built-in fonts are sound");
            }
            lettering.advance += metrics.advance_width(glyph).unwrap_or(0.0);
        }
        lettering
    }

    /// Fonts have y upward.
    fn point(&self, x: f32, y: f32) -> (f64, f64) {
        ((self.advance + x).into(), (-y).into())
    }
}

impl OutlinePen for Lettering {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.point(x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.path.quad_to(self.point(cx, cy), self.point(x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.path
            .curve_to(self.point(ax, ay), self.point(bx, by), self.point(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
