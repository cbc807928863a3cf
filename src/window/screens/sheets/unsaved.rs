//! The question that is asked when quitting would lose moves.

use bevy_egui::egui::Ui;

use crate::{
    i18n::say,
    window::{
        shell::{Browser, Command, UiContext, Wanted},
        theme,
        ui::widgets::{Button, icon, text},
    },
};

pub fn show(ui: &mut Ui, shell: &UiContext, browser: &mut Browser) {
    let words = **shell.words;
    let count = say!(
        words,
        "unsaved-body",
        count = shell.storage.writer.unsaved.count()
    );
    let failure = shell.storage.autosave_failure.clone().unwrap_or_default();
    text(words.paragraph(&[count, failure])).size(15.0).show(ui);
    text(say!(words, "unsaved-advice"))
        .size(15.0)
        .quiet()
        .show(ui);
    ui.add_space(10.0);
    ui.horizontal_wrapped(|ui| {
        let button = |label, icon| Button::new(label).icon(icon).height(38.0);
        if button(say!(words, "unsaved-elsewhere"), icon::FOLDER_OPEN)
            .primary(true)
            .show(ui)
        {
            browser.ask(Wanted::FolderToSaveIn);
        }
        let again = button(say!(words, "unsaved-again"), icon::ARROW_CLOCKWISE);
        shell
            .commands
            .send_if(again.show(ui), Command::SaveAndQuit(None));
        let discard = button(say!(words, "unsaved-discard"), icon::SIGN_OUT).accent(theme::doom());
        shell
            .commands
            .send_if(discard.show(ui), Command::QuitWithoutSaving);
    });
}
