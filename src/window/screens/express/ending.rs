//! Express's end screen.

use bevy_egui::egui::{Context, Ui};

use super::PanelContext;
use crate::{
    engine::{Outcome, fresh_seed},
    express::{Express, Happening, Scenario, Step},
    i18n::say,
    teach::Debrief,
    window::{
        play::{GameScreen, debrief, ending::Ending},
        shell::Command,
    },
};

pub fn show(ctx: &Context, cx: &PanelContext, outcome: Outcome) {
    let words = cx.words;
    let ending = Ending {
        outcome,
        reason: shortage(cx).unwrap_or_else(|| words.express_outcome(outcome)),
        figures: say!(
            words,
            "dice-figures",
            turns = cx.view.turn.number,
            about = Express::about(cx)
        ),
    };
    let body = |ui: &mut Ui| debrief::show(ui, cx.shell, Debrief::of(cx.session.journal()), &[]);
    let new_deal = || {
        Command::deal::<Express>(Scenario {
            board: cx.session.record.setup.board.clone(),
            ..Scenario::dealt(fresh_seed(), cx.view.level)
        })
    };
    ending.show(ctx, cx, body, new_deal);
}

/// Which cube was needed and where, if that lost the game.
fn shortage(cx: &PanelContext) -> Option<String> {
    let (colour, contact) =
        cx.session
            .journal()
            .iter()
            .rev()
            .find_map(|entry| match &entry.what {
                Happening::BrokeOut {
                    colour,
                    chain,
                    index,
                } => Some((*colour, *chain.outbreaks[*index].contacts.last()?)),
                Happening::Reached { colour, contact } => Some((*colour, *contact)),
                _ => None,
            })?;
    (cx.view.turn.step == Step::Over(Outcome::Cubes)
        && contact.effect == crate::outbreak::Effect::Exhausted)
        .then(|| {
            say!(
                cx.words,
                "end-cubes",
                city = cx.words.city(contact.city),
                colour = cx.words.colour(colour)
            )
        })
}
