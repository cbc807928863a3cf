//! The strip that says what is happening or what can be done, with "Wait, event!" at its end.

use bevy_egui::egui::{Color32, Key, Rect, Stroke, Ui, vec2};

use super::{actions, advice, prompt, talks, timeline};
use crate::{
    classic::{Happening, Phase, Refusal, Table, Window},
    i18n::say,
    outbreak::Colour,
    teach::Story,
    window::{
        play::{Control, layout::is_narrow, log},
        screens::classic::{Intent, PanelContext, offers::Offers, stops},
        theme,
        ui::widgets::{Button, announce, icon, row_from_right, take_right},
    },
};

pub fn show(ui: &mut Ui, strip: Rect, cx: &PanelContext) {
    let words = cx.words;
    let session = cx.session;
    let held = session.playback.is_held();
    let accent = match session.draft() {
        _ if session.review.is_some() => Some(theme::link()),
        _ if session.state.asking.is_some() => Some(theme::go()),
        _ if (session.favour().is_some() || session.objection().is_some())
            && session.computer_playing().is_some() =>
        {
            Some(theme::go())
        }
        _ if session.state.hint.is_some()
            || session.state.trial.is_some()
            || session.computer_playing().is_some() =>
        {
            Some(theme::event())
        }
        Some(draft) if draft.event().is_none() => Some(theme::go()),
        Some(_) => Some(theme::event()),
        None => held.then_some(theme::event()),
    };
    if let Some(accent) = accent {
        let band = strip.with_max_y(strip.bottom() - 2.0);
        ui.painter()
            .rect_filled(band, 0.0, theme::mix(theme::panel(), accent, 0.14));
        ui.painter()
            .hline(band.x_range(), band.top() + 1.0, Stroke::new(2.0, accent));
    }
    let narrow = is_narrow(ui.ctx());
    let mut rest = strip.shrink2(vec2(10.0, 7.0));
    if session.review.is_some() {
        return timeline::show(ui, rest, cx);
    }
    if let Some(asking) = session.state.asking {
        return talks::show_asking(ui, rest, cx, asking);
    }
    show_wait(
        ui,
        take_right(&mut rest, if narrow { 36.0 } else { 140.0 }, 6.0),
        cx,
    );
    if cx.view.seats().any(|seat| session.is_computer(seat)) {
        talks::show_team_button(ui, &mut rest, cx);
    }
    if let Some(seat) = session.computer_playing() {
        return advice::show_computer(ui, rest, cx, seat);
    }
    if let Some(hint) = &session.state.hint {
        return advice::show_hint(ui, rest, cx, hint);
    }
    if let Some(trial) = &session.state.trial {
        talks::show_trial_buttons(ui, &mut rest, cx, trial);
    } else if session.state.teammates.stopped && cx.offers().is_some() {
        let go_on = Button::new(say!(words, "computer-go-on"))
            .icon(icon::ROBOT)
            .accent(theme::event())
            .primary(session.draft().is_none());
        cx.ask(
            go_on.at(ui, take_right(&mut rest, 170.0, 12.0)),
            Intent::StopComputer(false),
        );
    } else {
        let hint = Button::new(say!(words, "advice"))
            .icon(icon::LIGHTBULB)
            .accent(theme::event())
            .key(Key::H)
            .hint(say!(words, "advice-hint"));
        cx.ask(
            hint.terse(narrow).blocked(session.hint_block()).at(
                ui,
                take_right(&mut rest, if narrow { 36.0 } else { 88.0 }, 12.0),
            ),
            Intent::Hint(true),
        );
    }

    let mut buttons = row_from_right(ui, "strip", rest);
    let mut primary = |label, icon| {
        Button::new(label)
            .icon(icon)
            .primary(true)
            .width(130.0)
            .show(&mut buttons)
    };
    if let Some((draft, offers)) = cx.draft() {
        prompt::show(ui, rest, cx, draft, offers);
    } else if let (true, Happening::Paused(window)) = (held, &session.entry().what) {
        cx.ask(
            primary(say!(words, "continue"), icon::PLAY),
            Intent::Continue,
        );
        let when = words.window(
            *window,
            cx.view.turn.infections + 1,
            cx.view.infection_rate(),
        );
        let usable = session.hides_hands() || cx.view.phase == Some(Phase::Window);
        let invitation = if usable {
            let stake = stops::at_stake(&cx.view);
            let stake = (*window == Window::BeforeInfection && !stake.is_empty()).then(|| {
                say!(
                    words,
                    "strip-at-stake",
                    count = stake.len(),
                    cities = words.cities(stake.iter().take(3))
                )
            });
            let sentences = stake
                .into_iter()
                .chain([say!(words, "strip-window", when = when)]);
            words.paragraph(&sentences.collect::<Vec<_>>())
        } else {
            say!(words, "strip-window-unused", when = when)
        };
        say_on(
            ui,
            rest.with_max_x(rest.right() - 140.0),
            cx,
            invitation,
            theme::text(),
        );
    } else if let Some(outcome) = cx.offers().and(cx.view.turn.outcome()) {
        cx.control(
            primary(say!(words, "strip-result"), icon::FLAG_CHECKERED),
            Control::ShowEnding(true),
        );
        say_on(
            ui,
            rest.with_max_x(rest.right() - 140.0),
            cx,
            words.outcome(outcome),
            theme::text(),
        );
    } else if let Some(offers) = cx.offers() {
        let rest = actions::show(ui, rest, cx, offers);
        let (advice, colour) = match offers.view.turn.actions_left {
            _ if session.state.trial.is_some() => (say!(words, "trial-prompt"), theme::text()),
            0 => (say!(words, "strip-spent"), theme::go()),
            _ if let Some(seat) = session.awaited().filter(|_| narrow) => (
                say!(words, "peek-pass", player = cx.name(seat)),
                theme::go(),
            ),
            _ => (
                tip(cx, offers).unwrap_or_else(|| session.latest_line(session.playback.at()).0),
                theme::quiet(),
            ),
        };
        say_on(ui, rest, cx, advice, colour);
    } else {
        let skip = Button::new(say!(words, "skip"))
            .icon(icon::FAST_FORWARD)
            .width(130.0)
            .hint(say!(words, "skip-hint"));
        cx.control(skip.show(&mut buttons), Control::Skip);
        let (mut line, colour) = session.latest_line(session.playback.at());
        if let Some((_, why)) = session
            .state
            .teammates
            .remark
            .as_ref()
            .filter(|(entry, _)| *entry == session.playback.at())
        {
            line = format!("{line} {why}");
        }
        say_on(ui, rest.with_max_x(rest.right() - 140.0), cx, line, colour);
    }
}

