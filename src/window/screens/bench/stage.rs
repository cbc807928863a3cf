//! The bench's map: the protected cities, and the trial that is being watched.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, emath::easing, vec2};

use super::{Bench, Intent, Panels, Tab, state::Watched};
use crate::{
    bench::{Model, Strategy},
    i18n::say,
    outbreak::{CitySet, Colour},
    window::{
        map::{self, Scene, Steer},
        shell::Screen,
        theme,
        ui::{
            Outbox,
            widgets::{Button, column, floating_plate, icon, take_right, text},
        },
    },
};

/// The one disease.
const COLOUR: Colour = Colour::Red;

impl Bench {
    /// With the step that it has reached, while its tab is showing.
    pub(super) fn on_stage(&self) -> Option<(&Watched, f64)> {
        let watched = self.watched.as_ref().filter(|_| self.tab == Tab::Trial)?;
        Some((watched, watched.steps[self.step]))
    }
}

pub fn set_the_stage(
    bench: Res<Bench>,
    mut scene: ResMut<Scene>,
    screen: Res<State<Screen>>,
    steering: Res<Outbox<Steer>>,
) {
    steering.send_if(screen.is_changed(), Steer::Whole);
    let experiment = bench.experiment();
    *scene = Scene {
        map: experiment.map,
        warns: false,
        guarded: match experiment.protection.strategy {
            Strategy::Chosen => experiment
                .protection
                .cities_chosen()
                .iter()
                .copied()
                .collect(),
            _ => bench
                .watched
                .as_ref()
                .map_or(CitySet::EMPTY, |watched| watched.trial.protected),
        },
        ..default()
    };
    if let Some((
        Watched {
            experiment, trial, ..
        },
        step,
    )) = bench.on_stage()
    {
        scene.broke_out = trial.ill_after(step);
        if experiment.model == Model::Chain {
            scene.cubes[COLOUR] = experiment.cubes_after(trial, step);
        }
    }
}

pub fn show(ui: &mut Ui, frame: egui::Rect, cx: &Panels) {
    let shell = cx.shell;
    let mut board = column(ui, "board", frame);
    board.set_clip_rect(frame);
    // The camera is a frame behind a change of map.
    if shell.scene.map != cx.bench.experiment().map {
        return;
    }
    map::steer(
        &mut board,
        frame,
        &shell.camera,
        &shell.steering,
        cx.words,
        |ui| {
            paint_the_trial(ui, cx);
            let marks = shell.marks(ui);
            for city in shell.scene.guarded {
                marks.stamp(city, icon::SHIELD, theme::go());
            }
            for (city, response) in map::sense_cities(ui, &shell.camera, &shell.scene, cx.words) {
                cx.intents.send_if(
                    response.clicked() && cx.bench.takes_choices(),
                    Intent::Choose(city),
                );
                if response.hovered() {
                    marks.ring(city, 2.5, theme::text());
                    let links = shell.scene.map.neighbours(city).len();
                    marks.note(
                        city,
                        say!(
                            cx.words,
                            "bench-links",
                            city = cx.words.city(city),
                            count = links
                        ),
                        theme::text(),
                    );
                }
            }
            show_progress(ui, frame, cx);
        },
    );
}

/// The stamp on a city that has recovered, or has had its outbreak.
pub fn over(model: Model) -> (&'static str, egui::Color32) {
    match model {
        Model::Chain => (icon::STAR_FOUR, theme::danger()),
        Model::Sir => (icon::CHECK_FAT, theme::event()),
    }
}

fn paint_the_trial(ui: &Ui, cx: &Panels) {
    let Some((
        Watched {
            experiment,
            trial,
            steps,
        },
        step,
    )) = cx.bench.on_stage()
    else {
        return;
    };
    let marks = cx.shell.marks(ui);
    let progress = cx.bench.progress();
    let before = cx
        .bench
        .step
        .checked_sub(1)
        .map_or(-1.0, |index| steps[index]);
    for case in trial.cases.iter().filter(|case| case.begins <= step) {
        let (colour, grown) = match case.begins > before {
            true => (theme::danger(), easing::cubic_out(theme::motion(progress))),
            false => (theme::mix(theme::danger(), theme::sea(), 0.35), 1.0),
        };
        case.caused_by
            .into_iter()
            .for_each(|cause| marks.arrow(cause, case.city, colour, grown));
    }
    let (mark, colour) = over(experiment.model);
    for city in trial.over_after(step) {
        marks.stamp(city, mark, colour);
    }
    marks.ring(trial.start, 3.5, theme::text());
    if cx.bench.step == 0 {
        marks.ripple(trial.start, theme::text(), true, progress);
        marks.note(trial.start, say!(cx.words, "bench-start"), theme::text());
    }
}

fn show_progress(ui: &Ui, frame: egui::Rect, cx: &Panels) {
    let Some((done, is_a_search)) = cx.bench.work.progress() else {
        return;
    };
    let plate =
        Align2::LEFT_BOTTOM.anchor_size(frame.left_bottom() + vec2(10.0, -10.0), vec2(380.0, 50.0));
    floating_plate(ui.painter(), plate, theme::go());
    let mut rest = plate.shrink(9.0);
    let cancel = Button::new(say!(cx.words, "cancel")).at(ui, take_right(&mut rest, 100.0, 10.0));
    cx.intents.send_if(cancel, Intent::Cancel);
    let doing = say!(
        cx.words,
        if is_a_search {
            "bench-searching"
        } else {
            "bench-running"
        }
    );
    text(doing)
        .fit(rest.width())
        .at(ui.painter(), rest.left_top(), Align2::LEFT_TOP);
    let bar = rest.with_min_y(rest.bottom() - 7.0);
    ui.painter().rect_filled(bar, 3.0, theme::edge());
    ui.painter().rect_filled(
        bar.with_max_x(bar.lerp_inside(vec2(done, 0.0)).x),
        3.0,
        theme::go(),
    );
}
