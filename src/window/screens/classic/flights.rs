//! Cards on their way from a deck, a hand or a pile to another.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, vec2};

use super::{
    PanelContext,
    cards::{self, Face},
    dealing::Dealing,
    dock::stage,
    places::Places,
    rail::top_of,
};
use crate::{
    classic::{Card, Entry, Happening, Table, View},
    i18n::say,
    window::{
        theme::{self, phase},
        ui::widgets::{floating_plate, text},
    },
};

const LARGE: Vec2 = vec2(136.0, 190.0);
/// A draw that holds an epidemic takes this much of its entry's time, and the alarm the rest.
pub const DRAW_BEFORE_AN_ALARM: f32 = 0.42;
/// The last turn's infection cards take this much of the next turn's opening to reach their pile.
const CLEARING: f32 = 0.3;
/// More discards than this go back unseen, under the others.
const MOST_FANNED: usize = 16;

/// How far through its time an entry's cards have arrived.
pub fn landed(entry: &Entry) -> f32 {
    match entry.what {
        _ if theme::appearance().still && !returns_the_discards(entry) => 0.0,
        Happening::Drew(cards) if cards.contains(&Card::Epidemic) => DRAW_BEFORE_AN_ALARM,
        Happening::Cured { .. } => 0.2,
        _ => 1.0,
    }
}

pub fn returns_the_discards(entry: &Entry) -> bool {
    matches!(
        entry.what,
        Happening::Intensified { .. } | Happening::Reshuffled
    )
}

/// The infection cards that are leaving the middle of the table as a turn begins.
pub fn being_cleared(cx: &PanelContext) -> Option<Dealing> {
    let (index, progress) = cx.session.in_motion()?;
    let clearing =
        cx.session.entry().what == Happening::TurnBegan && phase(progress, 0.0..CLEARING) < 1.0;
    Dealing::after(&cx.session.played()[..index]).filter(|_| clearing)
}

/// Part of the way, by an arc.
pub fn between(from: Rect, to: Rect, part: f32) -> Rect {
    let rise = (from.center().distance(to.center()) * 0.12).min(40.0)
        * (part * std::f32::consts::PI).sin();
    from.lerp_towards(&to, part).translate(vec2(0.0, -rise))
}

pub fn show(painter: &Painter, places: &Places, cx: &PanelContext) {
    let Some((index @ 1.., progress)) = cx.session.in_motion() else {
        return;
    };
    let (before, entry) = (&cx.session.played()[index - 1].view, cx.session.entry());
    let hand = |seat| places.hand(seat, entry.view.turn.active);
    let fly = |face, from, to, part: f32| {
        if part < 1.0 {
            cards::paint(painter, cx.words, between(from, to, part), face)
        }
    };
    let way = phase(progress, 0.0..landed(entry).max(0.01));
    match entry.what {
        Happening::Drew(drawn) => show_draw(painter, places, cx, drawn, progress),
        Happening::Shared { giver, taker, card } => {
            let seen = cx.sees(giver) || cx.sees(taker);
            let face = if seen {
                Face::Player(card)
            } else {
                Face::PlayerBack
            };
            fly(face, hand(giver), hand(taker), way);
        }
        _ if returns_the_discards(entry) => show_return(painter, places, cx, before, progress),
        Happening::TurnBegan => {
            let cleared = being_cleared(cx);
            let cards = cleared.as_ref().map_or(&[][..], Dealing::cards);
            for (place, card) in cards.iter().enumerate() {
                let from = stage::slot(places.stage, cards.len(), place);
                let to = places.infection_cards.discards;
                fly(
                    Face::Infection(card.city),
                    from,
                    to,
                    phase(progress, 0.0..CLEARING),
                );
            }
        }
        _ => {
            let spent = entry
                .view
                .player_discard
                .iter()
                .skip(before.player_discard.len());
            for (&card, place) in spent.zip(0_u8..) {
                let Some(holder) = before
                    .seats()
                    .find(|&seat| before.hand(seat).contains(card))
                else {
                    continue;
                };
                let from = hand(holder).translate(vec2(40.0 * f32::from(place), 0.0));
                fly(Face::Player(card), from, places.player_cards.discards, way);
            }
        }
    }
}

