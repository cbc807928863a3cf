//! The column left of the map: the turn's role and what it can do, and the button that rolls.

use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};

use super::{Intent, PanelContext, tray};
use crate::{
    express::{ACTIONS_PER_TURN, Move},
    i18n::say,
    window::{
        play::turn::{LEAST_HEIGHT, TurnPanel},
        theme,
        ui::{
            Character,
            widgets::{Button, panel, take_bottom, text},
        },
    },
};

pub fn show(ui: &Ui, rail: Rect, cx: &PanelContext) {
    let (words, session, view) = (cx.words, cx.session, &cx.view);
    panel(ui, rail, "rail");
    // A role that is still being rolled is not given away.
    let turn = if session.on_show().1 < tray::SETTLED && tray::is_a_roll(&session.entry().what) {
        session.journal()[session.on_show().0 - 1].view.turn
    } else {
        view.turn
    };
    let settled = turn.role == view.turn.role && turn.dispatch == view.turn.dispatch;
    let ability = match (turn.dispatch, view.flights()) {
        (Some(number), _) => say!(words, "express-flies-to-number", number = number),
        (None, flights) if !flights.is_empty() && settled => {
            say!(words, "express-flies-to", cities = words.cities(flights))
        }
        _ => words.express_ability(turn.role),
    };
    let tint = theme::express_role(turn.role);
    let mut rest = rail.shrink(7.0);
    let height = (rest.height() - 96.0).clamp(LEAST_HEIGHT, LEAST_HEIGHT + 150.0);
    let panel = take_bottom(&mut rest, height, 8.0);
    text(&ability)
        .size(15.0)
        .colour(tint)
        .wrap(rest.width() - 6.0, (rest.height() / 18.0) as usize)
        .at(
            ui.painter(),
            rest.left_bottom() + vec2(3.0, 0.0),
            Align2::LEFT_BOTTOM,
        );
    let [title, role] = [
        say!(words, "history-turn", number = turn.number),
        words.express_role(turn.role),
    ];
    let place = TurnPanel {
        character: Character::express(turn.role),
        tint,
        title: [title.clone(), title],
        detail: [role.clone(), role],
        ability,
        actions: (turn.actions_left, ACTIONS_PER_TURN),
    }
    .show(ui, panel, cx);
    let spent = session.actual().turn.actions_left == 0;
    let end = Button::new(say!(words, "express-end"))
        .key(Key::E)
        .primary(spent)
        .blocked(session.block(Move::End));
    let intent = match spent {
        true => Intent::Make(vec![Move::End]),
        false => Intent::Draft(Some(Move::End)),
    };
    cx.ask(end.at(ui, place), intent);
}
