//! The caption under the theatre's map, and the buttons and scrubber that move through the chain.

use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::{Intent, Theatre};
use crate::{
    i18n::say,
    window::{
        shell::{Screen, UiContext, presenter::presenter_button},
        theme,
        ui::{
            Outbox,
            widgets::{Button, hotspot, icon, panel, take_bottom, take_left, take_right, text},
        },
    },
};

pub const HEIGHT: f32 = 132.0;

pub fn show(ui: &Ui, bar: Rect, theatre: &Theatre, shell: &UiContext, intents: &Outbox<Intent>) {
    let story = theatre.story();
    let (card, cards) = theatre.cards();
    let words = shell.words.on(story.setting.map);
    panel(ui, bar, "controls");
    let mut rest = bar.shrink2(vec2(16.0, 12.0));
    let mut row = take_bottom(&mut rest, 40.0, 8.0);
    text(story.caption(words, theatre.step))
        .size(22.0)
        .centred()
        .wrap(rest.width(), 2)
        .at(ui.painter(), rest.center(), Align2::CENTER_CENTER);

    let at_start = (theatre.step == 0 && card == 1 && !theatre.follows_a_question())
        .then(|| say!(words, "theatre-is-start"));
    let back = Button::new(say!(words, "back"))
        .icon(icon::CARET_LEFT)
        .blocked(at_start);
    intents.send_if(back.at(ui, take_left(&mut row, 88.0, 6.0)), Intent::Back);
    let (label, mark) = if theatre.playing {
        (say!(words, "theatre-pause"), icon::PAUSE)
    } else {
        (say!(words, "theatre-play"), icon::PLAY)
    };
    intents.send_if(
        Button::new(label)
            .icon(mark)
            .at(ui, take_left(&mut row, 92.0, 6.0)),
        Intent::Play(!theatre.playing),
    );
    let finished = theatre.is_at_last_step() && card == cards;
    let label = if theatre.is_at_last_step() && !finished {
        say!(words, "theatre-next-card")
    } else {
        say!(words, "theatre-next")
    };
    let next = Button::new(label)
        .icon(icon::CARET_RIGHT)
        .primary(true)
        .blocked(finished.then(|| say!(words, "theatre-is-end")));
    intents.send_if(next.at(ui, take_left(&mut row, 116.0, 22.0)), Intent::Next);

    let label = match theatre.back_to {
        Screen::Playing => say!(words, "history-leave"),
        _ if finished => say!(words, "theatre-done"),
        _ => say!(words, "skip"),
    };
    intents.send_if(
        Button::new(label)
            .primary(finished)
            .at(ui, take_right(&mut row, 156.0, 22.0)),
        Intent::Leave,
    );
    show_scrubber(ui, row, theatre, shell, intents);
    if theatre.is_for_teaching() {
        presenter_button(ui, shell);
    }
}

fn show_scrubber(
    ui: &Ui,
    rect: Rect,
    theatre: &Theatre,
    shell: &UiContext,
    intents: &Outbox<Intent>,
) {
    let painter = ui.painter();
    let last = theatre.revealed().0;
    let track = rect.shrink2(vec2(10.0, 0.0));
    let pitch = track.width() / last.max(if theatre.revealed().1 { 1 } else { 8 }) as f32;
    let place = |step: usize| pos2(track.left() + pitch * step as f32, track.top() + 12.0);
    let response = hotspot(
        ui,
        rect,
        &say!(shell.words, "theatre-scrubber"),
        Sense::click_and_drag(),
    );
    if let Some(pointer) = response
        .on_hover_cursor(CursorIcon::PointingHand)
        .interact_pointer_pos()
    {
        let wanted = (((pointer.x - track.left()) / pitch).round().max(0.0) as usize).min(last);
        intents.send_if(wanted != theatre.step, Intent::Seek(wanted));
    }
    painter.line_segment([place(0), place(last)], Stroke::new(4.0, theme::edge()));
    painter.line_segment(
        [place(0), place(theatre.step)],
        Stroke::new(4.0, theme::danger()),
    );
    for step in (0..=last).filter(|&step| pitch > 24.0 || step % 5 == 0 || step == theatre.step) {
        let (radius, colour) = match step.cmp(&theatre.step) {
            std::cmp::Ordering::Less => (5.0, theme::danger()),
            std::cmp::Ordering::Equal => (8.5, theme::text()),
            std::cmp::Ordering::Greater => (5.0, theme::link()),
        };
        painter.circle_filled(place(step), radius, colour);
        let label = if step == 0 {
            say!(shell.words, "theatre-card", by = theatre.story().by())
        } else {
            step.to_string()
        };
        if pitch > 24.0 || step % 5 == 0 {
            text(label)
                .quiet()
                .at(painter, place(step) + vec2(0.0, 12.0), Align2::CENTER_TOP);
        }
    }
}