/// Something worth knowing now, unless tips are off.
fn tip(cx: &PanelContext, offers: &Offers) -> Option<String> {
    let words = cx.words;
    let view = &offers.view;
    let player = offers.view.active();
    let curable = Colour::CLASSIC.into_iter().find(|&colour| {
        !offers.blind
            && !view.cured[colour]
            && player.hand.of_colour(view.map(), colour).len()
                >= view.ruleset.cure_cost(player.role)
    });
    let fresh = view.turn.actions_left == cx.view.ruleset.actions;
    match curable {
        _ if !theme::appearance().tips || cx.session.is_guided() => None,
        Some(colour) if view.stations.contains(player.city) => {
            Some(say!(words, "tip-cure-here", colour = words.colour(colour)))
        }
        _ if Story::of_full_city(view, player.city).is_some_and(|story| story.outbreaks() > 0) => {
            Some(say!(words, "tip-full-here", city = words.city(player.city)))
        }
        Some(colour) if fresh => Some(say!(words, "tip-cure-ready", colour = words.colour(colour))),
        _ => fresh.then(|| say!(words, "strip-advice")),
    }
}

fn show_wait(ui: &Ui, rect: Rect, cx: &PanelContext) {
    let words = cx.words;
    let playback = &cx.session.playback;
    let blocked = match cx.view.turn.outcome() {
        Some(_) => cx.reason(Err(Refusal::GameOver)),
        None => None,
    };
    let waiting = playback.is_waiting();
    let label = if waiting {
        say!(words, "wait-armed")
    } else {
        say!(words, "wait")
    };
    let button = Button::new(label)
        .icon(icon::HAND_PALM)
        .key(Key::W)
        .accent(theme::event())
        .primary(waiting)
        .hint(say!(words, "wait-hint"));
    cx.ask(
        button
            .terse(is_narrow(ui.ctx()))
            .blocked(blocked)
            .at(ui, rect),
        Intent::Wait(!waiting),
    );
}

/// Writes on the strip. A notice about the last click takes the place of `usual`.
pub fn say_on(ui: &Ui, rect: Rect, cx: &PanelContext, usual: String, colour: Color32) {
    let notice = cx.session.notice.clone();
    let line = notice.map_or((usual, colour), |notice| (notice, theme::danger()));
    // The rest is the log's, which is announced already.
    if cx.session.notice.is_some()
        || cx.draft().is_some()
        || cx.session.playback.is_held()
        || cx.session.state.hint.is_some()
        || cx.session.state.asking.is_some()
        || cx.session.state.trial.is_some()
        || cx.session.computer_playing().is_some()
    {
        announce(ui.ctx(), "prompt", &line.0);
    }
    log::write_on(ui, rect, line);
}
