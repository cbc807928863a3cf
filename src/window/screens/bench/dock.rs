//! The panel under the bench's map: one trial, many trials, or curves.

use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, Stroke, Ui, vec2};

use super::{Intent, Panels, Tab, state::Part};
use crate::{
    bench::{Estimate, MAX_CURVES, Model, Number, Strategy},
    i18n::say,
    teach::Chart,
    window::{
        theme,
        ui::widgets::{
            Button, ChartArea, Slider, Speaks, announce, column, glyph, hotspot, icon, panel,
            row_from_right, take_bottom, take_left, take_right, take_top, text,
        },
    },
};

/// Of the column beside a chart.
const ASIDE: f32 = 290.0;

pub fn show(ui: &mut Ui, dock: Rect, cx: &Panels) {
    let words = cx.words;
    panel(ui, dock, "dock");
    let mut rest = dock.shrink2(vec2(16.0, 10.0));
    let mut head = take_top(&mut rest, 34.0, 10.0);
    for (tab, label, icon) in [
        (Tab::Trial, say!(words, "bench-tab-trial"), icon::EYE),
        (Tab::Many, say!(words, "bench-tab-many"), icon::CHART_BAR),
        (
            Tab::Compare,
            say!(words, "bench-tab-compare"),
            icon::CHART_LINE_UP,
        ),
    ] {
        let too_soon = tab == Tab::Compare && cx.bench.part() == Some(Part::Question);
        let button = Button::new(label).icon(icon).selected(tab == cx.bench.tab);
        let button = button.blocked(too_soon.then(|| say!(words, "bench-guess-first")));
        cx.intents.send_if(
            button.at(ui, take_left(&mut head, 128.0, 6.0)),
            Intent::Show(tab),
        );
    }
    match cx.bench.tab {
        Tab::Trial => show_trial(ui, head, rest, cx),
        Tab::Many if cx.bench.revealed => show_results(ui, head, rest, cx),
        Tab::Many => ask_for_a_guess(ui, rest, cx),
        Tab::Compare => show_curves(ui, head, rest, cx),
    }
}

fn legend_row(ui: &Ui, mut row: Rect, line: usize, name: &str) {
    let swatch = take_left(&mut row, 26.0, 6.0);
    ui.painter().hline(
        swatch.x_range(),
        swatch.center().y,
        Stroke::new(2.5, ChartArea::colour(line)),
    );
    ChartArea::mark(ui.painter(), line, swatch.center());
    let rows = (row.height() / 16.0) as usize;
    text(name).size(14.0).wrap(row.width(), rows.max(1)).at(
        ui.painter(),
        row.left_center(),
        Align2::LEFT_CENTER,
    );
}

