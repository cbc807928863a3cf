//! Rapid Response's end screen.

use bevy_egui::egui::{Context, Ui};

use super::PanelContext;
use crate::{
    engine::{Outcome, fresh_seed},
    i18n::say,
    rapid::{Entry, Happening, Rapid, Scenario, Timer, WrittenPlayer},
    window::{
        play::{GameScreen, ending::Ending},
        shell::Command,
        theme,
        ui::widgets::text,
    },
};

pub fn show(ctx: &Context, cx: &PanelContext, outcome: Outcome) {
    let words = cx.words;
    let view = &cx.view;
    let record = &cx.session.record;
    let ending = Ending {
        outcome,
        reason: words.rapid_outcome(outcome),
        figures: say!(
            words,
            "dice-figures",
            turns = view.turn.number,
            about = Rapid::about(cx)
        ),
    };
    let body = |ui: &mut Ui| {
        let supplied = |entry: &Entry| {
            if let Happening::Delivered {
                city,
                urgent: false,
                ..
            } = entry.what
            {
                Some(words.place(view.kit.name(city)))
            } else {
                None
            }
        };
        let cities: Vec<_> = cx.session.journal().iter().filter_map(supplied).collect();
        let all = cities.len() + view.face_up.len() + usize::from(view.deck);
        let colour = if cities.is_empty() {
            theme::quiet()
        } else {
            theme::go()
        };
        text(say!(
            words,
            "rapid-supplied",
            count = cities.len(),
            all = all,
            cities = words.list(cities)
        ))
        .size(16.0)
        .colour(colour)
        .show(ui);
    };
    let new_deal = || {
        let players = view
            .players
            .iter()
            .zip(record.history.start().names())
            .map(|(player, name)| WrittenPlayer::new(player.role, name.clone()))
            .collect();
        let (seconds, turns) = match view.timer {
            Timer::Seconds(seconds) => (Some(seconds), None),
            Timer::Turns(turns) => (None, Some(turns.into())),
        };
        Command::deal::<Rapid>(Scenario {
            seconds,
            turns,
            crises: record.setup.crises,
            kit: record.setup.kit.clone(),
            ..Scenario::dealt(fresh_seed(), view.level, players)
        })
    };
    ending.show(ctx, cx, body, new_deal);
}
