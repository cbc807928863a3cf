//! The bench's numbers as CSV. Headers are fixed names, in every language.

use super::steps_shown;
use crate::{
    bench::{Curve, Experiment, Model, Number, Results, Trial},
    i18n::Words,
};

/// The first row is the header.
pub struct Spreadsheet(Vec<Vec<String>>);

fn cells<const N: usize>(cells: [&dyn ToString; N]) -> Vec<String> {
    cells.map(ToString::to_string).into()
}

impl Spreadsheet {
    pub fn of_histogram(experiment: &Experiment, results: &Results) -> Self {
        let rows = results
            .histogram
            .iter()
            .enumerate()
            .map(|(size, trials)| cells([&size, trials]));
        Self(
            [cells([&experiment.measure.name(), &"trials"])]
                .into_iter()
                .chain(rows)
                .collect(),
        )
    }

    /// With the generations beside it.
    pub fn of_results(experiment: &Experiment, results: &Results) -> Self {
        let Self(mut rows) = Self::of_histogram(experiment, results);
        let generations = results.reproduction().into_iter().enumerate();
        let generations = generations.map(|(generation, (cases, each))| {
            cells([&"", &generation, &cases, &format!("{each:.4}")])
        });
        let mut beside = [cells([&"", &"generation", &"cases", &"set_off_by_each"])]
            .into_iter()
            .chain(generations);
        for row in &mut rows {
            row.extend(beside.next().unwrap_or_else(|| vec![String::new(); 4]));
        }
        Self(rows)
    }

    pub fn of_trial(experiment: &Experiment, trial: &Trial) -> Self {
        let open = (experiment.map.cities() - trial.protected).len();
        let row = |step: f64| {
            let (ill, over) = (trial.ill_after(step).len(), trial.over_after(step).len());
            cells([&step, &(open - ill - over), &ill, &over])
        };
        let header = match experiment.model {
            Model::Chain => cells([&"step", &"untouched", &"breaking_out", &"broken_out"]),
            Model::Sir => cells([&"step", &"susceptible", &"infected", &"recovered"]),
        };
        Self(
            [header]
                .into_iter()
                .chain(steps_shown(trial).into_iter().map(row))
                .collect(),
        )
    }

    /// A curve's name starts with words of ours, so no city's name can make it a formula.
    pub fn of_curves(swept: Number, curves: &[(&Experiment, &Curve)], words: Words) -> Self {
        let all: Vec<_> = curves.iter().map(|&(experiment, _)| experiment).collect();
        let mean = format!(
            "mean_{}",
            all.first()
                .map(|first| first.measure)
                .unwrap_or_default()
                .name()
        );
        let mut rows = vec![cells([
            &"curve",
            &swept.name(),
            &mean,
            &"low_95",
            &"high_95",
        ])];
        for &(experiment, curve) in curves {
            let name = words.curve(experiment, swept, &all);
            for (value, estimate) in &curve.points {
                let [mean, low, high] = [estimate.mean, estimate.low, estimate.high]
                    .map(|figure| format!("{figure:.4}"));
                rows.push(cells([&name, value, &mean, &low, &high]));
            }
        }
        Self(rows)
    }

    pub fn to_csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in &self.0 {
            writer
                .write_record(row)
                .expect("the rows are of one length, and go to memory");
        }
        let bytes = writer.into_inner().expect("memory takes any text");
        String::from_utf8_lossy(&bytes).into()
    }
}
