//! The strip while the computer plays or a hint is open, and the switch that gives it a seat.

use bevy_egui::egui::{Key, Rect, Ui};

use super::strip::say_on;
use crate::{
    classic::Seat,
    i18n::say,
    window::{
        play::{Control, layout::is_narrow},
        screens::classic::{
            Intent, PanelContext, plan::Advice, teammates::Ruling, trial::TrialStep,
        },
        theme,
        ui::widgets::{Button, icon, row_from_right},
    },
};

pub fn show_computer(ui: &mut Ui, strip: Rect, cx: &PanelContext, seat: Seat) {
    let words = cx.words;
    let mut buttons = row_from_right(ui, "computer", strip);
    let why = cx
        .session
        .state
        .teammates
        .advice
        .as_ref()
        .and_then(Advice::why);
    cx.ask(
        Button::new(say!(words, "computer-stop"))
            .icon(icon::PAUSE)
            .hint(say!(words, "computer-stop-hint"))
            .show(&mut buttons),
        Intent::StopComputer(true),
    );
    let line = match (cx.session.favour(), why) {
        _ if let Some(objection) = cx.session.objection() => {
            for (label, key, ruling) in [
                (say!(words, "request-put-off"), Some(Key::N), Ruling::PutOff),
                (say!(words, "request-withdraw"), None, Ruling::Withdraw),
                (say!(words, "request-insist"), Some(Key::Y), Ruling::Insist),
            ] {
                let button = key.into_iter().fold(Button::new(label), Button::key);
                cx.ask(button.show(&mut buttons), Intent::Rule(ruling));
            }
            let [rather, asked] = objection.chances.map(|chance| words.percent(chance.into()));
            let wish = words.wish(objection.request.wish, &cx.session.names);
            say!(
                words,
                "request-objection",
                player = cx.name(seat),
                wish = wish,
                rather = rather,
                asked = asked
            )
        }
        (Some((person, favour)), _) => {
            cx.ask(
                Button::new(say!(words, "ask-no"))
                    .width(70.0)
                    .key(Key::N)
                    .hint(say!(words, "ask-no-hint"))
                    .show(&mut buttons),
                Intent::Answer(false),
            );
            cx.ask(
                Button::new(say!(words, "ask-yes"))
                    .width(90.0)
                    .key(Key::Y)
                    .icon(icon::CHECK_FAT)
                    .primary(true)
                    .show(&mut buttons),
                Intent::Answer(true),
            );
            // The reason would tell what the card is.
            let more = if cx.sees(person) {
                cx.session.grounds().unwrap_or_default().into()
            } else {
                say!(words, "ask-peek")
            };
            words.paragraph(&[
                say!(
                    words,
                    "ask-question",
                    asker = cx.name(seat),
                    player = cx.name(person),
                    favour = favour
                ),
                more,
            ])
        }
        (None, why) => {
            cx.control(
                Button::new(say!(words, "skip"))
                    .icon(icon::FAST_FORWARD)
                    .hint(say!(words, "computer-faster-hint"))
                    .show(&mut buttons),
                Control::Skip,
            );
            why.map_or_else(
                || say!(words, "computer-thinking", player = cx.name(seat)),
                |why| say!(words, "computer-says", player = cx.name(seat), why = why),
            )
        }
    };
    say_on(
        ui,
        strip.with_max_x(buttons.min_rect().left() - 10.0),
        cx,
        line,
        theme::text(),
    );
}

pub fn show_hint(ui: &mut Ui, strip: Rect, cx: &PanelContext, hint: &Advice) {
    let words = cx.words;
    let mut buttons = row_from_right(ui, "hint", strip);
    let close = if hint.plan().is_some() {
        say!(words, "close")
    } else {
        say!(words, "cancel")
    };
    cx.ask(Button::new(close).show(&mut buttons), Intent::Hint(false));
    let line = match hint.why() {
        None => say!(words, "advice-thinking"),
        Some(why) if hint.steps_left().is_empty() => why.into(),
        Some(why) => {
            if cx.session.can_begin_a_trial() {
                let trial = Button::new(say!(words, "trial"))
                    .icon(icon::SCALES)
                    .accent(theme::event());
                let trial = trial
                    .hint(say!(words, "trial-hint"))
                    .terse(is_narrow(ui.ctx()));
                cx.ask(trial.show(&mut buttons), Intent::Trial(TrialStep::Begin));
            }
            let all = Button::new(say!(words, "advice-all"))
                .icon(icon::FAST_FORWARD)
                .accent(theme::event())
                .hint(say!(words, "advice-all-hint"));
            // How many steps there are is part of a private hint.
            if hint.steps_left().len() > 1 || cx.session.hides_hands() {
                cx.ask(
                    all.key(Key::A).show(&mut buttons),
                    Intent::TakeHint { whole: true },
                );
            }
            let ends = !cx.session.hides_hands()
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
            cx.ask(step.show(&mut buttons), Intent::TakeHint { whole: false });
            match cx
                .session
                .chooser()
                .filter(|_| !cx.session.hint_is_face_up())
            {
                Some(seat) => say!(words, "advice-peek", player = cx.name(seat)),
                None if cx.session.state.coached => {
                    words.paragraph(&[why.into(), say!(words, "history-branched-practice")])
                }
                None if ends && hint.taken > 0 => say!(words, "advice-done"),
                None => why.into(),
            }
        }
    };
    say_on(
        ui,
        strip.with_max_x(buttons.min_rect().left() - 10.0),
        cx,
        line,
        theme::text(),
    );
}

/// Gives a seat to the computer, or takes it back.
pub fn show_switch(ui: &Ui, rect: Rect, cx: &PanelContext, seat: Seat) {
    let words = cx.words;
    let on = cx.session.is_computer(seat);
    let button = Button::new(say!(words, "computer-for", player = cx.name(seat)))
        .icon_only(icon::ROBOT)
        .accent(theme::event())
        .selected(on);
    let hint = if on {
        say!(words, "computer-off")
    } else {
        say!(words, "computer-on")
    };
    cx.ask(
        button
            .hint(hint)
            .blocked(
                cx.session
                    .puzzle()
                    .map(|_| say!(words, "puzzle-no-computer"))
                    .or_else(|| cx.session.is_guided().then(|| say!(words, "guide-is-on"))),
            )
            .at(ui, rect),
        Intent::Computer(seat, !on),
    );
}
