//! A lesson's puzzle: its goal over the map, and the verdict after its one turn.

use std::sync::Arc;

use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Context, Key, Rect, Ui, vec2};

use super::{PanelContext, Session};
use crate::{
    classic::Classic,
    i18n::say,
    teach::{Lesson, Puzzle, Verdict},
    window::{
        play::ActiveGame,
        shell::{Command, Screen, UiContext},
        theme,
        ui::widgets::{Button, announce, dialog, floating_plate, glyph, icon, pressed, text},
    },
};

impl Session {
    pub(super) fn lesson(&self) -> Option<&Arc<Lesson>> {
        match self.puzzle()? {
            Puzzle::Lesson(lesson) => Some(lesson),
            Puzzle::Turn(_) => None,
        }
    }

    /// How the lesson's puzzle went, once the screen has shown its turn to the end.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        self.lesson()
            .filter(|_| self.offers().is_ok())?
            .judge(&self.actual())
    }
}

fn play_again(lesson: Arc<Lesson>) -> Command {
    Command::Puzzle(Puzzle::Lesson(lesson))
}

pub fn note_if_solved(active: Res<ActiveGame>, shell: UiContext) {
    if let Some(session) = active.session::<Classic>()
        && let Some(lesson) = session.lesson()
        && !shell
            .storage
            .settings
            .lessons_solved
            .contains(&lesson.title)
    {
        let solved = session.verdict().is_some_and(|verdict| verdict.solved);
        shell.configure(solved, |settings| {
            settings.lessons_solved.push(lesson.title.clone())
        });
    }
}

pub fn show_goal(ui: &Ui, frame: Rect, cx: &PanelContext) {
    let Some(lesson) = cx.session.lesson().filter(|_| cx.session.review.is_none()) else {
        return;
    };
    // A clicker's keys. The arrows are the ring's here.
    cx.shell.commands.send_if(
        pressed(ui.ctx(), Key::PageUp),
        Command::Review(lesson.clone()),
    );
    let way_out = Rect::from_min_size(frame.right_top() + vec2(-140.0, 46.0), vec2(131.0, 32.0));
    let leave = Button::new(say!(cx.words, "lessons-all")).icon(icon::CARET_LEFT);
    cx.shell
        .commands
        .send_if(leave.at(ui, way_out), Command::Show(Screen::Lessons));
    let goal = lesson.told_in(cx.words).1.puzzle;
    let goal = say!(cx.words, "puzzle-goal", goal = goal);
    announce(ui.ctx(), "goal", &goal);
    let goal = text(goal)
        .size(if cx.shell.storage.settings.presenter {
            23.0
        } else {
            16.5
        })
        .wrap(frame.width() - 240.0, 4);
    let rect = Rect::from_min_size(
        frame.min + vec2(8.0, 8.0),
        goal.lay_out(ui.painter()).size() + vec2(58.0, 18.0),
    );
    floating_plate(ui.painter(), rect, theme::event());
    glyph(icon::PUZZLE_PIECE)
        .size(24.0)
        .colour(theme::event())
        .at(
            ui.painter(),
            rect.left_center() + vec2(23.0, 0.0),
            Align2::CENTER_CENTER,
        );
    goal.at(
        ui.painter(),
        rect.left_center() + vec2(44.0, 0.0),
        Align2::LEFT_CENTER,
    );
}

pub fn show_heading(ui: &mut Ui, cx: &PanelContext, solved: bool) {
    let (mark, colour, title) = if solved {
        (icon::TROPHY, theme::go(), say!(cx.words, "puzzle-solved"))
    } else {
        (
            icon::WARNING,
            theme::danger(),
            say!(cx.words, "puzzle-failed"),
        )
    };
    ui.horizontal(|ui| {
        glyph(mark).size(36.0).colour(colour).show(ui);
        text(title).bold().size(30.0).show(ui);
    });
}

pub fn show_verdict(
    ctx: &Context,
    cx: &PanelContext,
    lesson: &Arc<Lesson>,
    Verdict { solved, outbreaks }: Verdict,
) {
    let words = cx.words;
    dialog(ctx, "verdict", 520.0, |ui| {
        show_heading(ui, cx, solved);
        let count = |count: usize| say!(words, "outbreak-count", count = count);
        text(say!(
            words,
            "puzzle-result",
            outbreaks = count(outbreaks.into()),
            idle = count(lesson.outbreaks())
        ))
        .size(17.0)
        .show(ui);
        if !solved {
            text(lesson.told_in(cx.words).1.puzzle)
                .size(15.0)
                .quiet()
                .show(ui);
        }
        ui.add_space(10.0);
        ui.horizontal(|ui| {
            let mut button = |label: String, primary, command| {
                cx.shell.commands.send_if(
                    Button::new(label)
                        .primary(primary)
                        .width(168.0)
                        .height(42.0)
                        .show(ui),
                    command,
                )
            };
            button(
                say!(words, "puzzle-retry"),
                !solved,
                play_again(lesson.clone()),
            );
            let goes_on = cx.shell.has_a_lesson_after(lesson);
            button(
                say!(words, "lessons-all"),
                solved && !goes_on,
                Command::Show(Screen::Lessons),
            );
            if goes_on {
                button(
                    say!(words, "puzzle-next"),
                    solved,
                    Command::NextLesson(lesson.clone()),
                );
            }
        });
    });
    let onward = if solved {
        Command::NextLesson
    } else {
        play_again
    };
    for (key, command) in [(Key::PageDown, onward), (Key::PageUp, play_again)] {
        cx.shell.commands.send_if(
            ctx.input(|input| input.key_pressed(key)),
            command(lesson.clone()),
        );
    }
}
