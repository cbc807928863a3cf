//! The menu inside a game: saving under a name, settings, and the way out.

use bevy_egui::egui::{Context, Ui};

use super::{Desk, Intent};
use crate::{
    window::{
        Command, Screen, menu, theme,
        widgets::{Button, dialog, icon, text, text_box},
    },
    words::say,
};

pub fn show(ctx: &Context, desk: &Desk, save_name: &mut String) {
    let words = desk.words;
    let dismissed = dialog(ctx, "pause", 820.0, |ui| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(400.0);
                show_choices(ui, desk, save_name);
            });
            ui.add_space(20.0);
            ui.vertical(|ui| menu::show_help(ui, words));
        });
    });
    desk.ask(dismissed, Intent::Pause(false));
}

fn show_choices(ui: &mut Ui, desk: &Desk, save_name: &mut String) {
    let (words, record) = (desk.words, desk.session.record());
    let title = record.notes.title.as_deref().map(crate::table::excerpt);
    text(title.unwrap_or_else(|| say!(words, "pause-title"))).bold().size(24.0).show(ui);
    let seed = record.history.start().seed().to_string();
    text(say!(words, "pause-game", seed = seed, epidemics = desk.view.epidemics)).quiet().show(ui);
    ui.add_space(4.0);
    desk.ask(
        Button::new(say!(words, "pause-resume"))
            .icon(icon::PLAY)
            .primary(true)
            .width(400.0)
            .height(42.0)
            .show(ui),
        Intent::Pause(false),
    );

    ui.add_space(10.0);
    text(say!(words, "pause-save-heading")).bold().quiet().show(ui);
    ui.horizontal(|ui| {
        let entered = text_box(
            ui,
            &say!(words, "pause-save-name"),
            save_name,
            &say!(words, "pause-save-name"),
            290.0,
            60,
        );
        let clicked =
            Button::new(say!(words, "pause-save")).icon(icon::FLOPPY_DISK).width(102.0).height(34.0).show(ui);
        let name = Some(save_name.trim().to_owned()).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| say!(words, "pause-default-name", turn = desk.view.turn.number));
        desk.commands.send_if(entered || clicked, Command::SaveAs(name));
    });
    match &desk.store.last_named {
        Some(file) => {
            text(say!(words, "pause-saved", file = file.display().to_string())).size(12.0).colour(theme::GO)
        }
        None if desk.session.puzzle().is_some() => text(say!(words, "puzzle-not-saved")).size(12.0).quiet(),
        None => text(say!(words, "pause-autosaved")).size(12.0).quiet(),
    }
    .show(ui);

    ui.add_space(10.0);
    menu::show_settings(ui, words, &desk.store.settings, desk.commands);
    ui.add_space(10.0);
    let exits = [
        [
            (say!(words, "sandbox-open"), desk.sandbox()),
            (say!(words, "menu-lessons"), Command::Show(Screen::Lessons)),
        ],
        [
            (say!(words, "menu-new"), Command::Show(Screen::Setup)),
            (say!(words, "menu-games"), Command::Show(Screen::Games)),
        ],
        [(say!(words, "main-menu"), Command::Show(Screen::Menu)), (say!(words, "menu-quit"), Command::Quit)],
    ];
    for pair in exits {
        ui.horizontal(|ui| {
            for (label, command) in pair {
                desk.commands.send_if(Button::new(label).width(196.0).height(36.0).show(ui), command);
            }
        });
    }
}
