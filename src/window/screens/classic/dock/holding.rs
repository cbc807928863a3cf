//! What the large and the small hands share: how a held card answers the pointer, and Peek.

use bevy_egui::egui::{CursorIcon, Rect, Sense, Ui};

use crate::{
    classic::{Card, CardSet, Happening, Seat},
    i18n::say,
    window::{
        screens::classic::{Intent, PanelContext, cards},
        theme,
        ui::widgets::{Button, Speaks, hotspot, icon, say_at_once},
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
    let drawing = matches!(cx.session.entry().what, Happening::Drew(_));
    let arriving = cx.before_landing().filter(|_| drawing);
    let player = arriving.unwrap_or(&cx.view).player(seat);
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
    let whose = || say!(words, "spoken-card", card = &name, player = cx.name(seat));
    let response = hotspot(ui, rect, &name, Sense::click()).spoken(whose);
    let under_pointer = response.hovered();
    // A face-down card can be picked, since it stays face down, but using it would show it.
    let picking = cx
        .draft()
        .is_some_and(|(draft, _)| draft.hand(&cx.view) == Some(seat));
    let intent = match held.face_up || picking {
        true => Intent::Card(seat, held.card),
        false => Intent::Peek(Some(seat)),
    };
    cx.ask(
        response.clicked() && (held.face_up || picking || cx.session.awaited() == Some(seat)),
        intent,
    );
    if held.face_up {
        let warning = cx
            .warning(CardSet::of(held.card))
            .map(|warning| format!("\n{warning}"))
            .unwrap_or_default();
        response
            .on_hover_cursor(CursorIcon::PointingHand)
            .tip(cards::description(words, held.card) + &warning);
    } else if response.hovered() && !picking && cx.session.awaited() != Some(seat) {
        say_at_once(&response, say!(words, "peek-hint"));
    }
    if let Some(city) = held.card.city().filter(|_| under_pointer && held.face_up) {
        cx.marks(ui).ring(city, 4.0, theme::text());
    }
    under_pointer
}

/// Turns a private hand face up, or down again.
pub fn peek_button(ui: &Ui, rect: Rect, cx: &PanelContext, seat: Seat) {
    let up = cx.sees(seat);
    let button = Button::new(say!(cx.words, "peek-at", player = cx.name(seat)))
        .icon_only(if up { icon::EYE_SLASH } else { icon::EYE })
        .selected(up)
        .hint(say!(cx.words, "peek-hint"));
    cx.ask(button.at(ui, rect), Intent::Peek((!up).then_some(seat)));
}
