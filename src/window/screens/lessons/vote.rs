//! A class's vote on how many outbreaks there will be.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::{
    i18n::{Words, say},
    window::{
        theme,
        ui::widgets::{panel, row, take_left, take_top, text, text_box},
    },
};

/// From no outbreak to the eight that lose a game.
const CHOICES: usize = 9;
const ROW: f32 = 42.0;

/// The hands raised for each.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Votes([u16; CHOICES]);

impl Votes {
    /// `None` if nobody voted.
    pub fn result(self, answer: usize, words: Words) -> Option<String> {
        let (right, all) = (
            self.0.get(answer).copied().unwrap_or(0),
            self.0.iter().sum::<u16>(),
        );
        (all > 0).then(|| say!(words, "vote-result", right = right, all = all))
    }

    /// Returns them as they are typed.
    pub fn show(mut self, ui: &mut Ui, side: Rect, answer: Option<usize>, words: Words) -> Self {
        panel(ui, side, "vote");
        let mut rest = side.shrink(12.0);
        let head = take_top(&mut rest, 24.0, 0.0);
        text(say!(words, "vote-title")).bold().fit(head.width()).at(
            ui.painter(),
            head.min,
            Align2::LEFT_TOP,
        );
        let most = self.0.into_iter().max().unwrap_or(0).max(1);
        for (count, hands) in self.0.iter_mut().enumerate() {
            let mut line = take_top(&mut rest, ROW, 0.0);
            let colour = if answer == Some(count) {
                theme::go()
            } else {
                theme::event()
            };
            let label = text(count.to_string()).bold().size(19.0).colour(colour);
            label.at(
                ui.painter(),
                take_left(&mut line, 22.0, 4.0).center(),
                Align2::CENTER_CENTER,
            );
            let name = say!(words, "vote-hands", count = count);
            let mut typed = if *hands == 0 {
                String::new()
            } else {
                hands.to_string()
            };
            text_box(
                &mut row(ui, &name, take_left(&mut line, 52.0, 8.0)),
                &name,
                &mut typed,
                "0",
                52.0,
                3,
            );
            // Folding makes a Japanese keyboard's wide digits plain.
            let digits: String = crate::engine::fold(&typed)
                .chars()
                .filter(char::is_ascii_digit)
                .take(3)
                .collect();
            *hands = digits.parse().unwrap_or(0);
            let bar = line.shrink2(vec2(0.0, 12.0));
            let length = bar.width() * f32::from(most.min(*hands)) / f32::from(most);
            ui.painter()
                .rect_filled(bar.with_max_x(bar.left() + length), 2.0, colour);
        }
        self
    }
}
