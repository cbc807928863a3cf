//! The classic game's end screen.

use bevy_egui::egui::Context;

use super::PanelContext;
use crate::{
    classic::{Classic, Happening, Outcome, Scenario, Table, WrittenPlayer},
    engine::fresh_seed,
    i18n::say,
    teach::Debrief,
    window::{
        play::{debrief, ending::Ending},
        shell::Command,
    },
};

pub fn show(ctx: &Context, cx: &PanelContext, outcome: Outcome) {
    let words = cx.words;
    let view = &cx.view;
    let record = &cx.session.record;

    let seed = record.history.start().seed().to_string();
    let turns = view.turn.number;
    let epidemics = view.epidemics_resolved;
    let figures = say!(
        words,
        "end-figures",
        turns = turns,
        outbreaks = view.outbreaks,
        epidemics = epidemics,
        all = view.epidemics,
        seed = seed
    );
    let ending = Ending {
        outcome,
        reason: reason(cx, outcome),
        figures,
    };
    let body = |ui: &mut _| {
        let doubted: Vec<_> = cx
            .session
            .critiques()
            .unwrap_or_default()
            .iter()
            .map(|(critique, _)| critique.turn.start.turn.number.into())
            .collect();
        debrief::show(ui, cx.shell, Debrief::of(cx.session.played()), &doubted);
        super::coach::show(ui, cx);
    };
    ending.show(ctx, cx, body, || Command::deal::<Classic>(new_deal(cx)));
}

fn reason(cx: &PanelContext, outcome: Outcome) -> String {
    let words = cx.words;
    let last_contact = cx
        .session
        .played()
        .iter()
        .rev()
        .find_map(|entry| match &entry.what {
            Happening::BrokeOut {
                colour,
                chain,
                index,
            } => {
                let outbreak = &chain.outbreaks[*index];
                Some((
                    *colour,
                    outbreak
                        .contacts
                        .last()
                        .map_or(outbreak.city, |contact| contact.city),
                ))
            }
            Happening::Reached { colour, contact } => Some((*colour, contact.city)),
            _ => None,
        });
    match (outcome, last_contact) {
        (Outcome::Outbreaks, Some((_, city))) => {
            say!(
                words,
                "end-outbreaks",
                city = words.city(city),
                last = cx.view.ruleset.last_outbreak
            )
        }
        (Outcome::Cubes, Some((colour, city))) => {
            say!(
                words,
                "end-cubes",
                city = words.city(city),
                colour = words.colour(colour)
            )
        }
        _ => words.outcome(outcome),
    }
}

/// The same team and difficulty, with fresh cards.
fn new_deal(cx: &PanelContext) -> Scenario {
    let record = &cx.session.record;
    let players = record
        .history
        .start()
        .players()
        .iter()
        .zip(cx.view.seats())
        .map(|(seated, seat)| WrittenPlayer {
            computer: record.is_computer_from(seat, 0).then_some(true),
            ..WrittenPlayer::new(seated.role, seated.name.clone())
        });
    Scenario {
        private_hands: record.setup.private_hands,
        ..Scenario::dealt(fresh_seed(), cx.view.epidemics, players.collect())
    }
}
