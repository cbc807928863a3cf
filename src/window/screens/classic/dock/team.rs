//! A waiting player and their cards, from which events can be played at any time.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use super::holding::{held_by, peek_button, sense};
use crate::{
    classic::Seat,
    i18n::say,
    window::{
        screens::classic::{PanelContext, cards},
        theme,
        ui::widgets::{explain, glyph, icon, pawn, plate, take_left, take_right, take_top, text},
    },
};

pub fn show(ui: &Ui, panel: Rect, cx: &PanelContext, seat: Seat) {
    let painter = ui.painter();
    let words = cx.words;
    let player = cx.view.player(seat);
    plate(painter, panel, theme::inset(), theme::inset());
    let mut rest = panel.shrink(6.0);
    let mut head = take_top(&mut rest, 32.0, 4.0);
    super::advice::show_switch(
        ui,
        take_right(&mut head, 26.0, 3.0).shrink2(vec2(0.0, 3.0)),
        cx,
        seat,
    );
    if cx.session.hides_hands() {
        peek_button(
            ui,
            take_right(&mut head, 26.0, 3.0).shrink2(vec2(0.0, 3.0)),
            cx,
            seat,
        );
    }
    let whereabouts = say!(
        words,
        "role-in",
        role = words.role(player.role),
        city = words.city(player.city)
    );
    explain(
        ui,
        head,
        &format!("{whereabouts}\n{}", words.ability(player.role)),
    );
    pawn(
        painter,
        words,
        player.role,
        take_left(&mut head, 22.0, 6.0).center(),
        27.0,
    );
    text(cx.name(seat)).bold().size(14.0).fit(head.width()).at(
        painter,
        head.left_top(),
        Align2::LEFT_TOP,
    );
    let role = text(words.role(player.role))
        .size(11.5)
        .colour(theme::role(player.role));
    role.fit(head.width())
        .at(painter, head.left_bottom(), Align2::LEFT_BOTTOM);

    let held = held_by(cx, seat);
    if held.is_empty() {
        text(say!(words, "team-no-cards")).size(12.0).quiet().at(
            painter,
            rest.left_top() + vec2(4.0, 4.0),
            Align2::LEFT_TOP,
        );
    }
    let rows = held.len().div_ceil(2).max(4);
    let cell = vec2(
        (rest.width() + 3.0) / 2.0,
        (rest.height() + 2.0) / rows as f32,
    );
    for (place, held) in held.iter().enumerate() {
        let corner = rest.min + vec2((place / rows) as f32, (place % rows) as f32) * cell;
        // With nothing beside it, a card has the whole row.
        let alone = place < rows
            && place + rows
                >= cx.view.player(seat).hand.len() + usize::from(player.stored.is_some());
        let rect = Rect::from_min_size(corner, cell - vec2(3.0, 2.0));
        let rect = if alone {
            rect.with_max_x(rest.right())
        } else {
            rect
        };
        let edge = match sense(ui, rect, cx, seat, place, held) {
            _ if held.picked => theme::go(),
            true => theme::text(),
            false if held.usable => theme::event(),
            false if !held.face_up => theme::edge(),
            false => Color32::TRANSPARENT,
        };
        cards::paint_chip(
            painter,
            words,
            rect,
            held.face_up.then_some(held.card),
            edge,
        );
        if held.stored && alone {
            glyph(icon::ARCHIVE).colour(theme::quiet()).at(
                painter,
                rect.right_center() - vec2(4.0, 0.0),
                Align2::RIGHT_CENTER,
            );
        }
    }
}
