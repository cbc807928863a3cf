//! The end screen: why the game ended, and what to play next.

use bevy_egui::egui::{Context, Ui};

use crate::{
    engine::Outcome,
    i18n::say,
    storage::Notes,
    window::{
        Command, Screen, UiContext, theme,
        widgets::{Button, dialog, glyph, icon, text},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Leave {
    ToTheBoard,
    ToTheHistory,
}

pub struct Ending<'a> {
    pub outcome: Outcome,
    pub reason: String,
    pub figures: String,
    pub notes: &'a Notes,
}

impl Ending<'_> {
    /// `body` is the game's own account. `new_deal` starts the same kind of game with a fresh seed.
    pub fn show(
        self,
        ctx: &Context,
        shell: &UiContext,
        body: impl FnOnce(&mut Ui),
        new_deal: impl FnOnce() -> Command,
    ) -> Option<Leave> {
        let words = **shell.words;
        let mut leave = None;
        let (icon, colour, title) = match self.outcome {
            Outcome::Won => (icon::TROPHY, theme::go(), say!(words, "end-won")),
            _ => (icon::BIOHAZARD, theme::doom(), say!(words, "end-lost")),
        };
        let dismissed = dialog(ctx, "ending", 760.0, |ui| {
            ui.horizontal(|ui| {
                glyph(icon).size(40.0).colour(colour).show(ui);
                text(title).bold().size(32.0).show(ui);
            });
            text(self.reason).size(16.0).show(ui);
            ui.add_space(6.0);
            body(ui);
            text(self.figures).quiet().show(ui);
            if self.notes.practice {
                text(say!(words, "practice-hint")).quiet().show(ui);
            }
            ui.add_space(10.0);
            let button = |label: String, width| Button::new(label).width(width).height(40.0);
            ui.horizontal(|ui| {
                if button(say!(words, "end-new-deal"), 376.0)
                    .icon(icon::SHUFFLE)
                    .primary(true)
                    .show(ui)
                {
                    shell.commands.send(new_deal());
                }
                let again =
                    button(say!(words, "end-again"), 376.0).icon(icon::ARROW_COUNTER_CLOCKWISE);
                shell.commands.send_if(
                    again.hint(say!(words, "end-again-hint")).show(ui),
                    Command::Again,
                );
            });
            ui.horizontal(|ui| {
                for (label, to) in [
                    (say!(words, "end-board"), Leave::ToTheBoard),
                    (say!(words, "end-history"), Leave::ToTheHistory),
                ] {
                    leave = button(label, 248.0).show(ui).then_some(to).or(leave);
                }
                shell.commands.send_if(
                    button(say!(words, "main-menu"), 248.0).show(ui),
                    Command::Show(Screen::Menu),
                );
            });
        });
        leave.or(dismissed.then_some(Leave::ToTheBoard))
    }
}
