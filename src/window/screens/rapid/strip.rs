//! The line over the dock: a click's price, a hint, what the computer is working towards, or else what
//! has just happened.

use bevy_egui::egui::{Color32, Key, Rect, Ui};

use super::{ClockHold, Intent, PanelContext, price, rooms::offer_button};
use crate::{
    bots::rapid::Advice,
    i18n::say,
    rapid::{Crates, Gesture, Move},
    window::{
        play::{log, timeline},
        theme,
        ui::widgets::{Button, icon, take_right},
    },
};

/// Takes their room from the right of `strip`.
pub fn show_buttons(ui: &Ui, strip: &mut Rect, cx: &PanelContext) {
    let (words, session) = (cx.words, cx.session);
    if session.review.is_some() || cx.view.outcome().is_some() {
        return;
    }
    let is_on = session.hints_are_on();
    let hint = Button::new(say!(words, "advice"))
        .icon(icon::LIGHTBULB)
        .key(Key::H)
        .accent(theme::event());
    let hint = hint
        .selected(is_on)
        .hint(say!(words, "rapid-hint-tip"))
        .blocked(session.hint_block().filter(|_| !is_on));
    cx.ask(
        hint.at(ui, take_right(strip, 110.0, 8.0)),
        Intent::Hint(!is_on),
    );
    if is_on {
        let take = Button::new(say!(words, "express-take-hint"))
            .icon(icon::CHECK_FAT)
            .key(Key::D);
        let take = take
            .accent(theme::event())
            .primary(true)
            .blocked(session.hint_block());
        cx.ask(
            take.at(ui, take_right(strip, 132.0, 8.0)),
            Intent::TakeTheHint,
        );
    }
    // Only when the room's own button would send other crates back.
    let fewer = Gesture::Make(Move::Activate(Crates::default()));
    if cx.can(fewer) && cx.plan(fewer) != cx.plan(Gesture::Activate(cx.view.active().room)) {
        let button = Button::new(say!(words, "rapid-take-fewer"));
        offer_button(ui, take_right(strip, 208.0, 8.0), cx, button, fewer);
    }
}

/// Since the last click or key.
pub fn pointer_has_moved(ui: &Ui, cx: &PanelContext) -> bool {
    ui.input(|input| input.pointer.time_since_last_movement() < cx.session.state.notice_age)
}

/// `plan` is that of the control under the pointer.
pub fn show_line(ui: &Ui, strip: Rect, cx: &PanelContext, plan: Option<Result<Vec<Move>, String>>) {
    let (session, view) = (cx.session, &cx.view);
    if session.review.is_some() {
        return timeline::show(ui, strip, cx);
    }
    let idle = [
        session.state.just_made,
        Some(Gesture::Walk(view.active().room)),
        Some(Gesture::Fly(view.plane)),
    ];
    let is_pointing = !idle.contains(&cx.pointed_at.get());
    // A notice gives way to a price only once the pointer has moved, since a key may have caused it.
    let is_moving = pointer_has_moved(ui, cx);
    let line = match (plan, &session.notice, session.advice(), session.state.hold) {
        (.., ClockHold::Interlude { .. }) => return,
        (Some(Ok(moves)), notice, ..)
            if notice.is_none() || is_moving && session.check_the_guide(&moves).is_ok() =>
        {
            let colour = if price::risk(view, &moves) > 0.0 {
                theme::danger()
            } else {
                theme::go()
            };
            (price::price(view, &moves, cx.words), colour)
        }
        (_, Some(notice), ..) => (notice.clone(), theme::danger()),
        (_, _, Some(advice), _) => told(cx, advice),
        (Some(Err(reason)), .., ClockHold::Nothing)
            if is_pointing && !session.computer_is_on_turn() =>
        {
            (reason, theme::quiet())
        }
        (.., ClockHold::Ready) if session.hints_are_on() => (
            say!(cx.words, "rapid-strip-practice", turn = view.turn.number),
            theme::event(),
        ),
        (.., ClockHold::Ready) if view.outcome().is_none() => {
            (say!(cx.words, "rapid-strip-ready"), theme::text())
        }
        _ => (latest(cx), theme::text()),
    };
    log::write_on(ui, strip, line);
}

fn told(cx: &PanelContext, advice: &Advice) -> (String, Color32) {
    let (words, view) = (cx.words, &cx.view);
    let why = words.paragraph(&[
        advice.purpose.told(view, words),
        price::price(view, &advice.moves, words),
    ]);
    let (player, colour) = match cx.session.computer_is_on_turn() {
        true => (
            cx.session.names[view.turn.active.index()].clone(),
            theme::rapid_role(view.active().role),
        ),
        false => (say!(words, "advice"), theme::event()),
    };
    (
        say!(words, "computer-says", player = player, why = why),
        colour,
    )
}

/// What the last gesture did.
fn latest(cx: &PanelContext) -> String {
    let session = cx.session;
    let last = session.journal().len() - 1;
    let first = session.state.latest.0.clamp(last.saturating_sub(2), last);
    let mut lines: Vec<_> = (first..=last)
        .map(|entry| session.latest_line(entry).0)
        .collect();
    lines.dedup();
    cx.words.paragraph(&lines)
}
