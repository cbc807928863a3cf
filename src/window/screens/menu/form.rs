//! What every setup screen has: its frame, headings, and the seed.

use bevy_egui::egui::{Align2, Color32, Key, Rect, Ui, vec2};
use unicode_normalization::UnicodeNormalization;

use crate::{
    engine::fresh_seed,
    i18n::{Words, say},
    window::{
        shell::{Command, Screen, UiContext, backdrop},
        theme,
        ui::widgets::{Button, icon, take_bottom, take_left, take_right, take_top, text, text_box},
    },
};

pub const OPTIONS_WIDTH: f32 = 340.0;

/// The seed as it is being typed. Each game started gets a fresh one for the next.
pub struct Seed(String);

impl Default for Seed {
    fn default() -> Self {
        Self(fresh_seed().to_string())
    }
}

impl Seed {
    /// Spaces, digit grouping and full-width digits are forgiven.
    fn value(&self) -> Option<u64> {
        self.0
            .nfkc()
            .filter(|typed| !typed.is_whitespace() && !matches!(typed, ',' | '_'))
            .collect::<String>()
            .parse()
            .ok()
    }

    pub fn show(&mut self, ui: &mut Ui, words: Words) {
        heading(ui, say!(words, "setup-seed"));
        ui.horizontal(|ui| {
            text_box(
                ui,
                &say!(words, "setup-seed"),
                &mut self.0,
                "",
                OPTIONS_WIDTH - 42.0,
                26,
            );
            if Button::new(say!(words, "setup-new-seed"))
                .icon_only(icon::SHUFFLE)
                .height(34.0)
                .show(ui)
            {
                *self = Self::default();
            }
        });
        match self.value() {
            Some(_) => note(ui, say!(words, "setup-seed-note")),
            None => write_note(ui, say!(words, "setup-bad-seed"), theme::danger()),
        }
    }
}

pub fn heading(ui: &mut Ui, title: String) {
    text(title).bold().size(15.0).show(ui);
}

pub fn note(ui: &mut Ui, note: String) {
    write_note(ui, note, theme::quiet());
}

fn write_note(ui: &mut Ui, note: String, colour: Color32) {
    let (_, rect) = ui.allocate_space(vec2(OPTIONS_WIDTH, 34.0));
    text(note).colour(colour).wrap(OPTIONS_WIDTH, 2).at(
        ui.painter(),
        rect.left_top(),
        Align2::LEFT_TOP,
    );
}

/// The room in a setup screen, and the seed of the game to start if Start was clicked.
pub struct Frame {
    pub body: Rect,
    pub options: Rect,
    pub foot: Rect,
    pub start: Option<u64>,
}

pub fn frame(ui: &Ui, shell: &UiContext, title: String, height: f32, seed: &mut Seed) -> Frame {
    let ctx = ui.ctx();
    let words = **shell.words;
    let escape =
        !ctx.egui_wants_keyboard_input() && crate::window::ui::widgets::pressed(ctx, Key::Escape);
    let mut body = backdrop::show_panel(ui, vec2(1130.0, height));
    text(title).bold().size(28.0).at(
        ui.painter(),
        take_top(&mut body, 36.0, 14.0).left_center(),
        Align2::LEFT_CENTER,
    );
    let mut foot = take_bottom(&mut body, 44.0, 12.0);
    let options = take_right(&mut body, OPTIONS_WIDTH, 32.0);
    let back = Button::new(say!(words, "back"))
        .icon(icon::CARET_LEFT)
        .at(ui, take_left(&mut foot, 140.0, 12.0));
    shell
        .commands
        .send_if(back || escape, Command::Show(Screen::Menu));
    let start = Button::new(say!(words, "setup-start"))
        .icon(icon::PLAY)
        .primary(true)
        .blocked(
            seed.value()
                .is_none()
                .then(|| say!(words, "setup-bad-seed")),
        );
    let start = start
        .at(ui, take_right(&mut foot, OPTIONS_WIDTH, 32.0))
        .then(|| std::mem::take(seed).value())
        .flatten();
    Frame {
        body,
        options,
        foot,
        start,
    }
}
