//! The bench's charts as numbers and labels, for the window and for paper to draw alike.

use crate::{
    bench::{Curve, Experiment, Model, Number, Results, Trial},
    i18n::{Words, say},
};

/// A trial's curves have no more points than this, however slow it is.
const MOST_STEPS: f64 = 120.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    /// What the two axes measure.
    pub across: String,
    pub up: String,
    pub ends: (f64, f64),
    /// The upright axis starts at 0.
    pub top: f64,
    /// At whole numbers.
    pub bars: Vec<(f64, f64)>,
    pub lines: Vec<Series>,
    /// A height to compare the bars with.
    pub level: Option<f64>,
    /// The axis across has only whole numbers.
    pub is_whole: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: String,
    pub points: Vec<(f64, f64)>,
}

/// The round number of which `most` or fewer cover `span`.
fn round_step(span: f64, most: f64) -> f64 {
    let power = 10_f64.powf((span / most).log10().floor());
    let steps = [1.0, 2.0, 5.0].map(|times| times * power);
    steps
        .into_iter()
        .find(|step| span / step <= most)
        .unwrap_or(10.0 * power)
}

/// The first round number that reaches `tallest`.
fn round_top(tallest: f64) -> f64 {
    let step = round_step(tallest.max(0.1), 5.0);
    (tallest.max(0.1) / step - 1e-9).ceil() * step
}

/// The steps of a trial that are shown: each one, or evenly spaced ones if there are very many.
pub fn steps_shown(trial: &Trial) -> Vec<f64> {
    let last = trial.last_step().min(1e15);
    let stride = (last / MOST_STEPS).ceil().max(1.0);
    let steps = (0..=(last / stride).ceil() as u32).map(|step| f64::from(step) * stride);
    steps.collect()
}

impl Chart {
    fn of_bars(across: String, up: String, bars: Vec<(f64, f64)>, least_top: f64) -> Self {
        Self {
            across,
            up,
            ends: (-0.6, bars.len().max(5) as f64 - 0.4),
            top: round_top(bars.iter().map(|bar| bar.1).fold(least_top, f64::max)),
            bars,
            is_whole: true,
            ..Self::default()
        }
    }

    pub fn of_histogram(experiment: &Experiment, results: &Results, words: Words) -> Self {
        let percent = |&trials: &u32| 100.0 * f64::from(trials) / results.measures.len() as f64;
        let bars = (0_u8..)
            .map(f64::from)
            .zip(results.histogram.iter().map(percent));
        Self::of_bars(
            words.measure(experiment),
            say!(words, "chart-share"),
            bars.collect(),
            5.0,
        )
    }

    /// Generations with too few cases to tell are left off.
    pub fn of_reproduction(results: &Results, words: Words) -> Self {
        let enough = (results.measures.len() as u64 / 300).max(1);
        let generations = results
            .reproduction()
            .into_iter()
            .take_while(|&(cases, _)| cases >= enough);
        let bars = (0_u8..)
            .map(f64::from)
            .zip(generations.map(|(_, each)| each));
        Self {
            level: Some(1.0),
            ..Self::of_bars(
                say!(words, "chart-generation"),
                say!(words, "chart-reproduction"),
                bars.collect(),
                2.0,
            )
        }
    }

    /// One trial, as far as `step`.
    pub fn of_trial(experiment: &Experiment, trial: &Trial, step: f64, words: Words) -> Self {
        let steps = steps_shown(trial);
        let so_far = || steps.iter().copied().filter(|&at| at <= step);
        let across = say!(words, "chart-step");
        let ill = |step| trial.ill_after(step).len() as f64;
        // The axes are long enough not to give the end away at once.
        let last = steps.last().map_or(0.0, |&last| last).max(10.0);
        if experiment.model == Model::Chain {
            let bars = so_far().map(|step| (step, ill(step))).collect();
            return Self {
                ends: (-0.6, last + 0.6),
                ..Self::of_bars(across, say!(words, "chart-outbreaks"), bars, 10.0)
            };
        }
        let cities = experiment.map.cities();
        let over = |step| trial.over_after(step).len() as f64;
        let open = (cities - trial.protected).len() as f64;
        let line = |id, count: &dyn Fn(f64) -> f64| Series {
            name: say!(words, id),
            points: so_far().map(|step| (step, count(step))).collect(),
        };
        Self {
            across,
            up: say!(words, "chart-cities"),
            ends: (0.0, last),
            top: round_top(cities.len() as f64),
            lines: vec![
                line("chart-susceptible", &|step| open - ill(step) - over(step)),
                line("chart-infected", &ill),
                line("chart-recovered", &over),
            ],
            is_whole: true,
            ..Self::default()
        }
    }

    pub fn of_curves(
        experiment: &Experiment,
        swept: Number,
        curves: &[(&Experiment, &Curve)],
        words: Words,
    ) -> Self {
        let all: Vec<_> = curves.iter().map(|&(experiment, _)| experiment).collect();
        let line = |&(experiment, curve): &(&Experiment, &Curve)| Series {
            name: words.curve(experiment, swept, &all),
            points: curve
                .points
                .iter()
                .map(|&(x, estimate)| (x, estimate.mean))
                .collect(),
        };
        let lines: Vec<_> = curves.iter().map(line).collect();
        let tallest = lines
            .iter()
            .flat_map(|line| &line.points)
            .map(|point| point.1)
            .fold(1.0, f64::max);
        Self {
            across: words.quantity(swept),
            up: say!(words, "chart-mean", measure = words.measure(experiment)),
            ends: (0.0, *experiment.range(swept).end()),
            top: round_top(tallest),
            lines,
            is_whole: swept == Number::Count,
            ..Self::default()
        }
    }

    /// To sketch on.
    pub fn axes_alone(&self) -> Self {
        Self {
            bars: Vec::new(),
            lines: Vec::new(),
            ..self.clone()
        }
    }

    /// How far across and how far up a point lies, from 0 to 1.
    pub fn share(&self, x: f64, y: f64) -> (f32, f32) {
        (
            ((x - self.ends.0) / (self.ends.1 - self.ends.0)) as f32,
            (y / self.top) as f32,
        )
    }

    pub fn ticks_up(&self) -> Vec<f64> {
        ticks(self.top, round_step(self.top, 5.0))
    }

    pub fn ticks_across(&self) -> Vec<f64> {
        let step = round_step(self.ends.1, 10.0);
        ticks(
            self.ends.1,
            if self.is_whole { step.max(1.0) } else { step },
        )
    }

    /// The corners of the mark on the `line`th line, which tells it from the others without colour.
    pub fn mark(line: usize) -> &'static [(f32, f32)] {
        const MARKS: [&[(f32, f32)]; 4] = [
            &[(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
            &[(0.0, -1.25), (1.25, 0.0), (0.0, 1.25), (-1.25, 0.0)],
            &[(0.0, -1.2), (1.1, 0.8), (-1.1, 0.8)],
            &[(0.0, 1.4), (-1.3, -0.9), (1.3, -0.9)],
        ];
        MARKS[line % MARKS.len()]
    }
}

fn ticks(last: f64, step: f64) -> Vec<f64> {
    let ticks = (0..=12_u8).map(|tick| f64::from(tick) * step);
    ticks
        .take_while(|tick| *tick <= last + step * 1e-6)
        .collect()
}
