//! Whose turn it is, the actions left, undo, redo and End turn.

use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};

use crate::{
    classic::{ACTIONS_PER_TURN, Move, Refusal},
    window::{
        classic::{Desk, Intent, draft::Draft},
        game::gauges,
        theme,
        widgets::{Button, explain, icon, pawn, plate, take_bottom, take_left, take_right, take_top, text},
    },
    words::say,
};

pub fn show(ui: &Ui, panel: Rect, desk: &Desk) {
    let (painter, words, view) = (ui.painter(), desk.words, &desk.view);
    let (role, tint) = (view.active().role, theme::role(view.active().role));
    plate(painter, panel, theme::mix(theme::inset(), tint, 0.07), tint);
    let mut rest = panel.shrink(10.0);
    let mut head = take_top(&mut rest, 42.0, 4.0);
    explain(ui, head, &words.ability(role));
    pawn(painter, words, role, take_left(&mut head, 28.0, 9.0).center(), 36.0);
    let title = say!(words, "turn-of", player = desk.name(view.turn.active));
    text(title).bold().size(18.0).fit(head.width()).at(painter, head.left_top(), Align2::LEFT_TOP);
    let whereabouts = say!(words, "role-in", role = words.role(role), city = words.city(view.active().city));
    text(whereabouts).size(12.5).colour(tint).fit(head.width()).at(
        painter,
        head.left_bottom() - vec2(0.0, 2.0),
        Align2::LEFT_BOTTOM,
    );

    let mut buttons = take_bottom(&mut rest, 36.0, 4.0);
    let left = view.turn.actions_left;
    super::counsel::show_switch(
        ui,
        take_right(&mut rest, 30.0, 2.0).shrink2(vec2(0.0, 2.0)),
        desk,
        view.turn.active,
    );
    gauges::dots(painter, rest, (left, ACTIONS_PER_TURN), say!(words, "actions-left", count = left));
    for (label, icon, intent) in [
        (say!(words, "undo"), icon::ARROW_U_UP_LEFT, Intent::Undo),
        (say!(words, "redo"), icon::ARROW_U_UP_RIGHT, Intent::Redo),
    ] {
        let button =
            Button::new(label).icon_only(icon).blocked(desk.session.undo_block(intent == Intent::Redo));
        desk.ask(button.at(ui, take_left(&mut buttons, 38.0, 5.0)), intent);
    }
    // Held in a window, the reason must not depend on whether the game has run on past it.
    let verdict = match desk.session.offers() {
        _ if desk.session.playback.is_held() => Err(Refusal::InWindow),
        offers => offers.and_then(|offers| offers.check(Move::End)),
    };
    let blocked = verdict.err().map(|refusal| desk.session.explanation(refusal));
    let spent = desk.offers().is_some_and(|offers| offers.view.turn.actions_left == 0);
    let end = Button::new(say!(words, "end-turn"))
        .primary(spent && desk.session.hint.is_none())
        .key(Key::E)
        .blocked(blocked);
    desk.ask(
        end.at(ui, buttons),
        if spent { Intent::Make(vec![Move::End]) } else { Intent::Draft(Draft::End) },
    );
}
