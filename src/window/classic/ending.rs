//! The end screen: why the game ended, and what to play next.

use bevy_egui::egui::{Align2, Context, Rect, vec2};

use super::{Desk, Intent};
use crate::{
    classic::{Disease, Happening, LAST_OUTBREAK, Outcome, Scenario, WrittenPlayer},
    outbreak::Colour,
    table::fresh_seed,
    window::{
        Command, Screen, art, theme,
        widgets::{Button, dialog, glyph, icon, plate, text},
    },
    words::say,
};

pub fn show(ctx: &Context, desk: &Desk) {
    let (words, view) = (desk.words, &desk.view);
    let Some(outcome) = view.turn.outcome() else { return };
    let (icon, colour, title) = match outcome {
        Outcome::Won => (icon::TROPHY, theme::GO, say!(words, "end-won")),
        _ => (icon::BIOHAZARD, theme::DOOM, say!(words, "end-lost")),
    };
    let dismissed = dialog(ctx, "ending", 760.0, |ui| {
        ui.horizontal(|ui| {
            glyph(icon).size(40.0).colour(colour).show(ui);
            text(title).bold().size(32.0).show(ui);
        });
        text(reason(desk, outcome)).size(16.0).show(ui);
        ui.add_space(6.0);
        let (_, strip) = ui.allocate_space(vec2(760.0, 40.0));
        for disease in Colour::ALL {
            let tile = Rect::from_min_size(
                strip.min + vec2(192.0 * f32::from(disease as u8), 0.0),
                vec2(184.0, 40.0),
            );
            let (status, ink) = match view.disease(disease) {
                Disease::Active => (say!(words, "end-uncured"), theme::QUIET),
                Disease::Cured => (say!(words, "bar-cured"), theme::GO),
                Disease::Eradicated => (say!(words, "bar-eradicated"), theme::GO),
            };
            plate(
                ui.painter(),
                tile,
                theme::INSET,
                if view.cured[disease] { theme::GO } else { theme::EDGE },
            );
            ui.painter().add(art::cube(disease, tile.left_center() + vec2(23.0, 0.0), 22.0));
            text(status).bold().colour(ink).fit(130.0).at(
                ui.painter(),
                tile.left_center() + vec2(43.0, 0.0),
                Align2::LEFT_CENTER,
            );
        }
        super::debrief::show(ui, desk);
        let record = desk.session.record();
        let seed = record.history.start().seed().to_string();
        let (turns, epidemics) = (view.turn.number, view.epidemics_resolved);
        let figures = say!(
            words,
            "end-figures",
            turns = turns,
            outbreaks = view.outbreaks,
            epidemics = epidemics,
            all = view.epidemics,
            seed = seed
        );
        text(figures).quiet().show(ui);
        if record.notes.practice {
            text(say!(words, "practice-hint")).quiet().show(ui);
        }
        ui.add_space(10.0);
        let button = |label: String, width| Button::new(label).width(width).height(40.0);
        ui.horizontal(|ui| {
            if button(say!(words, "end-new-deal"), 376.0).icon(icon::SHUFFLE).primary(true).show(ui) {
                desk.commands.send(Command::Deal(Box::new(new_deal(desk))));
            }
            let again = button(say!(words, "end-again"), 376.0).icon(icon::ARROW_COUNTER_CLOCKWISE);
            desk.commands.send_if(again.hint(say!(words, "end-again-hint")).show(ui), Command::Again);
        });
        ui.horizontal(|ui| {
            desk.ask(button(say!(words, "end-board"), 248.0).show(ui), Intent::ShowEnding(false));
            desk.ask(button(say!(words, "end-history"), 248.0).show(ui), Intent::Review(Some(usize::MAX)));
            desk.commands
                .send_if(button(say!(words, "main-menu"), 248.0).show(ui), Command::Show(Screen::Menu));
        });
    });
    desk.ask(dismissed, Intent::ShowEnding(false));
}

fn reason(desk: &Desk, outcome: Outcome) -> String {
    let words = desk.words;
    let last_contact = desk.session.told().iter().rev().find_map(|entry| match &entry.what {
        Happening::BrokeOut { colour, chain, index } => {
            let outbreak = &chain.outbreaks[*index];
            Some((*colour, outbreak.contacts.last().map_or(outbreak.city, |contact| contact.city)))
        }
        Happening::Reached { colour, contact } => Some((*colour, contact.city)),
        _ => None,
    });
    match (outcome, last_contact) {
        (Outcome::Outbreaks, Some((_, city))) => {
            say!(words, "end-outbreaks", city = words.city(city), last = LAST_OUTBREAK)
        }
        (Outcome::Cubes, Some((colour, city))) => {
            say!(words, "end-cubes", city = words.city(city), colour = words.colour(colour))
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
        .map(|seated| WrittenPlayer::new(seated.role, seated.name.clone()));
    Scenario {
        private_hands: record.setup.private_hands,
        ..Scenario::dealt(fresh_seed(), desk.view.epidemics, players.collect())
    }
}
