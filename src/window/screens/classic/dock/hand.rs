//! The hand that is spread out large: cards grouped by colour, under each cure's progress.

use bevy_egui::egui::{Align2, Color32, Key, Painter, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::holding::{Held, held_by, sense};
use crate::{
    classic::{CardSet, Seat},
    i18n::say,
    window::{
        screens::classic::{
            Intent, PanelContext,
            cards::{self, Face},
        },
        theme,
        ui::{
            art,
            widgets::{Button, icon, take_bottom, take_right, take_top, text},
        },
    },
};

const WIDEST_CARD: f32 = 96.0;
const GAP: f32 = 6.0;

pub fn show(ui: &Ui, mut area: Rect, cx: &PanelContext, seat: Seat) {
    let painter = ui.painter();
    let words = cx.words;
    if cx.session.hides_hands() && !cx.session.is_computer(seat) {
        show_handover(ui, take_right(&mut area, 124.0, 8.0), cx, seat);
    }
    let heading = take_top(&mut area, 19.0, 5.0);
    let held = held_by(cx, seat);
    if held.is_empty() {
        text(say!(words, "hand-empty", player = cx.name(seat)))
            .size(14.0)
            .quiet()
            .at(
                painter,
                area.left_center() + vec2(12.0, -12.0),
                Align2::LEFT_CENTER,
            );
    }
    let pitch = ((area.width() + GAP) / held.len() as f32).min(WIDEST_CARD + GAP);
    let slot = |place: usize| {
        Rect::from_min_size(
            area.min + vec2(pitch * place as f32, 0.0),
            vec2(pitch - GAP, area.height() - 3.0),
        )
    };

    if cx.sees(seat) {
        let mut first = 0;
        for group in held.chunk_by(|a, b| {
            (a.card.colour(cx.view.map()), a.stored) == (b.card.colour(cx.view.map()), b.stored)
        }) {
            let span = slot(first).union(slot(first + group.len() - 1));
            show_group_heading(
                painter,
                Rect::from_x_y_ranges(span.x_range(), heading.y_range()),
                cx,
                seat,
                group,
            );
            first += group.len();
        }
    } else {
        let title = say!(words, "hand-of", player = cx.name(seat));
        text(title).quiet().fit(heading.width()).at(
            painter,
            heading.left_center(),
            Align2::LEFT_CENTER,
        );
    }
    for (place, held) in held.iter().enumerate() {
        let hovered = sense(ui, slot(place), cx, seat, place, held);
        let rect = slot(place).translate(vec2(
            0.0,
            if held.picked || (hovered && !held.unfit) {
                -5.0
            } else {
                0.0
            },
        ));
        cards::paint(
            painter,
            words,
            rect,
            if held.face_up {
                Face::Player(held.card)
            } else {
                Face::PlayerBack
            },
        );
        if held.unfit {
            painter.rect_filled(rect, 7.0, theme::panel().gamma_multiply(0.85));
        }
        let outline = match held {
            Held { picked: true, .. } => Stroke::new(3.0, theme::go()),
            _ if hovered => Stroke::new(2.0, theme::text()),
            Held { usable: true, .. } if held.card.event().is_some() => {
                Stroke::new(2.0, theme::event())
            }
            _ => Stroke::NONE,
        };
        painter.rect_stroke(rect, 7.0, outline, StrokeKind::Outside);
        if held.picked {
            cards::paint_seal(painter, rect, icon::CHECK_CIRCLE, theme::go());
        } else if held.face_up && cx.warning(CardSet::of(held.card)).is_some() {
            cards::paint_seal(painter, rect, icon::WARNING, theme::danger());
        }
    }
}

/// The one click that hands the screen to a player, or hides their cards early.
fn show_handover(ui: &Ui, mut rest: Rect, cx: &PanelContext, seat: Seat) {
    let words = cx.words;
    let up = cx.sees(seat);
    let button = match up {
        true => Button::new(say!(words, "peek-hide")).icon_above(icon::EYE_SLASH),
        false => Button::new(say!(words, "peek")).icon_above(icon::EYE),
    };
    let button = button
        .primary(cx.session.awaited() == Some(seat))
        .key(Key::P);
    let clicked = button.at(
        ui,
        take_bottom(&mut rest, 56.0, 6.0).translate(vec2(0.0, -3.0)),
    );
    cx.ask(clicked, Intent::Peek((!up).then_some(seat)));
    let id = if up { "peek-showing" } else { "peek-pass" };
    let note = text(say!(words, id, player = cx.name(seat)))
        .size(14.0)
        .centred();
    note.wrap(rest.width(), 5)
        .at(ui.painter(), rest.center(), Align2::CENTER_CENTER);
}

fn show_group_heading(
    painter: &Painter,
    rect: Rect,
    cx: &PanelContext,
    seat: Seat,
    group: &[Held],
) {
    let words = cx.words;
    let tint = cards::tint(words, group[0].card);
    let mut left = rect.left_center() - vec2(0.0, 2.0);
    let colour = group[0].card.colour(cx.view.map());
    let (held, needed) = (
        group.len(),
        cx.view.ruleset.cure_cost(cx.view.player(seat).role),
    );
    let (label, filled, ink): (String, f32, Color32) = match colour {
        None if group[0].stored => (say!(words, "hand-stored"), 1.0, tint),
        None => (say!(words, "hand-events", count = group.len()), 1.0, tint),
        Some(colour) => {
            painter.add(art::symbol(colour, left + vec2(5.0, 0.0), 4.5, tint));
            left.x += 13.0;
            let cards = cx.view.cure_outlook(colour).cards_left;
            match held {
                _ if cx.view.cured[colour] => (say!(words, "bar-cured"), 0.0, theme::quiet()),
                _ if held >= needed => (
                    say!(words, "hand-ready", held = held, needed = needed),
                    1.0,
                    theme::go(),
                ),
                _ => (
                    say!(
                        words,
                        "hand-progress",
                        held = held,
                        needed = needed,
                        cards = cards
                    ),
                    held as f32 / needed as f32,
                    theme::text(),
                ),
            }
        }
    };
    let room = rect.right() - left.x;
    let short = colour
        .filter(|&colour| !cx.view.cured[colour])
        .map(|colour| {
            let cards = cx.view.cure_outlook(colour).cards_left;
            say!(
                words,
                "hand-progress-short",
                held = held,
                needed = needed,
                cards = cards
            )
        });
    let fitting = [label]
        .into_iter()
        .chain(short)
        .chain(colour.map(|_| format!("{held}/{needed}")));
    let fitting = fitting
        .map(text)
        .find(|label| label.lay_out(painter).size().x * 0.85 <= room);
    if let Some(label) = fitting {
        label
            .colour(ink)
            .fit(room)
            .at(painter, left, Align2::LEFT_CENTER);
    }
    let bar = Rect::from_min_max(pos2(rect.left(), rect.bottom() - 2.5), rect.max);
    painter.rect_filled(bar, 1.0, theme::edge());
    painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * filled), 1.0, tint);
}
