//! The log, the history, the menu and the end screen, as Express fills them.

use bevy_egui::egui::{Context, Rect, Ui};

use super::PanelContext;
use crate::{
    engine::fresh_seed,
    express::{Entry, Express, Happening, Scenario, Step},
    i18n::say,
    teach::{Debrief, Story},
    window::{
        Command,
        game::{
            debrief,
            ending::Ending,
            timeline::{Mark, Stop},
        },
        theme,
        widgets::icon,
    },
};

pub fn show_log(ui: &mut Ui, side: Rect, cx: &PanelContext) {
    let sitting = &cx.session.sitting;
    let journal = cx.session.sitting.journal();
    let about = |index: usize| {
        let ends_a_chain = matches!(&journal[index].what, Happening::BrokeOut { chain, index, .. } if index + 1 == chain.outbreaks.len());
        (
            theme::express_role(journal[index].view.turn.role),
            ends_a_chain
                .then(|| Story::latest(&journal[..index]))
                .flatten(),
        )
    };
    cx.glance(sitting.show_log(ui, side, cx.shell, cx.session.playback.at, about));
}

pub fn show_timeline(ui: &Ui, strip: Rect, cx: &PanelContext) {
    let stop = |(entry, Entry { what, view }): (usize, &Entry)| {
        let mark = match *what {
            Happening::CityRolled {
                epidemic: false, ..
            } => return None,
            Happening::CityRolled { .. } => Some(Mark::Sign(icon::BIOHAZARD, theme::danger())),
            Happening::TurnBegan => Some(Mark::Turn(theme::express_role(view.turn.role))),
            Happening::BrokeOut { .. } => Some(Mark::Outbreak),
            Happening::Cured(colour) => Some(Mark::Cure(colour)),
            _ => None,
        };
        Some(Stop { entry, mark })
    };
    let sitting = &cx.session.sitting;
    let stops: Vec<_> = sitting.journal()[..=cx.session.playback.at]
        .iter()
        .enumerate()
        .filter_map(stop)
        .collect();
    cx.glance(sitting.show_timeline(ui, strip, cx.shell, &stops));
}

pub fn show_dialogs(ctx: &Context, cx: &PanelContext, save_name: &mut String) {
    let words = cx.words;
    let view = &cx.view;
    let sitting = &cx.session.sitting;
    let record = &sitting.keeper.record;
    let about = say!(
        words,
        "dice-game",
        seed = record.history.start().seed().to_string(),
        level = words.level(view.level.name())
    );
    let (Some(Step::Over(outcome)), false) = (
        cx.session.choice(),
        sitting.ending_dismissed || sitting.keeper.paused,
    ) else {
        return cx.glance(sitting.show_menu(ctx, cx.shell, about, save_name));
    };
    let ending = Ending {
        outcome,
        reason: shortage(cx).unwrap_or_else(|| words.express_outcome(outcome)),
        figures: say!(
            words,
            "dice-figures",
            turns = view.turn.number,
            about = about
        ),
        notes: &record.notes,
    };
    let new_deal = || {
        Command::deal::<Express>(Scenario {
            board: record.setup.board.clone(),
            ..Scenario::dealt(fresh_seed(), view.level)
        })
    };
    cx.glance(
        ending
            .show(
                ctx,
                cx.shell,
                |ui| debrief::show(ui, cx.shell, Debrief::of(sitting.journal()), &[]),
                new_deal,
            )
            .map(Into::into),
    );
}

/// Which cube was needed and where, if that lost the game.
fn shortage(cx: &PanelContext) -> Option<String> {
    let (colour, contact) =
        cx.session
            .sitting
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
    (cx.view.turn.step == Step::Over(crate::engine::Outcome::Cubes)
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
