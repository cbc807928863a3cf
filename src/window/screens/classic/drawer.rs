//! The panel beside the map: both discard piles.

use bevy_egui::egui::{Rect, Sense, Ui, Vec2, vec2};

use super::{Intent, PanelContext, cards, draft::Draft};
use crate::{
    classic::{Card, ability::Pick},
    i18n::say,
    window::{
        play::{Control, Drawer, log},
        theme,
        ui::widgets::{Speaks, hotspot, icon, text},
    },
};

pub fn show_discards(ui: &mut Ui, panel: Rect, cx: &PanelContext) {
    let title = say!(cx.words, "drawer-discards");
    let closed = log::drawer(ui, panel, title, false, cx.words, |ui| {
        let draft = cx.session.draft().and_then(Draft::play);
        if draft
            .is_none_or(|draft| draft.asks_for_an_infection_card() || !draft.asks_for_an_event())
        {
            show_infection_discards(ui, cx);
            ui.add_space(8.0);
        }
        show_player_discards(ui, cx);
    });
    let picking = cx.session.panels.drawer != Some(Drawer::Discards);
    cx.ask(closed && picking, Intent::Cancel);
    cx.control(closed && !picking, Control::Drawer(None));
}

fn show_infection_discards(ui: &mut Ui, cx: &PanelContext) {
    let words = cx.words;
    let view = &cx.view;
    let pile: Vec<_> = view
        .infection_discard
        .iter()
        .map(|&city| Card::City(city))
        .collect();
    show_pile(
        ui,
        cx,
        say!(words, "pile-infection", count = pile.len()),
        &pile,
        |card| {
            let draft = cx.session.draft()?.play()?;
            card.city()
                .map(Pick::City)
                .filter(|_| draft.asks_for_an_infection_card())
        },
    );
    if !view.field.traced.is_empty() {
        text(say!(
            words,
            "field-traced",
            places = words.cities(view.field.traced)
        ))
        .quiet()
        .show(ui);
    }
    let removed = view.infection_removed();
    if !removed.is_empty() {
        text(say!(words, "pile-removed", cities = words.cities(removed)))
            .quiet()
            .show(ui);
    }
}

fn show_player_discards(ui: &mut Ui, cx: &PanelContext) {
    let pile = &cx.view.player_discard;
    show_pile(
        ui,
        cx,
        say!(cx.words, "pile-player", count = pile.len()),
        pile,
        |card| card.event().map(Pick::Event),
    );
}

/// The newest card comes first. `pick` says what a click on a card would pick.
fn show_pile(
    ui: &mut Ui,
    cx: &PanelContext,
    title: String,
    pile: &[Card],
    pick: impl Fn(Card) -> Option<Pick>,
) {
    const CELL: Vec2 = vec2(136.0, 29.0);
    text(&title).bold().quiet().show(ui);
    if pile.is_empty() {
        text(say!(cx.words, "pile-empty")).quiet().show(ui);
    }
    let (_, grid) = ui.allocate_space(vec2(2.0, pile.len().div_ceil(2) as f32) * CELL);
    for (place, &card) in pile.iter().rev().enumerate() {
        let rect = Rect::from_min_size(
            grid.min + Vec2::splat(2.0) + vec2((place % 2) as f32, (place / 2) as f32) * CELL,
            CELL - vec2(7.0, 6.0),
        );
        let name = say!(
            cx.words,
            "pile-card",
            card = cx.words.card(card),
            pile = &title
        );
        let response =
            hotspot(ui, rect, &name, Sense::click()).tip(cards::description(cx.words, card));
        let drafts = cx.draft().and_then(|(now, offers)| {
            Some((Draft::Play(now.play()?.with(pick(card)?, offers)?), *now))
        });
        let edge = match drafts {
            Some((with_card, now)) => {
                cx.ask(response.clicked(), Intent::Draft(with_card));
                if with_card == now {
                    Some(theme::text())
                } else {
                    Some(theme::go())
                }
            }
            None => None,
        };
        cards::paint_chip(ui.painter(), cx.words, rect, Some(card), edge);
        if edge == Some(theme::text()) {
            cards::paint_seal(ui.painter(), rect, icon::CHECK_CIRCLE, theme::go());
        }
        if let Some(city) = card.city().filter(|_| response.hovered()) {
            cx.marks(ui).ring(city, 4.0, theme::text());
        }
    }
}