/// Two cards leave the deck, turn over above the map, and go to the hand.
fn show_draw(
    painter: &Painter,
    places: &Places,
    cx: &PanelContext,
    drawn: [Card; 2],
    progress: f32,
) {
    let (words, seat) = (cx.words, cx.view.turn.active);
    let progress = match drawn.contains(&Card::Epidemic) {
        true => progress / DRAW_BEFORE_AN_ALARM,
        false => progress,
    };
    if progress >= 1.0 {
        return;
    }
    let middle = places.map.center() + vec2(0.0, 16.0);
    let deck = top_of(places.player_cards.deck, cx.view.player_deck_size());
    let still = theme::appearance().still;
    for (card, (across, lag)) in drawn.into_iter().zip([(-76.0, 0.0), (76.0, 0.07)]) {
        let shown = Rect::from_center_size(middle + vec2(across, 0.0), LARGE);
        let leaving = if still || card == Card::Epidemic {
            0.0
        } else {
            phase(progress, 0.8..1.0)
        };
        let rect = between(deck, shown, phase(progress, lag..lag + 0.2));
        let rect = between(rect, places.hand(seat, seat), leaving);
        let open = cx.sees(seat) || card == Card::Epidemic;
        let turned = if open {
            phase(progress, lag + 0.2..lag + 0.35)
        } else {
            0.0
        };
        cards::paint_turning(
            painter,
            words,
            rect,
            (Face::PlayerBack, Face::Player(card)),
            turned,
        );
    }
    if still || (0.15..0.85).contains(&progress) {
        let title = say!(words, "spot-draws", player = cx.name(seat));
        caption(
            painter,
            middle - vec2(0.0, LARGE.y / 2.0 + 28.0),
            title,
            theme::link(),
        );
    }
}

/// The discards are laid out, turned over, shuffled, and put on top of the deck.
fn show_return(
    painter: &Painter,
    places: &Places,
    cx: &PanelContext,
    before: &View,
    progress: f32,
) {
    let pile = &before.infection_discard;
    let fanned = &pile[pile.len().saturating_sub(MOST_FANNED)..];
    let across = if fanned.len() > 8 {
        fanned.len().div_ceil(2)
    } else {
        fanned.len()
    }
    .max(1);
    let rows = fanned.len().div_ceil(across) as f32;
    let room = places.map.size() - vec2(40.0, 80.0);
    let cell = vec2(104.0, 140.0)
        * (room / vec2(104.0 * across as f32, 140.0 * rows))
            .min_elem()
            .min(1.0);
    let middle = places.map.center() + vec2(0.0, 22.0);
    let corner = middle - cell * vec2(across as f32, rows) / 2.0;
    let heap = Rect::from_center_size(middle, cell - Vec2::splat(8.0));
    let deck = top_of(places.infection_cards.deck, cx.view.infection_deck_size());
    // With reduced motion they stay laid out, face up.
    let later = |part| {
        if theme::appearance().still {
            0.0
        } else {
            phase(progress, part)
        }
    };
    for (place, &city) in fanned.iter().enumerate() {
        let lag = 0.08 * place as f32 / fanned.len() as f32;
        let laid = corner + cell * vec2((place % across) as f32, (place / across) as f32);
        let laid = Rect::from_min_size(laid + Vec2::splat(4.0), heap.size());
        let riffle = (later(0.66..0.82) * std::f32::consts::TAU).sin()
            * if place % 2 == 0 { 44.0 } else { -44.0 };
        let rect = between(
            places.infection_cards.discards,
            laid,
            phase(progress, lag..lag + 0.16),
        );
        let rect = rect.lerp_towards(&heap.translate(vec2(riffle, 0.0)), later(0.57..0.66));
        // Once they are one heap, only its top shows.
        if later(0.57..0.66) < 1.0 || place + 2 >= fanned.len() {
            let sides = (Face::Infection(city), Face::InfectionBack);
            cards::paint_turning(
                painter,
                cx.words,
                between(rect, deck, later(0.82..1.0)),
                sides,
                later(0.49..0.57),
            );
        }
    }
    let title = say!(cx.words, "spot-return", count = pile.len());
    caption(
        painter,
        vec2(middle.x, corner.y - 24.0).to_pos2(),
        title,
        theme::danger(),
    );
}

fn caption(painter: &Painter, centre: Pos2, title: String, edge: Color32) {
    let title = text(title).bold().size(18.0).fit(580.0);
    let plate = Rect::from_center_size(centre, title.lay_out(painter).size() + vec2(28.0, 14.0));
    floating_plate(painter, plate, edge);
    title.at(painter, centre, Align2::CENTER_CENTER);
}
