//! The hand that is spread out large: cards grouped by colour, under each cure's progress.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::holding::{Held, held_by, peek_button, sense};
use crate::{
    classic::Seat,
    i18n::say,
    window::{
        screens::classic::{
            PanelContext,
            cards::{self, Face},
        },
        theme,
        ui::{
            art,
            widgets::{icon, pawn, plate, take_left, take_top, text},
        },
    },
};

const WIDEST_CARD: f32 = 92.0;
const GAP: f32 = 5.0;

pub fn show(ui: &Ui, mut area: Rect, cx: &PanelContext, seat: Seat) {
    let painter = ui.painter();
    let words = cx.words;
    if seat != cx.view.turn.active {
        let owner = take_left(&mut area, 64.0, 8.0);
        let role = cx.view.player(seat).role;
        plate(painter, owner, theme::inset(), theme::role(role));
        pawn(painter, words, role, owner.center() - vec2(0.0, 22.0), 32.0);
        text(say!(words, "hand-of", player = cx.name(seat)))
            .bold()
            .size(12.0)
            .centred()
            .wrap(60.0, 3)
            .at(painter, owner.center(), Align2::CENTER_TOP);
    }
    if cx.session.hides_hands() {
        let button = take_left(&mut area, 50.0, 8.0);
        peek_button(ui, button.with_min_y(button.top() + 24.0), cx, seat);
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
            vec2(pitch - GAP, area.height()),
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
        let title = say!(words, "hand-hidden", player = cx.name(seat));
        text(title).size(12.0).quiet().fit(heading.width()).at(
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
                -3.0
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
            painter.rect_filled(rect, 7.0, theme::panel().gamma_multiply(0.7));
        }
        let outline = match held {
            Held { picked: true, .. } => Stroke::new(3.0, theme::go()),
            _ if hovered => Stroke::new(2.0, theme::text()),
            Held { usable: true, .. } if held.card.event().is_some() => {
                Stroke::new(2.0, theme::event())
            }
            _ => Stroke::NONE,
        };
        painter.rect_stroke(rect, 7.0, outline, StrokeKind::Inside);
        if held.picked {
            cards::paint_seal(painter, rect, icon::CHECK_CIRCLE, theme::go());
        } else if held.face_up && cx.warning(held.card).is_some() {
            cards::paint_seal(painter, rect, icon::WARNING, theme::danger());
        }
    }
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
    let (label, filled, ink): (String, f32, Color32) = match group[0].card.colour(cx.view.map()) {
        None if group[0].stored => (say!(words, "hand-stored"), 1.0, tint),
        None => (say!(words, "hand-events", count = group.len()), 1.0, tint),
        Some(colour) => {
            painter.add(art::symbol(colour, left + vec2(5.0, 0.0), 4.5, tint));
            left.x += 13.0;
            let held = group.len();
            let needed = cx.view.ruleset.cure_cost(cx.view.player(seat).role);
            let cards = cx.view.cure_outlook(colour).cards_left;
            match held {
                _ if cx.view.cured[colour] => (say!(words, "bar-cured"), 0.0, theme::quiet()),
                _ if held >= needed => (
                    say!(words, "hand-ready", held = held, needed = needed),
                    1.0,
                    theme::go(),
                ),
                1 => (
                    say!(words, "hand-progress-short", needed = needed, cards = cards),
                    1.0 / needed as f32,
                    theme::text(),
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
    text(label)
        .size(11.5)
        .colour(ink)
        .fit(rect.right() - left.x)
        .at(painter, left, Align2::LEFT_CENTER);
    let bar = Rect::from_min_max(pos2(rect.left(), rect.bottom() - 2.5), rect.max);
    painter.rect_filled(bar, 1.0, theme::edge());
    painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * filled), 1.0, tint);
}
