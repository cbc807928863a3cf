//! The panel beside the map: the log, or both discard piles.

use bevy_egui::egui::{Color32, CursorIcon, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::{Desk, Intent, cards, draft::Draft};
use crate::{
    classic::{Card, Happening, Move, Play, world},
    teach::Story,
    window::{
        Command,
        theatre::Programme,
        theme,
        widgets::{self, Button, column, hotspot, icon, row, take_right, take_top, text},
    },
    words::{Tone, say},
};

pub const WIDTH: f32 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawer {
    Log,
    Discards,
}

pub fn show(ui: &mut Ui, panel: Rect, desk: &Desk, drawer: Drawer) {
    widgets::panel(ui, panel, "drawer");
    let mut rest = panel.shrink2(vec2(12.0, 8.0));
    let mut head = take_top(&mut rest, 28.0, 6.0);
    let picking = desk.session.drawer != Some(drawer);
    let close =
        Button::new(say!(desk.words, "close")).icon_only(icon::X).at(ui, take_right(&mut head, 28.0, 0.0));
    desk.ask(close, if picking { Intent::Cancel } else { Intent::Drawer(None) });
    let title = if drawer == Drawer::Log {
        say!(desk.words, "drawer-log")
    } else {
        say!(desk.words, "drawer-discards")
    };
    text(title).bold().size(17.0).show(&mut row(ui, "drawer title", head));
    let mut ui = column(ui, "drawer", rest);
    let scroll = ScrollArea::vertical()
        .id_salt(drawer as u8)
        .auto_shrink(false)
        .stick_to_bottom(drawer == Drawer::Log);
    scroll.show(&mut ui, |ui| match drawer {
        Drawer::Log => show_log(ui, desk),
        Drawer::Discards if matches!(desk.session.draft(), Some(Draft::Store(_))) => {
            show_player_discards(ui, desk)
        }
        Drawer::Discards => {
            show_infection_discards(ui, desk);
            ui.add_space(8.0);
            show_player_discards(ui, desk);
        }
    });
}

fn show_log(ui: &mut Ui, desk: &Desk) {
    ui.spacing_mut().item_spacing.y = 5.0;
    for (index, entry) in desk.session.told().iter().enumerate() {
        let Some(line) = desk.narrator().line(entry) else { continue };
        let words = match line.tone {
            Tone::Heading => {
                ui.add_space(7.0);
                text(&line.text).bold().size(13.5).colour(theme::role(entry.view.active().role))
            }
            Tone::Plain => text(&line.text),
            Tone::Good => text(&line.text).colour(theme::GO),
            Tone::Danger => text(&line.text).colour(theme::DANGER),
        };
        let rect = words.show(ui).rect.with_max_x(ui.max_rect().right());
        let response =
            ui.interact(rect, ui.id().with(index), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        if response.hovered() || desk.session.review == Some(index) {
            ui.painter().rect_filled(rect.expand(2.0), 4.0, Color32::from_white_alpha(14));
        }
        desk.ask(response.clicked(), Intent::Review(Some(index)));
        if let Happening::BrokeOut { chain, index: outbreak, .. } = &entry.what
            && outbreak + 1 == chain.outbreaks.len()
        {
            let watch = Button::new(say!(desk.words, "theatre-reopen", count = chain.outbreaks.len()))
                .icon(icon::PLAY)
                .accent(theme::DANGER)
                .height(28.0);
            if ui.push_id(index, |ui| watch.show(ui)).inner {
                Story::latest(&desk.session.told()[..index])
                    .into_iter()
                    .for_each(|story| desk.commands.send(Command::Watch(Programme::of(story))));
            }
        }
    }
}

fn show_infection_discards(ui: &mut Ui, desk: &Desk) {
    let (words, view) = (desk.words, &desk.view);
    let pile: Vec<_> = view.infection_discard.iter().map(|&city| Card::City(city)).collect();
    show_pile(ui, desk, say!(words, "pile-infection", count = pile.len()), &pile, |card| {
        let (draft, offers) = desk.draft().filter(|(draft, _)| matches!(draft, Draft::Resilient(_)))?;
        offers.check(Move::Play(Play::ResilientPopulation(card.city()?))).ok()?;
        Some((Draft::Resilient(card.city()), *draft))
    });
    let discarded = view.infection_discard.iter().copied().collect();
    let removed = world().cities() - view.infection_deck() - discarded;
    if !removed.is_empty() {
        text(say!(words, "pile-removed", cities = words.cities(removed))).size(12.0).quiet().show(ui);
    }
}

fn show_player_discards(ui: &mut Ui, desk: &Desk) {
    let pile = &desk.view.player_discard;
    show_pile(ui, desk, say!(desk.words, "pile-player", count = pile.len()), pile, |card| {
        let (draft, offers) = desk.draft().filter(|(draft, _)| matches!(draft, Draft::Store(_)))?;
        offers.check(Move::Store(card.event()?)).ok()?;
        Some((Draft::Store(card.event()), *draft))
    });
}

/// The newest card comes first. For a card that can be picked, `pick` gives the draft with that
/// card and the draft as it stands.
fn show_pile(
    ui: &mut Ui,
    desk: &Desk,
    title: String,
    pile: &[Card],
    pick: impl Fn(Card) -> Option<(Draft, Draft)>,
) {
    const CELL: Vec2 = vec2(132.0, 26.0);
    text(&title).bold().quiet().show(ui);
    if pile.is_empty() {
        text(say!(desk.words, "pile-empty")).quiet().show(ui);
    }
    let (_, grid) = ui.allocate_space(vec2(2.0, pile.len().div_ceil(2) as f32) * CELL);
    for (place, &card) in pile.iter().rev().enumerate() {
        let rect = Rect::from_min_size(
            grid.min + vec2((place % 2) as f32, (place / 2) as f32) * CELL,
            CELL - vec2(4.0, 3.0),
        );
        let name = say!(desk.words, "pile-card", card = desk.words.card(card), pile = &title);
        let response =
            hotspot(ui, rect, &name, Sense::click()).on_hover_text(cards::description(desk.words, card));
        let edge = match pick(card) {
            Some((with_card, now)) => {
                desk.ask(response.clicked(), Intent::Draft(with_card));
                if with_card == now { theme::TEXT } else { theme::mix(theme::GO, theme::PANEL, 0.4) }
            }
            None => Color32::TRANSPARENT,
        };
        cards::paint_chip(ui.painter(), desk.words, rect, Some(card), edge);
        if edge == theme::TEXT {
            cards::paint_seal(ui.painter(), rect, icon::CHECK_CIRCLE, theme::GO);
        }
        if let Some(city) = card.city().filter(|_| response.hovered()) {
            desk.marks(ui).ring(city, 4.0, theme::TEXT);
        }
    }
}
