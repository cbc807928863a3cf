//! Whose turn it is, the actions left, undo, redo and End turn.

use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};

use crate::{
    classic::{Move, Refusal},
    i18n::say,
    window::{
        play::{Control, gauges},
        screens::classic::{Intent, PanelContext, draft::Draft},
        theme,
        ui::widgets::{Button, explain, icon, pawn, plate, take_bottom, take_left, take_top, text},
    },
};

pub fn show(ui: &Ui, panel: Rect, cx: &PanelContext) {
    let painter = ui.painter();
    let words = cx.words;
    let view = &cx.view;
    let role = view.active().role;
    let tint = theme::role(view.active().role);
    plate(painter, panel, theme::mix(theme::inset(), tint, 0.07), tint);
    let mut rest = panel.shrink(10.0);
    let mut head = take_top(&mut rest, 42.0, 4.0);
    explain(ui, head, &words.ability(role));
    pawn(
        painter,
        words,
        role,
        take_left(&mut head, 28.0, 9.0).center(),
        36.0,
    );
    let title = say!(words, "turn-of", player = cx.name(view.turn.active));
    super::advice::show_switch(
        ui,
        Rect::from_min_size(panel.right_top() + vec2(-32.0, 6.0), vec2(26.0, 26.0)),
        cx,
        view.turn.active,
    );
    let heading = |title: &str| text(title).bold().size(18.0).fit(head.width() - 24.0);
    heading(&title)
        .or(painter, heading(cx.name(view.turn.active)))
        .at(painter, head.left_top(), Align2::LEFT_TOP);
    let whereabouts = say!(
        words,
        "role-in",
        role = words.role(role),
        city = words.city(view.active().city)
    );
    let line = |line: String| text(line).size(12.5).colour(tint).fit(head.width());
    line(whereabouts).or(painter, line(words.role(role))).at(
        painter,
        head.left_bottom() - vec2(0.0, 2.0),
        Align2::LEFT_BOTTOM,
    );

    let mut buttons = take_bottom(&mut rest, 36.0, 4.0);
    let left = view.turn.actions_left;

    gauges::dots(
        painter,
        rest,
        (left, cx.view.ruleset.actions),
        say!(words, "actions-left", count = left),
    );
    for (label, icon, control) in [
        (say!(words, "undo"), icon::ARROW_U_UP_LEFT, Control::Undo),
        (say!(words, "redo"), icon::ARROW_U_UP_RIGHT, Control::Redo),
    ] {
        let button = Button::new(label)
            .icon_only(icon)
            .blocked(cx.session.undo_block(control == Control::Redo));
        cx.control(button.at(ui, take_left(&mut buttons, 38.0, 5.0)), control);
    }
    // Held in a window, the reason must not depend on whether the game has run on past it.
    let verdict = match cx.session.offers() {
        _ if cx.session.playback.is_held() => Err(Refusal::InWindow),
        offers => offers.and_then(|offers| offers.check(Move::End)),
    };
    let blocked = verdict.err().map(|refusal| cx.session.explanation(refusal));
    let spent = cx
        .offers()
        .is_some_and(|offers| offers.view.turn.actions_left == 0);
    let end = Button::new(say!(words, "end-turn"))
        .primary(spent && cx.session.state.hint.is_none())
        .key(Key::E)
        .blocked(blocked);
    cx.ask(
        end.at(ui, buttons),
        if spent {
            Intent::Make(vec![Move::End])
        } else {
            Intent::Draft(Draft::End)
        },
    );
}
