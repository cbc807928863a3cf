//! Charts on white. Lines differ by their marks as well as their colours.

use super::picture::*;
use crate::{i18n::Words, teach::Chart};

const COLOURS: [u32; 4] = [0x1462b8, DANGER, 0x0a7a57, 0x7a3fb0];

impl Picture {
    /// A slide of charts side by side, under a title and a few lines.
    pub fn of_charts(title: &str, notes: &str, charts: &[Chart], words: Words) -> Self {
        let mut picture = Self::blank(Self::SIZE);
        let (left, room) = (60.0, f32::from(Self::SIZE.0) - 120.0);
        let top = picture.paragraph(
            &crate::engine::excerpt(title),
            (left, 36.0),
            room,
            Style::bold(36.0, INK),
        );
        let top = picture.paragraph(notes, (left, top + 4.0), room, Style::plain(22.0, GREY));
        let each = (room + 50.0) / charts.len().max(1) as f32;
        for (chart, place) in charts.iter().zip(0_u8..) {
            let left = left + each * f32::from(place);
            let frame = [
                (left, top + 24.0),
                (left + each - 50.0, f32::from(Self::SIZE.1) - 30.0),
            ];
            picture.draw_chart(chart, frame, false, words);
        }
        picture
    }

    pub(super) fn draw_chart(
        &mut self,
        chart: &Chart,
        [from, to]: [Point; 2],
        for_copying: bool,
        words: Words,
    ) {
        let ink = if for_copying { BLACK } else { INK };
        let (plain, bold) = (Style::plain(19.0, ink), Style::bold(21.0, ink));
        let colour = |line: usize| {
            if for_copying {
                BLACK
            } else {
                COLOURS[line % COLOURS.len()]
            }
        };
        let mut top = self.paragraph(&chart.up, from, to.0 - from.0, bold) + 6.0;
        for (index, line) in chart.lines.iter().enumerate() {
            self.line(
                [(from.0, top + 12.0), (from.0 + 44.0, top + 12.0)],
                colour(index),
                3.0,
            );
            self.mark(index, (from.0 + 22.0, top + 12.0), colour(index));
            top = self.paragraph(
                &line.name,
                (from.0 + 54.0, top),
                to.0 - from.0 - 54.0,
                plain,
            );
        }
        let (left, right, top, bottom) = (from.0 + 52.0, to.0 - 12.0, top + 20.0, to.1 - 76.0);
        let at = |x: f64, y: f64| {
            let (across, up) = chart.share(x, y);
            (left + (right - left) * across, bottom - (bottom - top) * up)
        };
        for y in chart.ticks_up() {
            let y_at = at(0.0, y).1;
            self.line(
                [(left, y_at), (right, y_at)],
                if for_copying { BLACK } else { FAINT },
                0.5,
            );
            self.write(
                &words.figure(y),
                (left - 9.0, y_at + 6.5),
                plain,
                Align::End,
            );
        }
        for x in chart.ticks_across() {
            let x_at = at(x, 0.0).0;
            self.line([(x_at, bottom), (x_at, bottom + 7.0)], ink, 1.6);
            self.write(
                &words.figure(x),
                (x_at, bottom + 28.0),
                plain,
                Align::Middle,
            );
        }
        self.write(
            &chart.across,
            ((left + right) / 2.0, bottom + 58.0),
            bold,
            Align::Middle,
        );
        for &(x, y) in chart.bars.iter().filter(|(_, y)| *y > 0.0) {
            self.rectangle(at(x - 0.4, 0.0), at(x + 0.4, y), colour(0));
        }
        if let Some(level) = chart.level {
            self.line(
                [(left, at(0.0, level).1), (right, at(0.0, level).1)],
                colour(1),
                2.5,
            );
        }
        for (index, line) in chart.lines.iter().enumerate() {
            self.line(
                line.points.iter().map(|&(x, y)| at(x, y)),
                colour(index),
                3.0,
            );
            for &(x, y) in line
                .points
                .iter()
                .step_by(line.points.len().div_ceil(32).max(1))
            {
                self.mark(index, at(x, y), colour(index));
            }
        }
        self.line([(left, top), (left, bottom), (right, bottom)], ink, 1.6);
    }

    /// Every other one is hollow.
    fn mark(&mut self, line: usize, at: Point, colour: u32) {
        let corners = Chart::mark(line);
        self.fill(around(at, 7.5, corners), colour);
        if line % 2 == 1 {
            self.fill(around(at, 4.0, corners), WHITE);
        }
    }
}
