//! The panel under the map: a strip that says what to do now, the research and the dice.

use bevy_egui::egui::{Key, Rect, Ui, vec2};

use super::{Intent, PanelContext, research, tray};
use crate::{
    express::{Event, Move, Step, legal_moves},
    i18n::say,
    outbreak::Colour,
    window::{
        play::{Control, log, timeline},
        theme,
        ui::widgets::{Button, icon, panel, row_from_right, take_left, take_top},
    },
};

pub fn show(ui: &mut Ui, mut dock: Rect, cx: &PanelContext) {
    panel(ui, dock, "dock");
    show_strip(
        ui,
        take_top(&mut dock, 48.0, 0.0).shrink2(vec2(10.0, 8.0)),
        cx,
    );
    let mut rest = Rect::from_min_max(dock.min + vec2(10.0, 0.0), dock.max - vec2(10.0, 8.0));
    let width = (rest.width() * 0.36).min(500.0);
    research::show(ui, take_left(&mut rest, width, 8.0), cx);
    tray::show(ui, rest, cx);
}

fn show_strip(ui: &mut Ui, strip: Rect, cx: &PanelContext) {
    let session = cx.session;
    let words = cx.words;
    let view = &cx.view;
    if session.review.is_some() {
        return timeline::show(ui, strip, cx);
    }
    let mut buttons = row_from_right(ui, "strip", strip);
    let mut button = |button: Button, intent| cx.ask(button.show(&mut buttons), intent);
    let hint = || {
        (
            Button::new(say!(words, "express-hint"))
                .icon(icon::LIGHTBULB)
                .key(Key::H)
                .accent(theme::event()),
            Intent::Hint(true),
        )
    };
    let line = match (session.choice(), session.state.draft, session.hint()) {
        (None, ..) => {
            let skip = Button::new(say!(words, "skip"))
                .icon(icon::FAST_FORWARD)
                .width(130.0)
                .hint(say!(words, "skip-hint"));
            cx.control(skip.show(&mut buttons), Control::Skip);
            // The dice have not settled yet, so the line that tells them waits.
            let (entry, progress) = session.on_show();
            session.caption(entry.saturating_sub(
                (progress < tray::SETTLED && tray::is_a_roll(&session.entry().what)).into(),
            ))
        }
        (Some(Step::Over(outcome)), ..) => {
            let result = Button::new(say!(words, "strip-result"))
                .icon(icon::FLAG_CHECKERED)
                .primary(true);
            cx.control(result.show(&mut buttons), Control::ShowEnding(true));
            (words.express_outcome(outcome), theme::text())
        }
        (_, Some(chosen), _) => {
            button(Button::new(say!(words, "cancel")), Intent::Draft(None));
            button(
                Button::new(say!(words, "express-confirm"))
                    .icon(icon::CHECK_FAT)
                    .primary(true),
                Intent::Make(vec![chosen]),
            );
            (
                if chosen == Move::End {
                    say!(
                        words,
                        "express-end-early",
                        actions = say!(words, "actions", count = view.turn.actions_left)
                    )
                } else {
                    say!(words, "express-ask", deed = words.express_move(chosen))
                },
                theme::text(),
            )
        }
        (_, _, Some((moves, why))) => {
            button(Button::new(say!(words, "close")), Intent::Hint(false));
            // The roll is left to the player, so that the actions can still be undone.
            let taken = if moves.len() > 1 {
                moves.strip_suffix(&[Move::End]).unwrap_or(moves)
            } else {
                moves
            };
            button(
                Button::new(say!(words, "express-take-hint"))
                    .key(Key::A)
                    .icon(icon::CHECK_FAT)
                    .accent(theme::event())
                    .primary(true),
                Intent::Make(taken.to_vec()),
            );
            (
                say!(
                    words,
                    "express-hint-line",
                    moves = words.list(taken.iter().map(|&chosen| words.express_move(chosen))),
                    why = why
                ),
                theme::event(),
            )
        }
        (Some(step), ..) => {
            button(hint().0, hint().1);
            for colour in Colour::EXPRESS
                .into_iter()
                .rev()
                .filter(|&colour| session.block(Move::Treat(colour)).is_none())
            {
                let treat = Button::new(say!(words, "treat-colour", colour = words.colour(colour)))
                    .icon(icon::STETHOSCOPE)
                    .key(Key::T)
                    .accent(theme::disease_light(colour));
                button(treat, Intent::Make(vec![Move::Treat(colour)]));
            }
            if step == Step::Event(Event::Airlift) {
                button(
                    Button::new(say!(words, "express-stay")),
                    Intent::Make(vec![Move::Airlift(view.pawn)]),
                );
            }
            (advice(cx, step), theme::text())
        }
    };
    let line = session
        .notice
        .clone()
        .map_or(line, |notice| (notice, theme::danger()));
    log::write_on(ui, strip.with_max_x(buttons.min_rect().left() - 10.0), line);
}

fn advice(cx: &PanelContext, step: Step) -> String {
    let words = cx.words;
    let view = &cx.view;
    let legal = legal_moves(view);
    match step {
        Step::Actions if view.turn.actions_left == 0 => say!(words, "express-strip-spent"),
        Step::Actions if legal.iter().any(|chosen| matches!(chosen, Move::Cure(_))) => {
            say!(words, "express-strip-cure")
        }
        Step::Research if legal.contains(&Move::Reroll) => {
            say!(words, "express-strip-second-chance")
        }
        Step::Research if legal.len() == 1 || view.faces(true).count() > 0 => {
            say!(words, "express-strip-pick")
        }
        Step::Research => say!(words, "express-strip-keep"),
        Step::Event(Event::Breakthrough) => say!(words, "express-strip-breakthrough"),
        Step::Event(event) => say!(
            words,
            "express-strip-event",
            event = words.express_event(event)
        ),
        Step::Cap => say!(
            words,
            "express-strip-cap",
            count = view.points_over_the_cap()
        ),
        Step::ChooseRole => say!(words, "express-log-free-role"),
        _ => say!(words, "express-strip-actions"),
    }
}
