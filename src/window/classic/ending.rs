//! The classic game's end screen.

use bevy_egui::egui::Context;

use super::{Desk, Intent};
use crate::{
    classic::{Classic, Happening, LAST_OUTBREAK, Outcome, Scenario, WrittenPlayer},
    engine::fresh_seed,
    i18n::say,
    teach::Debrief,
    window::{
        Command,
        game::{
            debrief,
            ending::{Ending, Leave},
        },
    },
};

pub fn show(ctx: &Context, desk: &Desk) {
    let (words, view, record) = (desk.words, &desk.view, desk.session.record());
    let Some(outcome) = view.turn.outcome() else {
        return;
    };
    let (seed, turns, epidemics) = (
        record.history.start().seed().to_string(),
        view.turn.number,
        view.epidemics_resolved,
    );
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
        reason: reason(desk, outcome),
        figures,
        notes: &record.notes,
    };
    let body = |ui: &mut _| {
        let doubted: Vec<_> = desk
            .session
            .critiques()
            .unwrap_or_default()
            .iter()
            .map(|(doubt, _)| doubt.turn.start.turn.number.into())
            .collect();
        debrief::show(ui, desk.house, Debrief::of(desk.session.told()), &doubted);
        super::coach::show(ui, desk);
    };
    if let Some(leave) = ending.show(ctx, desk.house, body, || {
        Command::deal::<Classic>(new_deal(desk))
    }) {
        desk.ask(
            true,
            if leave == Leave::ToTheHistory {
                Intent::Review(Some(usize::MAX))
            } else {
                Intent::ShowEnding(false)
            },
        );
    }
}

fn reason(desk: &Desk, outcome: Outcome) -> String {
    let words = desk.words;
    let last_contact = desk
        .session
        .told()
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
                last = LAST_OUTBREAK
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
fn new_deal(desk: &Desk) -> Scenario {
    let record = desk.session.record();
    let players = record
        .history
        .start()
        .players()
        .iter()
        .zip(desk.view.seats())
        .map(|(seated, seat)| WrittenPlayer {
            computer: record.is_computer_from(seat, 0).then_some(true),
            ..WrittenPlayer::new(seated.role, seated.name.clone())
        });
    Scenario {
        private_hands: record.setup.private_hands,
        ..Scenario::dealt(fresh_seed(), desk.view.epidemics, players.collect())
    }
}
