//! The panel that sets the model, its numbers and the protection.

use bevy_egui::egui::{Rect, ScrollArea, Ui};

use super::{Intent, Panels};
use crate::{
    bench::{Measure, Model, Number, Strategy},
    engine::fresh_seed,
    i18n::say,
    window::{
        theme,
        ui::widgets::{Button, Slider, choice, column, icon, panel, text},
    },
};

pub fn show(ui: &mut Ui, side: Rect, cx: &Panels) {
    panel(ui, side, "controls");
    let mut inside = column(
        ui,
        "controls",
        side.shrink(14.0).with_max_x(side.right() - 2.0),
    );
    ScrollArea::vertical()
        .auto_shrink(false)
        .show(&mut inside, |ui| {
            ui.set_max_width(side.width() - 28.0);
            ui.spacing_mut().item_spacing.y = 6.0;
            show_model(ui, cx);
            show_protection(ui, cx);
            show_counting(ui, cx);
        });
}

fn heading(ui: &mut Ui, title: String) {
    text(title).bold().size(15.0).colour(theme::go()).show(ui);
}

fn show_number(ui: &mut Ui, number: Number, cx: &Panels) {
    let experiment = cx.bench.experiment();
    let slider = Slider {
        name: cx.words.quantity(number),
        value: experiment.get(number),
        range: experiment.range(number),
        parts: if number == Number::Count { 1.0 } else { 20.0 },
    };
    if let Some(value) = slider.show(ui, cx.words) {
        cx.intents.send(Intent::Set(number, value));
    }
}

fn show_model(ui: &mut Ui, cx: &Panels) {
    let (experiment, words) = (cx.bench.experiment(), cx.words);
    heading(ui, say!(words, "bench-model"));
    let mut model = experiment.model;
    choice(
        ui,
        ui.available_width(),
        &mut model,
        Model::ALL.map(|model| (model, words.model(model))),
    );
    cx.intents
        .send_if(model != experiment.model, Intent::Model(model));
    text(words.rule_of(experiment.model)).quiet().show(ui);
    for number in [Number::Density, Number::Transmission, Number::Recovery] {
        if experiment.has(number) {
            show_number(ui, number, cx);
        }
    }
}

fn show_protection(ui: &mut Ui, cx: &Panels) {
    let (experiment, words) = (cx.bench.experiment(), cx.words);
    ui.add_space(6.0);
    heading(ui, say!(words, "bench-protection"));
    let mut strategy = experiment.protection.strategy;
    let named = |strategy| (strategy, words.strategy(strategy));
    choice(
        ui,
        ui.available_width(),
        &mut strategy,
        [Strategy::None, Strategy::Random, Strategy::Hubs].map(named),
    );
    choice(
        ui,
        ui.available_width(),
        &mut strategy,
        [Strategy::Best, Strategy::Chosen].map(named),
    );
    cx.intents.send_if(
        strategy != experiment.protection.strategy,
        Intent::Protect(strategy),
    );
    if !matches!(
        experiment.protection.strategy,
        Strategy::None | Strategy::Chosen
    ) {
        show_number(ui, Number::Count, cx);
    }
    let note = say!(
        words,
        &format!("protects-{}", experiment.protection.strategy.name())
    );
    text(note).quiet().show(ui);
}

fn show_counting(ui: &mut Ui, cx: &Panels) {
    let (experiment, words) = (cx.bench.experiment(), cx.words);
    ui.add_space(6.0);
    heading(ui, say!(words, "bench-counting"));
    let mut measure = experiment.measure;
    let measures = [
        (Measure::Size, say!(words, "bench-size")),
        (Measure::Peak, say!(words, "bench-peak")),
    ];
    choice(ui, ui.available_width(), &mut measure, measures);
    cx.intents
        .send_if(measure != experiment.measure, Intent::Measure(measure));
    let reseed = Button::new(say!(words, "bench-reseed"))
        .icon(icon::SHUFFLE)
        .hint(say!(
            words,
            "bench-reseed-hint",
            seed = experiment.seed.to_string()
        ))
        .width(ui.available_width());
    cx.intents
        .send_if(reseed.show(ui), Intent::Reseed(fresh_seed()));
}
