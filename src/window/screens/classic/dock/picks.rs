//! What the strip shows of an event or a role's own action: its question, and the picks that are
//! not made on the map or in a pile.

use bevy_egui::egui::Ui;

use super::actions::pawn_choice;
use crate::{
    classic::{
        Table,
        ability::{Kind, Pick},
    },
    i18n::say,
    outbreak::Colour,
    window::{
        screens::classic::{
            Intent, PanelContext, draft::Draft, offers::Offers, play_draft::PlayDraft,
        },
        theme,
        ui::widgets::{Button, icon, text},
    },
};

/// Asks for the next pick, or else whether to go ahead.
pub fn question(cx: &PanelContext, draft: PlayDraft, offers: &Offers) -> String {
    let player = cx.name(draft.player);
    let pawn = |role| {
        cx.name(
            offers
                .view
                .seat_of(role)
                .expect("a picked pawn is in the game"),
        )
        .to_owned()
    };
    match draft.next_ask(offers) {
        Some(ask) => cx
            .words
            .play(draft.play, &["pick", ask.name].join("-"), player, pawn),
        None => cx.words.whole_play(draft.play, "prompt", player, pawn),
    }
}

/// Laid out from the right.
pub fn show(ui: &mut Ui, cx: &PanelContext, draft: PlayDraft, offers: &Offers) {
    for (index, ask) in draft.asks().rev() {
        let choices: Vec<_> = match ask.kind {
            Kind::Pawn(_) => offers
                .view
                .players
                .iter()
                .map(|player| Pick::Pawn(player.role))
                .collect(),
            Kind::Colour(_) => Colour::CLASSIC.map(Pick::Colour).into(),
            Kind::City(..) | Kind::DiscardedEvent(_) => continue,
        };
        for pick in choices
            .into_iter()
            .rev()
            .filter(|&pick| draft.accepts(index, pick, offers))
        {
            if choice(ui, cx, pick, draft.picked(index) == Some(pick)) {
                cx.ask(
                    true,
                    Intent::Draft(Draft::Play(draft.answering(index, pick, offers))),
                );
            }
        }
        if matches!(ask.kind, Kind::Pawn(_)) {
            text(say!(cx.words, "prompt-pawn")).bold().show(ui);
        }
    }
}

/// Returns whether it was clicked.
fn choice(ui: &mut Ui, cx: &PanelContext, pick: Pick, chosen: bool) -> bool {
    match pick {
        Pick::Pawn(role) => cx
            .view
            .seat_of(role)
            .is_some_and(|seat| pawn_choice(ui, cx, seat, chosen)),
        Pick::Colour(colour) => {
            let button = Button::new(cx.words.disease(colour)).icon(icon::CUBE);
            button
                .accent(theme::disease_light(colour))
                .selected(chosen)
                .show(ui)
        }
        Pick::City(_) | Pick::Event(_) => false,
    }
}