fn show_trial(ui: &mut Ui, head: Rect, mut rest: Rect, cx: &Panels) {
    let (bench, words) = (cx.bench, cx.words);
    let Some((watched, step)) = bench.on_stage() else {
        return;
    };
    let (experiment, trial) = (&watched.experiment, &watched.trial);
    let another = Button::new(say!(words, "bench-another"))
        .icon(icon::SHUFFLE)
        .primary(bench.is_at_the_end());
    cx.intents.send_if(
        another
            .height(34.0)
            .show(&mut row_from_right(ui, "another", head)),
        Intent::AnotherTrial,
    );

    let mut aside = take_left(&mut rest, ASIDE, 24.0);
    let mut buttons = take_top(&mut aside, 38.0, 8.0);
    let back = Button::new(say!(words, "bench-step-back")).icon_only(icon::CARET_LEFT);
    let back = back.blocked((bench.step == 0).then(|| say!(words, "theatre-is-start")));
    cx.intents.send_if(
        back.at(ui, take_left(&mut buttons, 56.0, 6.0)),
        Intent::Seek(bench.step.saturating_sub(1)),
    );
    let last = take_right(&mut buttons, 56.0, 6.0);
    let play = match bench.playing {
        true => Button::new(say!(words, "theatre-pause")).icon(icon::PAUSE),
        false => Button::new(say!(words, "theatre-play")).icon(icon::PLAY),
    };
    cx.intents.send_if(
        play.primary(!bench.is_at_the_end()).at(ui, buttons),
        Intent::Play(!bench.playing),
    );
    let next = Button::new(say!(words, "bench-step-on")).icon_only(icon::CARET_RIGHT);
    let next = next.blocked(bench.is_at_the_end().then(|| say!(words, "theatre-is-end")));
    cx.intents
        .send_if(next.at(ui, last), Intent::Seek(bench.step + 1));

    let chart = Chart::of_trial(experiment, trial, step, words);
    for (index, line) in chart.lines.iter().enumerate().rev() {
        legend_row(ui, take_bottom(&mut aside, 19.0, 0.0), index, &line.name);
    }
    if experiment.model == Model::Chain {
        let (mark, colour) = super::stage::over(Model::Chain);
        let mut row = take_bottom(&mut aside, 19.0, 0.0);
        glyph(mark).size(16.0).colour(colour).at(
            ui.painter(),
            take_left(&mut row, 26.0, 6.0).center(),
            Align2::CENTER_CENTER,
        );
        text(say!(words, "bench-broken-out")).size(14.0).at(
            ui.painter(),
            row.left_center(),
            Align2::LEFT_CENTER,
        );
    }
    let (ill, over) = (trial.ill_after(step).len(), trial.over_after(step).len());
    let state = match experiment.model {
        _ if trial.protected.contains(trial.start) => say!(
            words,
            "bench-start-protected",
            city = words.city(trial.start)
        ),
        _ if trial.cases.is_empty() => say!(
            words,
            "bench-start-has-room",
            city = words.city(trial.start)
        ),
        Model::Chain => say!(
            words,
            "bench-chain-step",
            step = words.figure(step),
            now = ill,
            all = ill + over
        ),
        Model::Sir => say!(
            words,
            "bench-sir-step",
            step = words.figure(step),
            now = ill,
            all = ill + over
        ),
    };
    announce(ui.ctx(), "bench", &state);
    let mut about = column(ui, "about", aside);
    about.spacing_mut().item_spacing.y = 3.0;
    text(state).bold().size(15.0).show(&mut about);
    let number = say!(
        words,
        "bench-trial",
        number = words.number(trial.number as usize + 1),
        all = words.number(experiment.trials as usize)
    );
    let place = bench
        .results()
        .filter(|_| bench.revealed && bench.is_at_the_end())
        .map(|results| {
            let [less, more] = results
                .shares_around(trial.measured(experiment.measure))
                .map(|share| words.percent(share));
            say!(words, "bench-place", less = less, more = more)
        });
    text(words.paragraph(&Vec::from_iter([number].into_iter().chain(place))))
        .quiet()
        .show(&mut about);
    ChartArea::paint(ui.painter(), rest, &chart, words);
}

fn ask_for_a_guess(ui: &mut Ui, rest: Rect, cx: &Panels) {
    let (experiment, words) = (cx.bench.experiment(), cx.words);
    let mut ui = column(
        ui,
        "guess",
        Rect::from_center_size(rest.center(), vec2(720.0, rest.height().min(200.0))),
    );
    ui.spacing_mut().item_spacing.y = 5.0;
    text(say!(words, "bench-guess-title"))
        .bold()
        .size(20.0)
        .show(&mut ui);
    text(words.experiment(experiment)).quiet().show(&mut ui);
    let slider = Slider {
        name: say!(words, "chart-mean", measure = words.measure(experiment)),
        value: cx.bench.guess.unwrap_or(0.0),
        range: experiment.range(Number::Count),
        parts: 2.0,
    };
    if let Some(guess) = slider.show(&mut ui, words) {
        cx.intents.send(Intent::Guess(guess));
    }
    let run = Button::new(say!(
        words,
        "bench-run",
        trials = words.number(experiment.trials as usize)
    ));
    let run = run
        .icon(icon::PLAY)
        .primary(true)
        .width(ui.available_width())
        .height(44.0);
    cx.intents.send_if(run.show(&mut ui), Intent::Run);
}

