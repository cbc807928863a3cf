//! The bench's trials and sweeps, run in the background.

use crate::{
    bench::{Curve, Experiment, Number, Results, Strategy, Study},
    window::shell::{Job, Storage},
};

type Sweep = (Experiment, Number);

/// More trials than this are slow enough to show progress for, and to give up when they are stale.
const MANY_TRIALS: u32 = 100_000;

#[derive(Default)]
pub struct Work {
    /// The latest, which may be of what the experiment was a moment ago.
    results: Option<(Experiment, Results)>,
    running: Option<Job<Experiment, Results>>,
    curves: Vec<(Sweep, Curve)>,
    sweeping: Option<Job<Sweep, Curve>>,
}

fn is_slow(experiment: &Experiment) -> bool {
    experiment.protection.strategy == Strategy::Best || experiment.trials > MANY_TRIALS
}

impl Work {
    pub fn results(&self) -> Option<(&Experiment, &Results)> {
        self.results.as_ref().map(|(of, results)| (of, results))
    }

    pub fn curve(&self, of: &Experiment, swept: Number) -> Option<(&Experiment, &Curve)> {
        let ((of, _), curve) = self
            .curves
            .iter()
            .find(|((known, number), _)| known == of && *number == swept)?;
        Some((of, curve))
    }

    /// How far it has got with what is worth a bar, and whether that is a search.
    pub fn progress(&self) -> Option<(f32, bool)> {
        let running = self.running.as_ref().filter(|job| is_slow(&job.question));
        let running = running.map(|job| {
            (
                job.progress(),
                job.question.protection.strategy == Strategy::Best,
            )
        });
        running.or(self.sweeping.as_ref().map(|job| (job.progress(), false)))
    }

    pub fn is_waiting(&self) -> bool {
        self.running
            .as_ref()
            .is_some_and(|job| job.answer().is_none())
            || self
                .sweeping
                .as_ref()
                .is_some_and(|job| job.answer().is_none())
    }

    pub fn stop(&mut self) {
        (self.running, self.sweeping) = (None, None);
    }

    /// Returns whether there is anything new to show.
    pub fn keep_up(
        &mut self,
        storage: &Storage,
        study: &Study,
        sweeps: &[Experiment],
        shows_curves: bool,
    ) -> bool {
        let wanted = &study.experiment;
        let finished = self.running.take_if(|job| job.answer().is_some());
        let results = finished.and_then(|job| Some((job.question.clone(), job.answer()?.clone())));
        let mut changed = results.is_some();
        self.results = results.or(self.results.take());
        // A quick one runs to its end, so that a chart keeps moving under a dragged slider.
        self.running
            .take_if(|job| job.question != *wanted && is_slow(&job.question));
        if self.running.is_none() && self.results.as_ref().is_none_or(|(of, _)| of != wanted) {
            self.running = Some(Job::start(
                storage,
                wanted.clone(),
                |experiment, progress| experiment.run(progress),
            ));
        }

        let is_wanted = |(of, swept): &Sweep| *swept == study.sweep && sweeps.contains(of);
        let finished = self.sweeping.take_if(|job| job.answer().is_some());
        changed |= finished.is_some();
        self.curves
            .extend(finished.and_then(|job| Some((job.question.clone(), job.answer()?.clone()))));
        self.curves.retain(|(sweep, _)| is_wanted(sweep));
        self.sweeping
            .take_if(|job| !shows_curves || !is_wanted(&job.question));
        let missing = sweeps
            .iter()
            .find(|of| shows_curves && self.curve(of, study.sweep).is_none());
        if let Some(missing) = missing.filter(|_| self.sweeping.is_none()) {
            let sweep = (missing.clone(), study.sweep);
            self.sweeping = Some(Job::start(storage, sweep, |(of, swept), progress| {
                of.sweep(swept, progress)
            }));
        }
        changed || self.progress().is_some()
    }
}
