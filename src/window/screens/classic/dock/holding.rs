//! What the large and the small hands share: how a held card answers the pointer, and Peek.

use bevy_egui::egui::{CursorIcon, Rect, Sense, Ui};

use crate::{
    classic::{Card, Seat},
    i18n::say,
    window::{
        screens::classic::{Intent, PanelContext, cards},
        theme,
        ui::widgets::{Button, hotspot, icon, say_at_once},
    },
};

/// One card of a player, as it is to be drawn.
pub struct Held {
    pub card: Card,
    pub face_up: bool,
    pub stored: bool,
    pub picked: bool,
    /// A click would do something with it now.
    pub usable: bool,
    /// Cards are being picked, and this is not one that fits.
    pub unfit: bool,
}

/// A player's hand colour by colour, and then the stored event.
pub fn held_by(cx: &PanelContext, seat: Seat) -> Vec<Held> {
    let player = cx.view.player(seat);
    let picking = cx
        .draft()
        .filter(|(draft, _)| draft.hand(&cx.view) == Some(seat));
    let held = |(card, stored): (Card, bool)| {
        let face_up = stored || cx.sees(seat);
        let wanted = picking
            .filter(|_| !stored)
            .map(|(draft, offers)| draft.wants(card, offers));
        let playable = || {
            cx.offers().is_some()
                && card
                    .event()
                    .is_some_and(|event| cx.view.check_event(event).is_ok())
        };
        // A face-down card shows that it is picked only where its owner picked it.
        let picked = cx
            .session
            .draft()
            .is_some_and(|draft| draft.has_picked(card))
            && (face_up || picking.is_some());
        Held {
            card,
            face_up,
            stored,
            picked,
            usable: face_up && wanted.unwrap_or_else(playable),
            unfit: face_up && wanted == Some(false),
        }
    };
    let stored = player.stored.map(|event| (Card::Event(event), true));
    player
        .hand
        .sorted(cx.view.map())
        .map(|card| (card, false))
        .chain(stored)
        .map(held)
        .collect()
}

/// Reports a click on the card at `place` in a hand. Returns whether the pointer is over it.
pub fn sense(
    ui: &Ui,
    rect: Rect,
    cx: &PanelContext,
    seat: Seat,
    place: usize,
    held: &Held,
) -> bool {
    let words = cx.words;
    let name = match held.face_up {
        true => say!(words, "held-card", card = words.card(held.card)),
        false => say!(
            words,
            "held-hidden",
            number = place + 1,
            player = cx.name(seat)
        ),
    };
    let response = hotspot(ui, rect, &name, Sense::click());
    let peeking = cx.session.state.peeking == Some(seat);
    let under_pointer = response.hovered() || (peeking && response.contains_pointer());
    // A face-down card can be picked, since it stays face down, but using it would show it.
    let picking = cx
        .draft()
        .is_some_and(|(draft, _)| draft.hand(&cx.view) == Some(seat));
    let clicked = response.clicked() && (held.face_up || picking);
    let let_go = peeking && under_pointer && ui.input(|input| input.pointer.primary_released());
    cx.ask(clicked || let_go, Intent::Card(seat, held.card));
    if held.face_up {
        let warning = cx
            .warning(held.card)
            .map(|warning| format!("\n{warning}"))
            .unwrap_or_default();
        response
            .on_hover_cursor(CursorIcon::PointingHand)
            .on_hover_text(cards::description(words, held.card) + &warning);
    } else if response.hovered() && !picking {
        say_at_once(&response, say!(words, "peek-hint"));
    }
    if let Some(city) = held.card.city().filter(|_| under_pointer && held.face_up) {
        cx.marks(ui).ring(city, 4.0, theme::text());
    }
    under_pointer
}

/// Shows a private hand for as long as it is held down.
pub fn peek_button(ui: &Ui, rect: Rect, cx: &PanelContext, seat: Seat) {
    let button =
        Button::new(say!(cx.words, "peek")).name(say!(cx.words, "peek-at", player = cx.name(seat)));
    let button = if rect.height() > 40.0 {
        button.icon_above(icon::EYE)
    } else {
        button.icon_only(icon::EYE)
    };
    let button = button
        .holdable()
        .selected(cx.sees(seat))
        .hint(say!(cx.words, "peek-hint"));
    cx.ask(
        button.respond(ui, rect).is_pointer_button_down_on(),
        Intent::Peek(seat),
    );
}