fn show_results(ui: &mut Ui, head: Rect, mut rest: Rect, cx: &Panels) {
    let (bench, words) = (cx.bench, cx.words);
    let Some((experiment, results)) = bench.work.results() else {
        return;
    };
    if bench.taught.is_none() {
        let again = Button::new(say!(words, "bench-guess-again"))
            .icon(icon::EYE_SLASH)
            .height(34.0);
        cx.intents.send_if(
            again.show(&mut row_from_right(ui, "again", head)),
            Intent::GuessAgain,
        );
    }
    let estimate @ Estimate { mean, low, high } = results.estimate();
    let summary = words.estimate(experiment, estimate);
    announce(ui.ctx(), "bench", &summary);
    let line = take_top(&mut rest, 22.0, 6.0);
    text(summary)
        .bold()
        .size(17.0)
        .colour(theme::spill())
        .fit(line.width())
        .at(ui.painter(), line.left_center(), Align2::LEFT_CENTER);

    if experiment.protection.strategy != Strategy::None && rest.height() > 170.0 {
        let line = take_top(&mut rest, 16.0, 6.0);
        let note = text(say!(words, "bench-zero")).quiet().fit(line.width());
        note.at(
            ui.painter(),
            line.left_center() - vec2(0.0, 3.0),
            Align2::LEFT_CENTER,
        );
    }
    let width = rest.width() * 0.36;
    ChartArea::paint(
        ui.painter(),
        take_right(&mut rest, width, 24.0),
        &Chart::of_reproduction(results, words),
        words,
    );
    let chart = Chart::of_histogram(experiment, results, words);
    let area = ChartArea::paint(ui.painter(), rest, &chart, words);
    text(say!(words, "bench-click-a-bar"))
        .quiet()
        .fit(rest.width() * 0.55)
        .at(ui.painter(), rest.right_top(), Align2::RIGHT_TOP);
    let interval = Rect::from_two_pos(area.point(low, 0.0), area.point(high, chart.top));
    ui.painter()
        .rect_filled(interval, 0.0, theme::text().gamma_multiply(0.25));
    area.flag(
        ui.painter(),
        mean,
        say!(words, "bench-mean", mean = words.decimal(mean, 1)),
        0,
        theme::text(),
    );
    if let Some(guess) = bench.guess.filter(|_| bench.part() != Some(Part::Puzzle)) {
        area.flag(
            ui.painter(),
            guess,
            say!(words, "bench-your-guess", guess = words.figure(guess)),
            1,
            theme::event(),
        );
    }
    for ((&(x, y), &trials), measure) in chart
        .bars
        .iter()
        .zip(&results.histogram)
        .zip(0..)
        .filter(|((_, trials), _)| **trials > 0)
    {
        let name = say!(words, "bench-bar", size = measure);
        let response = hotspot(ui, area.bar(x, chart.top), &name, Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        let response = response.tip(say!(
            words,
            "bench-bar-hint",
            size = measure,
            trials = words.number(trials as usize)
        ));
        if response.hovered() {
            ui.painter()
                .rect_filled(area.bar(x, y).expand(1.0), 0.0, theme::text());
        }
        cx.intents
            .send_if(response.clicked(), Intent::WatchBar(measure));
    }
}

fn show_curves(ui: &mut Ui, head: Rect, mut rest: Rect, cx: &Panels) {
    let (bench, words) = (cx.bench, cx.words);
    let (experiment, swept) = (bench.experiment(), bench.study.sweep);
    let is_free = bench.taught.is_none();
    let numbers = Number::ALL
        .into_iter()
        .filter(|&number| is_free && experiment.has(number));
    let mut head = head.with_min_x((head.left() + 56.0).max(head.right() - 372.0));
    let width = (head.width() - 12.0) / 3.0;
    if is_free {
        let label = text(say!(words, "bench-across")).quiet();
        label.at(
            ui.painter(),
            head.left_center() - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
        );
    }
    for number in numbers {
        let name = say!(words, "bench-sweep", name = words.quantity(number));
        let button = Button::new(say!(words, &format!("swept-{}", number.name())))
            .name(name.clone())
            .hint(name)
            .selected(number == swept);
        cx.intents.send_if(
            button.at(ui, take_left(&mut head, width, 6.0)),
            Intent::Sweep(number),
        );
    }

    let mut aside = take_right(&mut rest, ASIDE - 30.0, 16.0);
    let (sweeps, kept) = (bench.sweeps(), bench.study.kept.len());
    if is_free {
        let blocked = match sweeps.len() > kept {
            true => None,
            false if kept == MAX_CURVES => Some(say!(words, "bench-keep-full")),
            false => Some(say!(words, "bench-keep-same")),
        };
        let label = say!(
            words,
            if kept == MAX_CURVES {
                "bench-four-kept"
            } else {
                "bench-keep"
            }
        );
        let keep = Button::new(label)
            .icon(icon::PUSH_PIN)
            .primary(true)
            .blocked(blocked);
        cx.intents.send_if(
            keep.at(ui, take_bottom(&mut aside, 38.0, 4.0)),
            Intent::Keep,
        );
    }
    let all: Vec<_> = sweeps.iter().collect();
    for (index, sweep) in sweeps.iter().enumerate() {
        let (mut row, mut name) = (
            take_top(&mut aside, 38.0, 2.0),
            words.curve(sweep, swept, &all),
        );
        if is_free && index < kept {
            let drop =
                Button::new(say!(words, "bench-drop", number = index + 1)).icon_only(icon::TRASH);
            let rect = take_right(&mut row, 30.0, 4.0).shrink2(vec2(0.0, 4.0));
            cx.intents.send_if(drop.at(ui, rect), Intent::Drop(index));
        } else if is_free {
            name = say!(words, "bench-not-kept", name = name);
        }
        legend_row(ui, row, index, &name);
    }

    let curves = bench.curves();
    let chart = Chart::of_curves(experiment, swept, &curves, words);
    let area = ChartArea::paint(ui.painter(), rest, &chart, words);
    text(say!(words, "bench-click-a-point"))
        .quiet()
        .fit(rest.width() * 0.4)
        .at(ui.painter(), rest.right_top(), Align2::RIGHT_TOP);
    if swept != Number::Count || experiment.protection.strategy != Strategy::None {
        let now = area.point(experiment.get(swept), 0.0).x;
        ui.painter()
            .vline(now, area.rect.y_range(), Stroke::new(1.0, theme::quiet()));
    }
    for (index, (sweep, curve)) in curves.into_iter().enumerate() {
        for &(value, estimate) in &curve.points {
            let (at, point) = (area.point(value, estimate.mean), sweep.with(swept, value));
            let name = say!(
                words,
                "bench-point",
                number = index + 1,
                value = words.figure(value)
            );
            let response = hotspot(
                ui,
                Rect::from_center_size(at, vec2(14.0, 14.0)),
                &name,
                Sense::click(),
            );
            if response.hovered() {
                ui.painter()
                    .circle_stroke(at, 8.0, Stroke::new(2.0, theme::text()));
            }
            let hint = say!(
                words,
                "bench-setting",
                name = words.quantity(swept),
                value = words.figure(value)
            );
            let response = response
                .on_hover_cursor(CursorIcon::PointingHand)
                .tip(hint + "\n" + &words.estimate(&point, estimate));
            // A puzzle is about its own numbers.
            if response.clicked() && bench.part() != Some(Part::Puzzle) {
                cx.intents.send(Intent::WatchPoint(point.into()));
            }
        }
    }
}
