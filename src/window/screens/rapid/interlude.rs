//! What is shown while the clock is stopped: the curtain, and the pause when time has run out.

use bevy_egui::egui::{Align2, Context, Key, Rect, Sense, Ui, vec2};

use super::{ClockHold, Intent, PanelContext, side, timer};
use crate::{
    i18n::say,
    rapid::{Gesture, Happening, Move, Step},
    window::{
        play::Control,
        theme,
        ui::widgets::{
            Aim, Button, aimed, dialog, glyph, icon,
            targets::{bind_the_last, number_key},
            text,
        },
    },
};

/// In place of the board.
pub fn show_curtain(ui: &Ui, screen: Rect, cx: &PanelContext) {
    if cx.session.panels.menu {
        return;
    }
    let painter = ui.painter();
    let words = cx.words;
    let centre = screen.center();
    text(timer::reading(cx)).bold().size(84.0).at(
        painter,
        centre - vec2(0.0, 120.0),
        Align2::CENTER_CENTER,
    );
    let line = cx.session.notice.clone().unwrap_or_else(|| {
        say!(
            words,
            "rapid-curtain",
            player = &cx.session.names[cx.view.turn.active.index()]
        )
    });
    text(line)
        .size(18.0)
        .quiet()
        .at(painter, centre - vec2(0.0, 44.0), Align2::CENTER_CENTER);
    let place = |y, height| Rect::from_center_size(centre + vec2(0.0, y), vec2(300.0, height));
    cx.ask(
        Button::new(say!(words, "rapid-start"))
            .key(Key::Space)
            .icon(icon::PLAY)
            .primary(true)
            .at(ui, place(24.0, 56.0)),
        Intent::GoOn,
    );
    cx.control(
        Button::new(say!(words, "bar-menu")).at(ui, place(82.0, 40.0)),
        Control::Pause(true),
    );
}

/// Between turns, a click anywhere on the board rolls the dice.
pub fn sense_the_handover(ui: &Ui, board: Rect, cx: &PanelContext) {
    if matches!(cx.session.state.hold, ClockHold::Handover(_)) {
        cx.ask(
            aimed(
                ui,
                board,
                &say!(cx.words, "rapid-board"),
                Sense::click(),
                Aim::Cover,
            )
            .clicked(),
            Intent::GoOn,
        );
    }
}

pub fn show(ctx: &Context, cx: &PanelContext, from: usize) {
    let words = cx.words;
    let view = &cx.view;
    let session = cx.session;
    let entries = || session.journal().iter().enumerate().skip(from);
    let dismissed = dialog(ctx, "interlude", 520.0, |ui| {
        let ran_out = entries().any(|(_, entry)| entry.what == Happening::TokenPaid);
        ui.horizontal(|ui| {
            glyph(if ran_out {
                icon::HOURGLASS_LOW
            } else {
                icon::WARNING
            })
            .size(34.0)
            .colour(theme::danger())
            .show(ui);
            text(if ran_out {
                say!(words, "rapid-time-is-up")
            } else {
                say!(words, "rapid-crisis")
            })
            .bold()
            .size(30.0)
            .show(ui);
        });
        for (index, entry) in entries().filter(|(_, entry)| entry.what != Happening::Restarted) {
            let colour = if matches!(entry.what, Happening::Crisis(_)) {
                theme::event()
            } else {
                theme::text()
            };
            text(session.latest_line(index).0)
                .size(17.0)
                .colour(colour)
                .show(ui);
            if let Happening::NewCity(city) = entry.what {
                let (_, card) = ui.allocate_space(vec2(300.0, side::CARD));
                side::paint_card(ui.painter(), card, view, city, words);
            }
        }
        ui.add_space(8.0);
        let too_soon = session.is_startled().then(String::new);
        match (view.turn.step, cx.session.state.hold) {
            (Step::Crisis(crisis), _) => {
                if entries().count() == 0 {
                    text(words.trouble(crisis, view.kit))
                        .size(17.0)
                        .colour(theme::event())
                        .show(ui);
                }
                text(say!(words, "rapid-choose")).bold().quiet().show(ui);
                for (place, chosen) in view.crisis_choices(crisis).into_iter().enumerate() {
                    let button = Button::new(label(cx, chosen))
                        .blocked(too_soon.clone())
                        .silent(true);
                    let clicked = button.width(520.0).height(38.0).show(ui);
                    bind_the_last(ctx, number_key(place));
                    cx.ask(clicked, Intent::Do(Gesture::Make(chosen)));
                }
            }
            (_, ClockHold::Interlude { left, .. }) => {
                _ = ui.horizontal(|ui| {
                    cx.ask(
                        Button::new(say!(words, "rapid-go-now"))
                            .key(Key::Space)
                            .icon(icon::PLAY)
                            .primary(true)
                            .blocked(too_soon.clone())
                            .silent(true)
                            .width(180.0)
                            .height(44.0)
                            .show(ui),
                        Intent::GoOn,
                    );
                    if cx.session.is_counting() {
                        text(say!(words, "rapid-countdown", seconds = left.ceil()))
                            .bold()
                            .size(24.0)
                            .show(ui);
                    }
                })
            }
            _ => {}
        }
    });
    // A click that was meant for the board lands outside the dialog, and must do nothing.
    cx.control(
        dismissed && !ctx.input(|input| input.pointer.any_click()),
        Control::Pause(true),
    );
}

fn label(cx: &PanelContext, chosen: Move) -> String {
    let words = cx.words;
    let kit = cx.view.kit;
    match chosen {
        Move::Forgo(face) => say!(words, "rapid-choice-forgo", face = words.face(face)),
        Move::Spill(supply) => say!(
            words,
            "rapid-choice-spill",
            supply = words.face(supply.face()),
            count = cx.view.bay.iter().filter(|&held| held == supply).count()
        ),
        Move::Evacuate(city) => say!(
            words,
            "rapid-choice-evacuate",
            city = words.place(kit.name(city))
        ),
        Move::Cover(city) => say!(
            words,
            "rapid-choice-cover",
            city = words.place(kit.name(city))
        ),
        other => other.written(kit),
    }
}
