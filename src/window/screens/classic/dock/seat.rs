//! A player's place at the table, which never moves, and their cards, from which events can be
//! played at any time.

use bevy_egui::egui::{Align2, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::holding::{Held, held_by, peek_button, sense};
use crate::{
    classic::Seat,
    i18n::say,
    window::{
        screens::classic::{PanelContext, cards},
        theme,
        ui::{
            Character,
            widgets::{explain, glyph, icon, pieces, plate, take_left, take_right, take_top, text},
        },
    },
};

const GAP: f32 = 3.0;
const ROW: f32 = 21.5;
const FACE_DOWN: Vec2 = vec2(30.0, 42.0);

/// A hand that is `spread` out in the middle of the table leaves room for what its role can do.
pub fn show(ui: &Ui, panel: Rect, cx: &PanelContext, seat: Seat, spread: bool) {
    let (painter, words, player) = (ui.painter(), cx.words, cx.view.player(seat));
    let tint = theme::role(player.role);
    if seat == cx.view.turn.active {
        let fill = theme::mix(theme::inset(), tint, 0.1);
        painter.rect(panel, 8.0, fill, Stroke::new(2.0, tint), StrokeKind::Inside);
    } else {
        plate(painter, panel, theme::inset(), theme::raised());
    }
    let mut rest = panel.shrink(6.0);
    show_head(ui, take_top(&mut rest, 40.0, 4.0), cx, seat);
    let held = held_by(cx, seat);
    if spread {
        let character = Character::classic(player.role);
        let ability = text(words.ability(player.role)).wrap(rest.width() - 2.0, 6);
        if ability.lay_out(painter).size().y < rest.height() - 44.0 {
            pieces::pawn(
                painter,
                character,
                rest.right_bottom() - vec2(16.0, 23.0),
                45.0,
            );
        }
        let short = text(words.role(player.role)).fit(rest.width());
        ability
            .or(painter, short)
            .at(painter, rest.min + vec2(1.0, 1.0), Align2::LEFT_TOP);
        return;
    }
    if held.is_empty() {
        let none = text(say!(words, "team-no-cards")).quiet();
        none.at(painter, rest.left_top() + vec2(2.0, 2.0), Align2::LEFT_TOP);
    }
    for (place, (held, rect)) in held
        .iter()
        .zip(lay_out(painter, cx, &held, rest))
        .enumerate()
    {
        let edge = match sense(ui, rect, cx, seat, place, held) {
            _ if held.picked => Some(theme::go()),
            true => Some(theme::text()),
            false => (held.usable && held.card.event().is_some()).then(theme::event),
        };
        cards::paint_chip(
            painter,
            words,
            rect,
            held.face_up.then_some(held.card),
            edge,
        );
        if held.unfit {
            painter.rect_filled(rect, 4.0, theme::inset().gamma_multiply(0.85));
        }
        if held.stored {
            let sign = glyph(icon::ARCHIVE).colour(theme::PIECE_WHITE);
            sign.at(
                painter,
                rect.right_center() - vec2(3.0, 0.0),
                Align2::RIGHT_CENTER,
            );
        }
    }
}

fn show_head(ui: &Ui, mut head: Rect, cx: &PanelContext, seat: Seat) {
    let (painter, words, player) = (ui.painter(), cx.words, cx.view.player(seat));
    let role = words.role(player.role);
    let whereabouts = say!(
        words,
        "role-in",
        role = &role,
        city = words.city(player.city)
    );
    explain(
        ui,
        head,
        &format!("{whereabouts}\n{}", words.ability(player.role)),
    );
    pieces::portrait(
        painter,
        Character::classic(player.role),
        take_left(&mut head, 40.0, 5.0),
    );
    let mut line = take_top(&mut head, 21.0, 1.0);
    super::advice::show_switch(ui, take_right(&mut line, 24.0, 2.0), cx, seat);
    if cx.session.hides_hands() {
        peek_button(ui, take_right(&mut line, 24.0, 2.0), cx, seat);
    }
    let name = text(cx.name(seat)).bold().size(14.5).fit(line.width());
    name.at(painter, line.left_center(), Align2::LEFT_CENTER);
    if cx.session.is_computer(seat) && cx.session.puzzle().is_none() {
        let place = take_right(&mut head, 24.0, 2.0)
            .expand2(vec2(0.0, 1.5))
            .translate(vec2(0.0, 2.0));
        super::talks::show_ask(ui, place, cx, seat);
    }
    let role = text(role)
        .colour(theme::role(player.role))
        .fit(head.width() + 1.0);
    role.at(
        painter,
        head.left_center() + vec2(0.0, 1.0),
        Align2::LEFT_CENTER,
    );
}

/// Chips flow like words. They narrow before the rows are pressed together.
fn lay_out(painter: &Painter, cx: &PanelContext, held: &[Held], room: Rect) -> Vec<Rect> {
    let flow = |narrowing: f32| {
        let mut next = Vec2::ZERO;
        let mut row_height: f32 = 0.0;
        let mut place = |card: &Held| {
            let size = match card.face_up {
                false => FACE_DOWN,
                true => {
                    let name = cards::chip_width(painter, cx.words, card.card) - 22.0;
                    let signs = if card.stored { 38.0 } else { 22.0 };
                    vec2((name * narrowing + signs).min(room.width()), ROW - GAP)
                }
            };
            if next.x + size.x > room.width() + 0.5 {
                next = vec2(0.0, next.y + std::mem::take(&mut row_height) + GAP);
            }
            row_height = row_height.max(size.y);
            let rect = Rect::from_min_size(room.min + next, size);
            next.x += size.x + GAP;
            rect
        };
        held.iter().map(&mut place).collect::<Vec<_>>()
    };
    let height = |chips: &[Rect]| {
        chips
            .iter()
            .map(|chip| chip.bottom() - room.top())
            .fold(0.0, f32::max)
    };
    let mut layouts = [1.0, 0.88].into_iter().map(flow);
    let chips = layouts
        .find(|chips| height(chips) <= room.height() + 1.0)
        .unwrap_or_else(|| flow(0.76));
    let pressed = ((room.height() + 2.0) / height(&chips)).min(1.0);
    let press = |chip: Rect| {
        let top = room.top() + (chip.top() - room.top()) * pressed;
        let height = ((chip.height() + GAP) * pressed - 1.0).min(chip.height());
        Rect::from_min_size((chip.left(), top).into(), vec2(chip.width(), height))
    };
    chips.into_iter().map(press).collect()
}
