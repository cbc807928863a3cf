//! The menu inside a game: saving under a name, settings, and the way out.

use bevy_egui::egui::{Context, Ui};

use super::{AnySession, Control, GameScreen, PanelContext, Playable, Session};
use crate::{
    i18n::say,
    window::{
        shell::{Command, Screen, Sheet, UiContext, help::show_help, settings::show_settings},
        theme,
        ui::widgets::{Button, dialog, icon, name_box, side_by_side, text},
    },
};

pub fn show<G: GameScreen>(ctx: &Context, cx: &PanelContext<G>, save_name: &mut String) {
    let shell = cx.shell;
    let words = **shell.words;
    let mut resumed = false;
    let dismissed = dialog(ctx, "pause", 880.0, |ui| {
        let controls = |ui: &mut Ui| {
            let title = cx
                .session
                .record
                .notes
                .title
                .as_deref()
                .map(crate::engine::excerpt);
            text(title.unwrap_or_else(|| say!(words, "pause-title")))
                .bold()
                .size(24.0)
                .show(ui);
            text(G::about(cx)).quiet().show(ui);
            ui.add_space(4.0);
            resumed = Button::new(say!(words, "pause-resume"))
                .icon(icon::PLAY)
                .primary(true)
                .width(400.0)
                .height(42.0)
                .show(ui);
            show_saving(ui, shell, cx.session, save_name);
            show_settings(ui, shell, Some(G::KIND));
            show_exits(ui, shell, G::KIND, G::exits(cx));
        };
        side_by_side(ui, 400.0, controls, |ui| {
            show_help(ui, words, G::KIND, G::rule_changes(cx));
            ui.add_space(8.0);
            ui.horizontal(|ui| {
                for (label, icon, sheet) in [
                    (say!(words, "reference"), icon::BOOK_OPEN, Sheet::Reference),
                    (say!(words, "keys"), icon::KEYBOARD, Sheet::Keys),
                    (say!(words, "menu-settings"), icon::GEAR, Sheet::Settings),
                ] {
                    shell.commands.send_if(
                        Button::new(label)
                            .icon(icon)
                            .width(144.0)
                            .height(36.0)
                            .show(ui),
                        Command::Sheet(sheet),
                    );
                }
            });
        });
    });
    cx.control(dismissed || resumed, Control::Pause(false));
}

fn show_saving<G: Playable>(
    ui: &mut Ui,
    shell: &UiContext,
    session: &Session<G>,
    save_name: &mut String,
) {
    let words = **shell.words;
    ui.add_space(10.0);
    text(say!(words, "pause-save-heading"))
        .bold()
        .quiet()
        .show(ui);
    ui.horizontal(|ui| {
        let entered = name_box(
            ui,
            words,
            &say!(words, "pause-save-name"),
            save_name,
            &say!(words, "pause-save-name"),
            290.0,
            60,
        );
        let clicked = Button::new(say!(words, "pause-save"))
            .icon(icon::FLOPPY_DISK)
            .width(102.0)
            .height(34.0)
            .show(ui);
        let name = Some(save_name.trim().to_owned()).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| {
            say!(
                words,
                "pause-default-name",
                turn = session.record.history.turn()
            )
        });
        shell
            .commands
            .send_if(entered || clicked, Command::SaveAs(name));
    });
    match &shell.storage.last_named {
        Some(file) => text(say!(
            words,
            "pause-saved",
            file = file.display().to_string()
        ))
        .colour(theme::go()),
        None if session.guide().is_some() => text(say!(words, "guide-not-saved")).quiet(),
        None if session.puzzle().is_some() => text(say!(words, "puzzle-not-saved")).quiet(),
        None if let Some(failure) = &shell.storage.autosave_failure => {
            text(say!(words, "autosave-failed", failure = failure)).colour(theme::danger())
        }
        None => text(say!(words, "pause-autosaved")).quiet(),
    }
    .show(ui);

    ui.add_space(10.0);
}

fn show_exits(
    ui: &mut Ui,
    shell: &UiContext,
    kind: crate::storage::Kind,
    mut exits: Vec<(String, Command)>,
) {
    let words = **shell.words;
    exits.extend([
        (say!(words, "menu-new"), Command::Show(Screen::Setup(kind))),
        (say!(words, "menu-games"), Command::Show(Screen::Games)),
    ]);
    exits.extend([
        (say!(words, "main-menu"), Command::Show(Screen::Menu)),
        (say!(words, "menu-quit"), Command::SaveAndQuit(None)),
    ]);
    ui.add_space(10.0);
    while !exits.is_empty() {
        ui.horizontal(|ui| {
            for (label, command) in exits.drain(..exits.len().min(2)) {
                shell.commands.send_if(
                    Button::new(label).width(196.0).height(36.0).show(ui),
                    command,
                );
            }
        });
    }
}
