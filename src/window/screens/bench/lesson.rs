//! The panel of a lesson on the bench: its question, its answer and its puzzle.

use bevy_egui::egui::{Rect, ScrollArea, Ui};

use super::{
    Intent, Panels, Tab,
    state::{Part, Taught},
};
use crate::{
    i18n::say,
    window::{
        shell::Command,
        theme,
        ui::widgets::{
            Button, announce, column, icon, panel, passage, take_bottom, take_left, text,
        },
    },
};

pub fn show(ui: &mut Ui, side: Rect, taught: &Taught, cx: &Panels) {
    panel(ui, side, "lesson");
    let mut rest = side.shrink(16.0);
    show_buttons(ui, &mut rest, taught, cx);
    let mut inside = column(ui, "lesson", rest.with_max_x(side.right() - 2.0));
    ScrollArea::vertical()
        .id_salt(taught.part as u8)
        .auto_shrink(false)
        .show(&mut inside, |ui| {
            ui.set_max_width(rest.width());
            show_text(ui, taught, cx);
        });
}

fn show_text(ui: &mut Ui, Taught { lesson, part }: &Taught, cx: &Panels) {
    let words = cx.words;
    let (title, told) = lesson.told_in(words);
    text(title).bold().size(23.0).show(ui);
    let large =
        |ui: &mut Ui, told: &String| passage(ui, told, |ui| _ = text(told).size(18.0).show(ui));
    let small = |ui: &mut Ui, told: &String| {
        passage(ui, told, |ui| _ = text(told).size(14.5).quiet().show(ui))
    };
    match part {
        Part::Question => {
            large(ui, &told.question);
            small(ui, &words.rule_of(cx.bench.experiment().model));
        }
        Part::Answer => {
            large(ui, &told.explanation);
            if !told.leaves_out.is_empty() {
                small(
                    ui,
                    &say!(words, "lesson-leaves-out", text = told.leaves_out),
                );
            }
        }
        Part::Puzzle => {
            large(ui, &told.puzzle);
            show_verdict(ui, cx);
        }
    }
}

fn show_verdict(ui: &mut Ui, cx: &Panels) {
    let (bench, words) = (cx.bench, cx.words);
    let Some((goal, (_, results))) = bench.study.goal.zip(bench.work.results()) else {
        return;
    };
    let wanted = say!(
        words,
        "bench-goal",
        count = goal.cities,
        mean = words.decimal(goal.mean, 1)
    );
    text(wanted).size(15.0).colour(theme::event()).show(ui);
    let chosen = bench.experiment().protection.cities_chosen().len();
    let mean = words.decimal(results.estimate().mean, 1);
    let so_far = say!(
        words,
        "bench-so-far",
        chosen = chosen,
        count = goal.cities,
        mean = mean
    );
    announce(ui.ctx(), "bench puzzle", &so_far);
    text(so_far).bold().size(19.0).show(ui);
    if bench.solved().is_some() {
        text(say!(words, "puzzle-solved"))
            .bold()
            .size(30.0)
            .colour(theme::go())
            .show(ui);
    }
}

fn show_buttons(ui: &Ui, rest: &mut Rect, Taught { lesson, part }: &Taught, cx: &Panels) {
    let (bench, words) = (cx.bench, cx.words);
    let mut row = take_bottom(rest, 36.0, 8.0);
    let back = Button::new(say!(words, "back"))
        .icon(icon::CARET_LEFT)
        .blocked((*part == Part::Question).then(|| say!(words, "theatre-is-start")));
    let earlier = if *part == Part::Puzzle {
        Part::Answer
    } else {
        Part::Question
    };
    cx.intents.send_if(
        back.at(ui, take_left(&mut row, 110.0, 6.0)),
        Intent::GoTo(earlier),
    );
    let explore = Button::new(say!(words, "bench-explore")).icon(icon::SLIDERS_HORIZONTAL);
    cx.intents.send_if(explore.at(ui, row), Intent::Explore);
    if *part == Part::Question {
        return;
    }
    let main = take_bottom(rest, 46.0, 8.0);
    let button = |label, icon, primary| Button::new(label).icon(icon).primary(primary).at(ui, main);
    match part {
        Part::Answer if bench.tab != Tab::Compare => {
            let clicked = button(say!(words, "bench-see-curves"), icon::CHART_LINE_UP, true);
            cx.intents.send_if(clicked, Intent::Show(Tab::Compare));
        }
        Part::Answer if bench.study.goal.is_some() => {
            let clicked = button(say!(words, "lesson-puzzle"), icon::PUZZLE_PIECE, true);
            cx.intents.send_if(clicked, Intent::GoTo(Part::Puzzle));
        }
        _ => {
            let is_done = *part == Part::Answer || bench.solved().is_some();
            let label = match cx.shell.has_a_lesson_after(lesson) {
                true => say!(words, "puzzle-next"),
                false => say!(words, "lessons-all"),
            };
            let clicked = button(label, icon::CARET_RIGHT, is_done);
            cx.shell
                .commands
                .send_if(clicked, Command::NextLesson(lesson.clone()));
        }
    }
}
