//! The bar above the bench: the way out, and the ways to take its work away.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::{Panels, Tab};
use crate::{
    bench::{Study, WrittenStudy},
    classic::Scenario,
    i18n::say,
    storage::{to_text, version_for},
    teach::{Chart, Handout, Spreadsheet},
    window::{
        shell::{
            Command, Export, Screen,
            presenter::{escapes, presenter_button_at},
        },
        ui::widgets::{Button, icon, panel, row, take_right},
    },
};

pub fn show(ui: &mut Ui, bar: Rect, cx: &Panels) {
    let (bench, words, commands) = (cx.bench, cx.words, &cx.shell.commands);
    panel(ui, bar, "bar");
    let mut inside = bar.shrink2(vec2(12.0, 10.0));
    let presenter = take_right(&mut inside, 156.0, 8.0);
    let mut buttons = row(ui, "buttons", inside);
    buttons.spacing_mut().item_spacing.x = 5.0;
    let (label, screen) = match bench.taught {
        Some(_) => (say!(words, "lessons-all"), Screen::Lessons),
        None => (say!(words, "menu-sandbox"), Screen::Sandbox),
    };
    let leave = Button::new(label).icon(icon::CARET_LEFT).show(&mut buttons);
    commands.send_if(leave || escapes(ui.ctx(), cx.shell), Command::Show(screen));
    buttons.add_space(18.0);

    let is_ready = match bench.tab {
        Tab::Trial => bench.watched.is_some(),
        Tab::Many => bench.revealed && bench.results().is_some(),
        Tab::Compare => bench.curves().len() == bench.sweeps().len(),
    };
    let unready = (!is_ready).then(|| say!(words, "bench-nothing-to-save"));
    let mut button = |id: &str, icon, blocked| {
        let button = Button::new(say!(words, &format!("keep-{}", id)))
            .icon(icon)
            .blocked(blocked);
        button
            .hint(say!(words, &format!("keep-{}-{}", id, "hint")))
            .show(&mut buttons)
    };
    let numbers = button("numbers", icon::TABLE, unready.clone());
    if let Some((charts, sheet)) = (button("chart", icon::IMAGE, unready) || numbers)
        .then(|| what_is_showing(cx))
        .flatten()
    {
        commands.send(Command::Export(if numbers {
            Export::Numbers(sheet)
        } else {
            titled(charts, cx)
        }));
    }
    if bench.taught.is_none() {
        if button("experiment", icon::FLOPPY_DISK, None) {
            let (name, text) = ("experiment", to_text(&scenario(&bench.study, cx)));
            commands.send(Command::Export(Export::Scenario { name, text }));
        }
        if button("lesson", icon::GRADUATION_CAP, None) {
            commands.send(Command::WriteLesson(
                scenario(&bench.for_a_class(), cx).into(),
            ));
        }
    }
    if Button::new(say!(words, "handout"))
        .icon(icon::PRINTER)
        .hint(say!(words, "handout-hint"))
        .show(&mut buttons)
    {
        let handout = match &bench.taught {
            Some(taught) => Handout::of_lesson(&taught.lesson, words),
            None => Handout::of_study(&bench.for_a_class(), words),
        };
        commands.send(Command::Export(Export::Handout(handout.into())));
    }
    presenter_button_at(ui, presenter, cx.shell);
}

fn scenario(study: &Study, cx: &Panels) -> Scenario {
    let mut scenario = Scenario {
        map: cx.bench.ruleset.written_map(),
        experiment: Some(WrittenStudy::of(study)),
        ..Scenario::default()
    };
    scenario.version = Some(version_for(&scenario));
    scenario
}

/// A trial is given whole, wherever its playback has got to.
fn what_is_showing(cx: &Panels) -> Option<(Vec<Chart>, Spreadsheet)> {
    let (bench, experiment, words) = (cx.bench, cx.bench.experiment(), cx.words);
    Some(match bench.tab {
        Tab::Trial => {
            let watched = bench.watched.as_ref()?;
            let chart = Chart::of_trial(&watched.experiment, &watched.trial, f64::INFINITY, words);
            (
                vec![chart],
                Spreadsheet::of_trial(&watched.experiment, &watched.trial),
            )
        }
        Tab::Many => {
            let results = bench.results()?;
            let charts = vec![
                Chart::of_histogram(experiment, results, words),
                Chart::of_reproduction(results, words),
            ];
            (charts, Spreadsheet::of_results(experiment, results))
        }
        Tab::Compare => {
            let (curves, swept) = (bench.curves(), bench.study.sweep);
            (
                vec![Chart::of_curves(experiment, swept, &curves, words)],
                Spreadsheet::of_curves(swept, &curves, words),
            )
        }
    })
}

fn titled(charts: Vec<Chart>, cx: &Panels) -> Export {
    let (bench, experiment, words) = (cx.bench, cx.bench.experiment(), cx.words);
    let mut notes = vec![match bench.tab {
        Tab::Compare => words.conditions(experiment, Some(bench.study.sweep)),
        _ => words.experiment(experiment),
    }];
    if let Some(results) = bench.results().filter(|_| bench.tab == Tab::Many) {
        notes.extend(words.protected(experiment, results));
        notes.push(words.estimate(experiment, results.estimate()));
    }
    let title = bench.taught.as_ref().map_or_else(
        || say!(words, "handout-bench-title"),
        |taught| taught.lesson.told_in(words).0,
    );
    let notes = words.paragraph(&notes);
    Export::Charts {
        title,
        notes,
        charts,
    }
}
