//! The panel under the aircraft: whose turn it is, their dice, and what a click would spend.

use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};

use super::{ClockHold, Intent, PanelContext, pieces, rooms::offer_button, strip, tray};
use crate::{
    i18n::say,
    rapid::{Face, Gesture, Move, Role},
    window::{
        play::{Control, gauges},
        theme,
        ui::Character,
        ui::widgets::{
            Button, icon, panel, pieces::portrait, plate, take_bottom, take_left, take_right,
            take_top, text,
        },
    },
};

pub const HEIGHT: f32 = 156.0;

pub fn show(ui: &Ui, mut dock: Rect, cx: &PanelContext) {
    panel(ui, dock, "dock");
    let mut strip = take_top(&mut dock, 44.0, 0.0).shrink2(vec2(10.0, 6.0));
    let mut rest = Rect::from_min_max(dock.min + vec2(10.0, 0.0), dock.max - vec2(10.0, 8.0));
    show_player(ui, take_left(&mut rest, 350.0, 8.0), cx);
    show_go(ui, take_right(&mut rest, 250.0, 8.0), cx);
    show_rerolls(ui, take_right(&mut rest, 226.0, 8.0), cx);
    // The tray and the strip's line come last, once every control has said whether it is pointed at.
    strip::show_buttons(ui, &mut strip, cx);
    let advised = cx.session.advice().map(|advice| &advice.moves);
    // A hint is not hidden by the price of whatever the pointer was left on.
    let pointed_at = cx.pointed_at.get();
    let pointed_at = pointed_at.filter(|_| advised.is_none() || strip::pointer_has_moved(ui, cx));
    let plan = pointed_at.map(|gesture| cx.plan(gesture));
    let moves = plan.iter().flatten().next().or(advised);
    tray::show(ui, rest, cx, moves.into_iter().flatten());
    strip::show_line(ui, strip, cx, plan);
}

fn show_player(ui: &Ui, panel: Rect, cx: &PanelContext) {
    let painter = ui.painter();
    let words = cx.words;
    let role = cx.view.active().role;
    let tint = theme::rapid_role(role);
    let mut rest = panel.shrink(10.0);
    plate(painter, panel, theme::mix(theme::inset(), tint, 0.1), tint);
    portrait(
        painter,
        Character::crew(role),
        take_left(&mut rest, 84.0, 10.0),
    );
    text(say!(
        words,
        "turn-of",
        player = &cx.session.names[cx.view.turn.active.index()]
    ))
    .bold()
    .size(20.0)
    .fit(rest.width())
    .at(painter, rest.min, Align2::LEFT_TOP);
    text(words.rapid_role(role)).bold().colour(tint).at(
        painter,
        rest.min + vec2(0.0, 28.0),
        Align2::LEFT_TOP,
    );
    text(words.rapid_ability(role))
        .quiet()
        .wrap(rest.width(), 2)
        .at(painter, rest.min + vec2(0.0, 47.0), Align2::LEFT_TOP);
}

fn show_go(ui: &Ui, mut rect: Rect, cx: &PanelContext) {
    let words = cx.words;
    let session = cx.session;
    cx.control(
        Button::new(say!(words, "undo"))
            .icon_above(icon::ARROW_U_UP_LEFT)
            .blocked(session.undo_block(false))
            .at(ui, take_left(&mut rect, 64.0, 8.0)),
        Control::Undo,
    );
    let over = session.actual().outcome().is_some();
    let button = match session.state.hold {
        _ if over => Button::new(say!(words, "strip-result"))
            .icon(icon::FLAG_CHECKERED)
            .primary(true),
        ClockHold::Ready | ClockHold::Interlude { .. } => {
            let label = if session.seconds().is_some() {
                say!(words, "rapid-start")
            } else {
                say!(words, "rapid-begin")
            };
            Button::new(label)
                .icon(icon::PLAY)
                .primary(session.state.hold == ClockHold::Ready)
        }
        ClockHold::Handover(_) => Button::new(say!(words, "rapid-roll"))
            .icon(icon::DICE_FIVE)
            .accent(theme::rapid_role(cx.view.active().role))
            .primary(true),
        ClockHold::Nothing => {
            Button::new(say!(words, "end-turn")).primary(cx.view.usable().is_empty())
        }
    };
    let is_the_computers =
        !over && session.computer_is_on_turn() && session.state.hold == ClockHold::Nothing;
    let block = session.review.map(|_| say!(words, "reviewing"));
    let block = block.or(is_the_computers.then(|| say!(words, "rapid-crew-busy")));
    let clicked = button.key(Key::Space).blocked(block).at(ui, rect);
    cx.ring_if_advised(ui.ctx(), rect, Gesture::Make(Move::End));
    cx.control(clicked && over, Control::ShowEnding(true));
    cx.ask(clicked && !over, Intent::GoOn);
}

fn show_rerolls(ui: &Ui, mut rest: Rect, cx: &PanelContext) {
    let words = cx.words;
    let view = &cx.view;
    let marked = cx.session.marked_dice();
    let rerolls = (view.turn.rerolls, view.kit.rerolls(view.active().role));
    let label = gauges::dots(ui.painter(), take_top(&mut rest, 22.0, 5.0), rerolls);
    text(say!(words, "rapid-rerolls", count = view.turn.rerolls))
        .fit(label.width() - 4.0)
        .at(
            ui.painter(),
            label.left_center() + vec2(4.0, 0.0),
            Align2::LEFT_CENTER,
        );
    let dice = if marked.is_empty() { view.hand } else { marked };
    let reroll = Button::new(say!(
        words,
        if marked.is_empty() {
            "rapid-reroll-all"
        } else {
            "rapid-reroll-marked"
        }
    ))
    .icon(icon::ARROWS_CLOCKWISE)
    .key(Key::R)
    .primary(!marked.is_empty());
    offer_button(
        ui,
        take_top(&mut rest, 36.0, 5.0),
        cx,
        reroll,
        Gesture::Make(Move::Reroll(dice)),
    );
    let mut row = take_bottom(&mut rest, 34.0, 0.0);
    if view.plays(Role::Engineer) {
        for face in Face::ALL.into_iter().filter(|&face| face != Face::Plane) {
            let convert = Button::new(say!(words, "rapid-convert", face = words.face(face)))
                .icon_only(pieces::look(face).0)
                .accent(pieces::on_the_ground(face))
                .primary(true);
            offer_button(
                ui,
                take_left(&mut row, 42.0, 4.0),
                cx,
                convert,
                Gesture::Make(Move::Convert(face)),
            );
        }
    } else if view.plays(Role::Director) {
        let leave = Button::new(say!(words, "rapid-leave")).key(Key::L);
        match marked.own().next().filter(|_| marked.len() == 1) {
            Some(face) => offer_button(ui, row, cx, leave, Gesture::Make(Move::Leave(face))),
            None => {
                _ = leave
                    .blocked(Some(say!(words, "rapid-mark-one")))
                    .at(ui, row)
            }
        }
    }
}
