//! Express's risk panel, with the chances of keeping black dice.

use bevy_egui::egui::{Rect, Ui};

use super::{Intent, PanelContext};
use crate::{
    express::Step,
    i18n::say,
    window::{play::odds, ui::widgets::explain},
};

pub fn show(ui: &mut Ui, panel: Rect, cx: &PanelContext) {
    let (view, words, cached) = (&cx.view, cx.words, &cx.session.state.odds);
    let blacks = |ui: &mut Ui| {
        // Once the dice are down, each choice gives its own.
        if view.turn.step != Step::Actions {
            return;
        }
        odds::heading(ui, say!(words, "express-research-roll"));
        for (blacks, chance) in view.black_odds(None).into_iter().enumerate().skip(1) {
            let fatal = view.board.advanced(view.marker, blacks) == view.board.death();
            let id = if fatal {
                "express-odds-fatal"
            } else {
                "express-odds-blacks"
            };
            let row = odds::figure(
                ui,
                say!(words, id, count = blacks),
                words.percent(chance),
                fatal,
            );
            explain(ui, row, &say!(words, "express-odds-hint", count = blacks));
        }
    };
    let figures = (cached.of(view), cached.choice);
    if let Some(choice) = odds::show(ui, panel, cx.shell, figures, "roll", blacks) {
        cx.ask(true, Intent::Odds(choice));
    }
}
