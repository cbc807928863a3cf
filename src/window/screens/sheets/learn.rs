//! Where a newcomer starts: a guided game of each kind, and the short help.

use bevy_egui::egui::Ui;

use crate::{
    i18n::say,
    storage::Kind,
    window::{
        shell::{Command, Sheet, UiContext, help::show_help},
        ui::widgets::{Button, icon, side_by_side, text},
    },
};

const WIDTH: f32 = 400.0;

pub fn show(ui: &mut Ui, shell: &UiContext) {
    let words = **shell.words;
    let choices = |ui: &mut Ui| {
        text(say!(words, "learn-intro")).size(16.0).show(ui);
        for (kind, icon, about) in [
            (
                Kind::Classic,
                icon::GLOBE_HEMISPHERE_WEST,
                say!(words, "learn-classic"),
            ),
            (Kind::Express, icon::DICE_FIVE, say!(words, "learn-express")),
            (Kind::Rapid, icon::TIMER, say!(words, "learn-rapid")),
        ] {
            ui.add_space(10.0);
            let start = Button::new(words.game(kind))
                .name(say!(words, "learn-start", game = words.game(kind)))
                .icon(icon)
                .primary(kind == Kind::Classic)
                .width(WIDTH)
                .height(48.0);
            shell.commands.send_if(start.show(ui), Command::Guide(kind));
            text(about).size(14.0).quiet().show(ui);
        }
        ui.add_space(14.0);
        ui.horizontal(|ui| {
            for (label, icon, sheet) in [
                (say!(words, "reference"), icon::BOOK_OPEN, Sheet::Reference),
                (say!(words, "keys"), icon::KEYBOARD, Sheet::Keys),
            ] {
                shell.commands.send_if(
                    Button::new(label)
                        .icon(icon)
                        .width(WIDTH / 2.0 - 4.0)
                        .height(38.0)
                        .show(ui),
                    Command::Sheet(sheet),
                );
            }
        });
    };
    side_by_side(ui, WIDTH, choices, |ui| {
        show_help(ui, words, Kind::Classic, Vec::new())
    });
}
