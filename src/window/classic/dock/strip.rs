//! The strip that says what is happening or what can be done, with "Wait, event!" at its end.

use bevy_egui::egui::{Color32, Rect, Stroke, Ui, vec2};

use super::{actions, prompt, timeline};
use crate::{
    classic::{Happening, Phase, Refusal},
    window::{
        classic::{Desk, Intent},
        game::log,
        theme,
        widgets::{Button, icon, row_from_right, take_right},
    },
    words::say,
};

pub fn show(ui: &mut Ui, strip: Rect, desk: &Desk) {
    let (words, session) = (desk.words, desk.session);
    let held = session.playback.is_held();
    let accent = match session.draft() {
        _ if session.review.is_some() => Some(theme::LINK),
        Some(draft) if draft.event().is_none() => Some(theme::GO),
        Some(_) => Some(theme::EVENT),
        None => held.then_some(theme::EVENT),
    };
    if let Some(accent) = accent {
        let band = strip.with_max_y(strip.bottom() - 2.0);
        ui.painter().rect_filled(band, 0.0, theme::mix(theme::PANEL, accent, 0.14));
        ui.painter().hline(band.x_range(), band.top() + 1.0, Stroke::new(2.0, accent));
    }
    let mut rest = strip.shrink2(vec2(10.0, 8.0));
    if let Some(entry) = session.review {
        return timeline::show(ui, rest, desk, entry);
    }
    show_wait(ui, take_right(&mut rest, 140.0, 12.0), desk);
    let mut buttons = row_from_right(ui, "strip", rest);
    let mut primary =
        |label, icon| Button::new(label).icon(icon).primary(true).width(130.0).show(&mut buttons);
    if let Some((draft, offers)) = desk.draft() {
        prompt::show(ui, rest, desk, draft, offers);
    } else if let (true, Happening::Paused(window)) = (held, &session.entry().what) {
        desk.ask(primary(say!(words, "continue"), icon::PLAY), Intent::Continue);
        let when = words.window(*window, desk.view.turn.infections + 1, desk.view.infection_rate());
        let usable = session.hides_hands() || desk.view.phase == Some(Phase::Window);
        let invitation = if usable {
            say!(words, "strip-window", when = when)
        } else {
            say!(words, "strip-window-unused", when = when)
        };
        say_on(ui, rest.with_max_x(rest.right() - 140.0), desk, invitation, theme::TEXT);
    } else if let Some(outcome) = desk.offers().and(desk.view.turn.outcome()) {
        desk.ask(primary(say!(words, "strip-result"), icon::FLAG_CHECKERED), Intent::ShowEnding(true));
        say_on(ui, rest.with_max_x(rest.right() - 140.0), desk, words.outcome(outcome), theme::TEXT);
    } else if let Some(offers) = desk.offers() {
        let rest = actions::show(ui, rest, desk, offers);
        let (advice, colour) = match offers.view.turn.actions_left {
            0 => (say!(words, "strip-spent"), theme::GO),
            _ if offers.view.turn.actions_left == crate::classic::ACTIONS_PER_TURN => {
                (say!(words, "strip-advice"), theme::QUIET)
            }
            _ => (latest_line(desk).0, theme::QUIET),
        };
        say_on(ui, rest, desk, advice, colour);
    } else {
        let skip = Button::new(say!(words, "skip"))
            .icon(icon::FAST_FORWARD)
            .width(130.0)
            .hint(say!(words, "skip-hint"));
        desk.ask(skip.show(&mut buttons), Intent::Skip);
        let (line, colour) = latest_line(desk);
        say_on(ui, rest.with_max_x(rest.right() - 140.0), desk, line, colour);
    }
}

fn show_wait(ui: &Ui, rect: Rect, desk: &Desk) {
    let (words, playback) = (desk.words, &desk.session.playback);
    let blocked = match desk.view.turn.outcome() {
        Some(_) => desk.reason(Err(Refusal::GameOver)),
        None => None,
    };
    let waiting = playback.is_waiting();
    let label = if waiting { say!(words, "wait-armed") } else { say!(words, "wait") };
    let button = Button::new(label)
        .icon(icon::HAND_PALM)
        .accent(theme::EVENT)
        .primary(waiting)
        .hint(say!(words, "wait-hint"));
    desk.ask(button.blocked(blocked).at(ui, rect), Intent::Wait(!waiting));
}

/// The last thing that the log says, as far as the screen has got.
pub fn latest_line(desk: &Desk) -> (String, Color32) {
    log::caption(
        desk.session.on_show().0.iter().rev().find_map(|entry| desk.narrator().line(entry)),
        desk.words,
    )
}

/// Writes on the strip. A notice about the last click takes the place of `usual`.
pub fn say_on(ui: &Ui, rect: Rect, desk: &Desk, usual: String, colour: Color32) {
    log::write_on(
        ui,
        rect,
        desk.session.notice.clone().map_or((usual, colour), |notice| (notice, theme::DANGER)),
    );
}
