//! The tipping point: chain size plotted against the density of cubes.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, CursorIcon, Key, Sense, Stroke, Ui, pos2, vec2},
};

use crate::{
    classic::Ruleset,
    i18n::say,
    outbreak::FULL,
    teach::{DENSITIES, Experiment, TRIALS},
    window::{
        map::{Scene, Steer},
        shell::{
            Command, Playlist, Screen, UiContext,
            presenter::{BACKWARD_KEYS, FORWARD_KEYS, presenter_button},
        },
        theme,
        ui::{
            Draw, Frame, Outbox, Pace,
            widgets::{
                Button, Plot, canvas, column, hotspot, icon, panel, pressed, take_bottom,
                take_left, text,
            },
        },
    },
};

pub fn plugin(app: &mut App) {
    let open = || in_state(Screen::Experiment);
    app.insert_resource(Trials {
        results: Vec::new(),
        step: DENSITIES / 3,
        furthest: DENSITIES / 3,
    })
    .init_resource::<Outbox<Slide>>()
    .add_systems(OnEnter(Screen::Experiment), reset_the_slider)
    .add_systems(Update, run_trials.in_set(Frame::Stage).run_if(open()))
    .add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(open()),
    );
}

#[derive(Resource)]
struct Trials {
    /// By step of density, as far as they have been run.
    results: Vec<Experiment>,
    step: usize,
    /// The curve is drawn as far as the slider has been, so that a class can guess the rest.
    furthest: usize,
}

struct Slide(usize);

impl Trials {
    fn chosen(&self) -> Option<&Experiment> {
        self.results.get(self.step).or(self.results.last())
    }
}

/// Unless the theatre, which holds the camera, has just shown one of the chains.
fn reset_the_slider(mut trials: ResMut<Trials>, scene: Res<Scene>) {
    if scene.focus.is_none() {
        trials.step = DENSITIES / 3;
        trials.furthest = DENSITIES / 3;
    }
}

/// Runs a few densities a frame, so that the curve grows and no frame is held up.
fn run_trials(
    mut trials: ResMut<Trials>,
    (slides, steering): (Res<Outbox<Slide>>, Res<Outbox<Steer>>),
    mut scene: ResMut<Scene>,
    mut pace: ResMut<Pace>,
) {
    for Slide(step) in slides.take() {
        trials.step = step.min(DENSITIES);
        trials.furthest = trials.furthest.max(trials.step);
        pace.keep_drawing();
    }
    for step in (trials.results.len()..=DENSITIES).take(2) {
        trials.results.push(Experiment::run(step));
        pace.keep_drawing();
    }
    steering.send(Steer::Fit);
    if let Some(Experiment { example, .. }) = trials.chosen() {
        *scene = Scene {
            cubes: example.setting.cubes,
            ..Scene::of_story(example, 0)
        };
    }
}

fn draw(
    mut contexts: EguiContexts,
    trials: Res<Trials>,
    shell: UiContext,
    slides: Res<Outbox<Slide>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let words = **shell.words;
    let mut ui = canvas(ctx, "experiment");
    let mut frame = ui.max_rect();
    let dock = take_bottom(&mut frame, 330.0, 0.0);
    shell.frame_map(frame);
    let Some(chosen) = trials.chosen() else {
        return Ok(());
    };
    let marks = shell.marks(&ui);
    marks.ghost(&chosen.example.chain);
    marks.ring(chosen.example.city(), 3.5, theme::text());
    presenter_button(&ui, &shell);
    panel(&ui, dock, "chart");
    let mut rest = dock.shrink(18.0);
    let mut side = take_left(&mut rest, 430.0, 30.0);
    let mut buttons = take_bottom(&mut side, 42.0, 8.0);
    let back = Button::new(say!(words, "experiment-leave"))
        .icon(icon::CARET_LEFT)
        .at(&ui, take_left(&mut buttons, 212.0, 6.0));
    shell.commands.send_if(
        back || pressed(ctx, Key::Escape),
        Command::Show(Screen::Sandbox),
    );
    if Button::new(say!(words, "experiment-watch"))
        .icon(icon::PLAY)
        .primary(true)
        .at(&ui, buttons)
    {
        shell
            .commands
            .send(Command::Watch(Playlist::of(chosen.example.clone())));
    }
    let mut about = column(&mut ui, "about", side);
    text(say!(words, "experiment-title"))
        .bold()
        .size(24.0)
        .show(&mut about);
    text(say!(
        words,
        "experiment-method",
        trials = words.number(TRIALS)
    ))
    .size(14.5)
    .quiet()
    .show(&mut about);
    let density = words.decimal(chosen.density.into(), 2);
    let mean = words.decimal(chosen.mean_chain.into(), 1);
    let result = say!(
        words,
        "experiment-result",
        density = density,
        mean = mean,
        share = words.percent(chosen.losing_share.into())
    );
    text(result)
        .size(18.0)
        .colour(theme::spill())
        .show(&mut about);
    show_chart(&ui, rest, &trials, chosen, &shell, &slides);
    slides.send_if(
        FORWARD_KEYS.into_iter().any(|key| pressed(ctx, key)),
        Slide(trials.step + 1),
    );
    slides.send_if(
        BACKWARD_KEYS.into_iter().any(|key| pressed(ctx, key)),
        Slide(trials.step.saturating_sub(1)),
    );
    Ok(())
}

fn show_chart(
    ui: &Ui,
    whole: egui::Rect,
    trials: &Trials,
    chosen: &Experiment,
    shell: &UiContext,
    slides: &Outbox<Slide>,
) {
    let painter = ui.painter();
    let words = **shell.words;
    let most = f32::from(FULL);
    let mut chart = whole;
    let foot = take_bottom(&mut chart, 44.0, 20.0);
    let plot = Plot::new(
        painter,
        chart,
        say!(words, "experiment-y"),
        0.0..=most,
        (Ruleset::base().map.cities().len() as u8, 8),
    );
    (0..=2 * FULL)
        .map(|half| f32::from(half) / 2.0)
        .for_each(|density| plot.tick(density, density.to_string()));
    plot.line(
        trials
            .results
            .iter()
            .take(trials.furthest + 1)
            .map(|result| (result.density, result.mean_chain)),
        theme::danger(),
    );
    let point = plot.point(chosen.density, chosen.mean_chain);
    let y = foot.top() + 14.0;
    painter.vline(point.x, plot.area.y_range(), Stroke::new(1.0, theme::go()));
    painter.circle(point, 6.0, theme::text(), Stroke::new(2.0, theme::panel()));
    painter.hline(plot.area.x_range(), y, Stroke::new(5.0, theme::edge()));
    painter.hline(plot.area.left()..=point.x, y, Stroke::new(5.0, theme::go()));
    painter.circle(
        pos2(point.x, y),
        10.0,
        theme::go(),
        Stroke::new(2.0, theme::panel()),
    );
    text(say!(words, "experiment-x")).bold().quiet().at(
        painter,
        pos2(plot.area.center().x, y) + vec2(0.0, 13.0),
        Align2::CENTER_TOP,
    );
    let slider = hotspot(
        ui,
        whole,
        &say!(words, "experiment-slider"),
        Sense::click_and_drag(),
    )
    .on_hover_cursor(CursorIcon::ResizeHorizontal);
    if let Some(pointer) = slider.interact_pointer_pos() {
        slides.send(Slide(
            (plot.value_at(pointer) / most * DENSITIES as f32).round() as usize,
        ));
    }
}
