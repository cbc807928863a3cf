//! The end screen: why the game ended, and what to play next.

use bevy_egui::egui::{Context, Ui};

use super::{Control, GameScreen, PanelContext};
use crate::{
    engine::Outcome,
    i18n::say,
    window::{
        shell::{Command, Screen},
        theme,
        ui::widgets::{Button, dialog, glyph, icon, text},
    },
};

pub struct Ending {
    pub outcome: Outcome,
    pub reason: String,
    pub figures: String,
}

impl Ending {
    /// `body` is the game's own account. `new_deal` starts the same kind of game with a fresh seed.
    pub fn show<G: GameScreen>(
        self,
        ctx: &Context,
        cx: &PanelContext<G>,
        body: impl FnOnce(&mut Ui),
        new_deal: impl FnOnce() -> Command,
    ) {
        let shell = cx.shell;
        let words = **shell.words;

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
            if cx.session.record.notes.practice {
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
                for (label, control) in [
                    (say!(words, "end-board"), Control::ShowEnding(false)),
                    (say!(words, "end-history"), Control::REVIEW_LATEST),
                ] {
                    cx.control(button(label, 248.0).show(ui), control);
                }
                shell.commands.send_if(
                    button(say!(words, "main-menu"), 248.0).show(ui),
                    Command::Show(Screen::Menu),
                );
            });
        });
        cx.control(dismissed, Control::ShowEnding(false));
    }
}
