//! A chart of the bench, on screen.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::text;
use crate::{i18n::Words, teach::Chart, window::theme};

/// Where a chart has been painted.
pub struct ChartArea<'a> {
    chart: &'a Chart,
    /// Inside the axes.
    pub rect: Rect,
}

impl<'a> ChartArea<'a> {
    pub fn paint(painter: &Painter, whole: Rect, chart: &'a Chart, words: Words) -> Self {
        let title = text(&chart.up).bold().size(14.0).fit(whole.width());
        title.at(painter, whole.left_top(), Align2::LEFT_TOP);
        let rect = Rect::from_min_max(whole.min + vec2(32.0, 30.0), whole.max - vec2(10.0, 40.0));
        let area = Self { chart, rect };
        for y in chart.ticks_up() {
            let at = pos2(rect.left() - 6.0, area.point(0.0, y).y);
            painter.hline(rect.x_range(), at.y, Stroke::new(1.0, theme::edge()));
            text(words.figure(y))
                .quiet()
                .at(painter, at, Align2::RIGHT_CENTER);
        }
        for x in chart.ticks_across() {
            text(words.figure(x)).quiet().at(
                painter,
                area.point(x, 0.0) + vec2(0.0, 4.0),
                Align2::CENTER_TOP,
            );
        }
        let foot = text(&chart.across).bold().size(14.0).fit(whole.width());
        foot.at(
            painter,
            pos2(rect.center().x, whole.bottom()),
            Align2::CENTER_BOTTOM,
        );
        for &(x, y) in chart.bars.iter().filter(|(_, y)| *y > 0.0) {
            let is_over = chart.level.is_none_or(|level| y > level);
            painter.rect_filled(
                area.bar(x, y),
                0.0,
                if is_over {
                    theme::danger()
                } else {
                    theme::go()
                },
            );
        }
        if let Some(level) = chart.level {
            painter.hline(
                rect.x_range(),
                area.point(0.0, level).y,
                Stroke::new(2.0, theme::text()),
            );
        }
        for (index, line) in chart.lines.iter().enumerate() {
            let points: Vec<_> = line.points.iter().map(|&(x, y)| area.point(x, y)).collect();
            painter.add(Shape::line(
                points.clone(),
                Stroke::new(2.5, Self::colour(index)),
            ));
            for &point in points.iter().step_by(points.len().div_ceil(32).max(1)) {
                Self::mark(painter, index, point);
            }
        }
        area
    }

    pub fn colour(line: usize) -> Color32 {
        [theme::go, theme::danger, theme::event, theme::text][line % 4]()
    }

    /// What is on the `line`th line, and beside its name.
    pub fn mark(painter: &Painter, line: usize, at: Pos2) {
        let corners = Chart::mark(line)
            .iter()
            .map(|&corner| at + Vec2::from(corner) * 4.6);
        painter.add(Shape::convex_polygon(
            corners.collect(),
            Self::colour(line),
            Stroke::NONE,
        ));
    }

    pub fn point(&self, x: f64, y: f64) -> Pos2 {
        let (across, up) = self.chart.share(x, y);
        self.rect.lerp_inside(vec2(across, 1.0 - up))
    }

    /// The smallest still shows.
    pub fn bar(&self, x: f64, y: f64) -> Rect {
        let bar = Rect::from_two_pos(self.point(x - 0.42, 0.0), self.point(x + 0.42, y));
        bar.with_min_y(bar.top().min(bar.bottom() - 1.5))
    }

    /// A line up the chart at `x`, with a label in the `row`th row from the top.
    pub fn flag(&self, painter: &Painter, x: f64, label: String, row: u8, colour: Color32) {
        let at = pos2(
            self.point(x, 0.0).x,
            self.rect.top() + 2.0 + 19.0 * f32::from(row),
        );
        painter.vline(at.x, at.y..=self.rect.bottom(), Stroke::new(2.0, colour));
        let (side, anchor) = match at.x < self.rect.center().x {
            true => (5.0, Align2::LEFT_TOP),
            false => (-5.0, Align2::RIGHT_TOP),
        };
        let label = text(label).bold().size(14.0).colour(colour);
        let behind = anchor.anchor_size(at + vec2(side, 0.0), label.lay_out(painter).size());
        painter.rect_filled(behind.expand2(vec2(2.0, 0.0)), 3.0, theme::panel());
        label.at(painter, behind.min, Align2::LEFT_TOP);
    }
}
