//! The panel beside the map: both discard piles.

use bevy_egui::egui::{Color32, Rect, Sense, Ui, Vec2, vec2};

use super::{Intent, PanelContext, cards, draft::Draft};
use crate::{
    classic::{Card, Move, Play, world},
    i18n::say,
    window::{
        play::{Control, Drawer, log},
        theme,
        ui::widgets::{hotspot, icon, text},
    },
};

pub fn show_discards(ui: &mut Ui, panel: Rect, cx: &PanelContext) {
    let title = say!(cx.words, "drawer-discards");
    let closed = log::drawer(ui, panel, title, false, cx.words, |ui| {
        if !matches!(cx.session.draft(), Some(Draft::Store(_))) {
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
            let (draft, offers) = cx
                .draft()
                .filter(|(draft, _)| matches!(draft, Draft::Resilient(_)))?;
            offers
                .check(Move::Play(Play::ResilientPopulation(card.city()?)))
                .ok()?;
            Some((Draft::Resilient(card.city()), *draft))
        },
    );
    let discarded = view.infection_discard.iter().copied().collect();
    let removed = world().cities() - view.infection_deck() - discarded;
    if !removed.is_empty() {
        text(say!(words, "pile-removed", cities = words.cities(removed)))
            .size(12.0)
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
        |card| {
            let (draft, offers) = cx
                .draft()
                .filter(|(draft, _)| matches!(draft, Draft::Store(_)))?;
            offers.check(Move::Store(card.event()?)).ok()?;
            Some((Draft::Store(card.event()), *draft))
        },
    );
}

/// The newest card comes first. For a card that can be picked, `pick` gives the draft with that
/// card and the draft as it stands.
fn show_pile(
    ui: &mut Ui,
    cx: &PanelContext,
    title: String,
    pile: &[Card],
    pick: impl Fn(Card) -> Option<(Draft, Draft)>,
) {
    const CELL: Vec2 = vec2(132.0, 26.0);
    text(&title).bold().quiet().show(ui);
    if pile.is_empty() {
        text(say!(cx.words, "pile-empty")).quiet().show(ui);
    }
    let (_, grid) = ui.allocate_space(vec2(2.0, pile.len().div_ceil(2) as f32) * CELL);
    for (place, &card) in pile.iter().rev().enumerate() {
        let rect = Rect::from_min_size(
            grid.min + vec2((place % 2) as f32, (place / 2) as f32) * CELL,
            CELL - vec2(4.0, 3.0),
        );
        let name = say!(
            cx.words,
            "pile-card",
            card = cx.words.card(card),
            pile = &title
        );
        let response = hotspot(ui, rect, &name, Sense::click())
            .on_hover_text(cards::description(cx.words, card));
        let edge = match pick(card) {
            Some((with_card, now)) => {
                cx.ask(response.clicked(), Intent::Draft(with_card));
                if with_card == now {
                    theme::text()
                } else {
                    theme::mix(theme::go(), theme::panel(), 0.4)
                }
            }
            None => Color32::TRANSPARENT,
        };
        cards::paint_chip(ui.painter(), cx.words, rect, Some(card), edge);
        if edge == theme::text() {
            cards::paint_seal(ui.painter(), rect, icon::CHECK_CIRCLE, theme::go());
        }
        if let Some(city) = card.city().filter(|_| response.hovered()) {
            cx.marks(ui).ring(city, 4.0, theme::text());
        }
    }
}
