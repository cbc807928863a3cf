//! The strip while the computer plays or a hint is open, and the switch that gives it a seat.

use bevy_egui::egui::{Key, Rect, Ui};

use super::strip::say_on;
use crate::{
    classic::Seat,
    i18n::say,
    window::{
        classic::{Desk, Intent, plan::Counsel},
        theme,
        widgets::{Button, icon, row_from_right},
    },
};

pub fn show_computer(ui: &mut Ui, strip: Rect, desk: &Desk, seat: Seat) {
    let (words, mut buttons) = (desk.words, row_from_right(ui, "computer", strip));
    let why = desk
        .session
        .teammates
        .counsel
        .as_ref()
        .and_then(Counsel::why);
    desk.ask(
        Button::new(say!(words, "computer-stop"))
            .icon(icon::PAUSE)
            .hint(say!(words, "computer-stop-hint"))
            .show(&mut buttons),
        Intent::StopComputer(true),
    );
    let line = match (desk.session.request(), why) {
        (Some((person, favours)), why) => {
            desk.ask(
                Button::new(say!(words, "ask-no"))
                    .width(70.0)
                    .key(Key::N)
                    .hint(say!(words, "ask-no-hint"))
                    .show(&mut buttons),
                Intent::Answer(false),
            );
            desk.ask(
                Button::new(say!(words, "ask-yes"))
                    .width(90.0)
                    .key(Key::Y)
                    .icon(icon::CHECK_FAT)
                    .primary(true)
                    .show(&mut buttons),
                Intent::Answer(true),
            );
            // The reason would tell what the card is.
            let more = if desk.sees(person) {
                say!(words, "ask-aim", why = why.unwrap_or_default())
            } else {
                say!(words, "ask-peek")
            };
            words.paragraph(&[
                say!(
                    words,
                    "ask-question",
                    asker = desk.name(seat),
                    player = desk.name(person),
                    favours = favours
                ),
                more,
            ])
        }
        (None, why) => {
            desk.ask(
                Button::new(say!(words, "skip"))
                    .icon(icon::FAST_FORWARD)
                    .hint(say!(words, "computer-faster-hint"))
                    .show(&mut buttons),
                Intent::Skip,
            );
            why.map_or_else(
                || say!(words, "computer-thinking", player = desk.name(seat)),
                |why| say!(words, "computer-says", player = desk.name(seat), why = why),
            )
        }
    };
    say_on(
        ui,
        strip.with_max_x(buttons.min_rect().left() - 10.0),
        desk,
        line,
        theme::text(),
    );
}

pub fn show_hint(ui: &mut Ui, strip: Rect, desk: &Desk, hint: &Counsel) {
    let (words, mut buttons) = (desk.words, row_from_right(ui, "hint", strip));
    let close = if hint.plan().is_some() {
        say!(words, "close")
    } else {
        say!(words, "cancel")
    };
    desk.ask(Button::new(close).show(&mut buttons), Intent::Hint(false));
    let line = match hint.why() {
        None => say!(words, "advice-thinking"),
        Some(why) => {
            let all = Button::new(say!(words, "advice-all"))
                .icon(icon::FAST_FORWARD)
                .accent(theme::event())
                .hint(say!(words, "advice-all-hint"));
            // How many steps there are is part of a private hint.
            if hint.steps_left().len() > 1 || desk.session.hides_hands() {
                desk.ask(
                    all.key(Key::A).show(&mut buttons),
                    Intent::TakeHint { whole: true },
                );
            }
            let ends = !desk.session.hides_hands()
                && hint
                    .steps_left()
                    .first()
                    .is_some_and(|step| step.chosen == crate::classic::Move::End);
            let step = Button::new(if ends {
                say!(words, "confirm-end")
            } else {
                say!(words, "advice-step")
            })
            .icon(icon::CARET_RIGHT)
            .accent(theme::event())
            .primary(true);
            desk.ask(step.show(&mut buttons), Intent::TakeHint { whole: false });
            match desk
                .session
                .chooser()
                .filter(|_| !desk.session.hint_is_face_up())
            {
                Some(seat) => say!(words, "advice-peek", player = desk.name(seat)),
                None if desk.session.coached => {
                    words.paragraph(&[why.into(), say!(words, "history-branched-practice")])
                }
                None => why.into(),
            }
        }
    };
    say_on(
        ui,
        strip.with_max_x(buttons.min_rect().left() - 10.0),
        desk,
        line,
        theme::text(),
    );
}

/// Gives a seat to the computer, or takes it back.
pub fn show_switch(ui: &Ui, rect: Rect, desk: &Desk, seat: Seat) {
    let (words, on) = (desk.words, desk.session.is_computer(seat));
    let button = Button::new(say!(words, "computer-for", player = desk.name(seat)))
        .icon_only(icon::ROBOT)
        .accent(theme::event())
        .selected(on);
    let hint = if on {
        say!(words, "computer-off")
    } else {
        say!(words, "computer-on")
    };
    desk.ask(
        button
            .hint(hint)
            .blocked(
                desk.session
                    .puzzle()
                    .map(|_| say!(words, "puzzle-no-hint"))
                    .or_else(|| {
                        desk.session
                            .keeper
                            .is_guided()
                            .then(|| say!(words, "guide-is-on"))
                    }),
            )
            .at(ui, rect),
        Intent::Computer(seat, !on),
    );
}
