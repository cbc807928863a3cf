//! The axes and lines of a small chart.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, pos2, remap, vec2};

use super::text;
use crate::window::theme;

pub struct Plot<'a> {
    painter: &'a Painter,
    /// Inside the axes.
    pub area: Rect,
    across: RangeInclusive<f32>,
    top: f32,
}

impl<'a> Plot<'a> {
    /// Paints a title, and a grid line at every `step` from zero to `top`.
    pub fn new(
        painter: &'a Painter,
        rect: Rect,
        title: String,
        across: RangeInclusive<f32>,
        (top, step): (u8, usize),
    ) -> Self {
        text(title)
            .bold()
            .quiet()
            .fit(rect.width())
            .at(painter, rect.left_top(), Align2::LEFT_TOP);
        let area = Rect::from_min_max(rect.min + vec2(26.0, 26.0), rect.max - vec2(10.0, 4.0));
        let plot = Self {
            painter,
            area,
            across,
            top: top.into(),
        };
        for value in (0..=top).step_by(step) {
            let y = plot.point(0.0, value.into()).y;
            painter.hline(area.x_range(), y, Stroke::new(1.0, theme::edge()));
            text(value.to_string()).quiet().at(
                painter,
                pos2(area.left() - 6.0, y),
                Align2::RIGHT_CENTER,
            );
        }
        plot
    }

    pub fn point(&self, x: f32, y: f32) -> Pos2 {
        pos2(
            remap(x, self.across.clone(), self.area.x_range()),
            self.area.bottom() - self.area.height() * y / self.top,
        )
    }

    /// The value along the bottom that lies under a point on screen.
    pub fn value_at(&self, point: Pos2) -> f32 {
        remap(
            self.area.x_range().clamp(point.x),
            self.area.x_range(),
            self.across.clone(),
        )
    }

    pub fn line(&self, points: impl IntoIterator<Item = (f32, f32)>, colour: Color32) {
        let points = points.into_iter().map(|(x, y)| self.point(x, y)).collect();
        self.painter
            .add(Shape::line(points, Stroke::new(2.5, colour)));
    }

    /// A label under the axis.
    pub fn tick(&self, x: f32, label: String) {
        text(label).quiet().at(
            self.painter,
            self.point(x, 0.0) + vec2(0.0, 5.0),
            Align2::CENTER_TOP,
        );
    }
}
