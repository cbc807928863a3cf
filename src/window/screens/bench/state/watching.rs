//! The trial that plays on the map.

use super::{Bench, Tab};
use crate::{
    bench::{Experiment, Trial},
    storage::Speed,
    teach::steps_shown,
    window::shell::Storage,
};

/// Seconds for a step at normal speed, and for the whole of a long trial.
const STEP: f32 = 0.9;
const LONGEST_TRIAL: f32 = 14.0;

/// The trial on the map.
pub struct Watched {
    pub experiment: Experiment,
    pub trial: Trial,
    pub steps: Vec<f64>,
}

impl Bench {
    /// How far the step's motion has got, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.age * 1.5).min(1.0)
    }

    pub(super) fn watch(&mut self, number: u32) {
        self.trial_number = number % self.experiment().trials;
        self.watched = None;
        (self.tab, self.step, self.age, self.playing) = (Tab::Trial, 0, 0.0, true);
    }

    pub fn is_at_the_end(&self) -> bool {
        self.watched
            .as_ref()
            .is_some_and(|watched| self.step + 1 >= watched.steps.len())
    }

    pub(super) fn seek(&mut self, step: usize) {
        let last = self
            .watched
            .as_ref()
            .map_or(0, |watched| watched.steps.len() - 1);
        (self.step, self.age) = (step.min(last), 0.0);
    }

    /// Asks for what is not yet worked out, and takes in what is. Returns whether the screen changes.
    pub fn catch_up(&mut self, storage: &Storage) -> bool {
        let sweeps = self.sweeps();
        let shows_curves = self.tab == Tab::Compare;
        let changed = self
            .work
            .keep_up(storage, &self.study, &sweeps, shows_curves);
        let latest = self
            .work
            .results()
            .filter(|(of, _)| self.watched.is_some() || *of == self.experiment());
        let Some((experiment, results)) = latest else {
            return changed;
        };
        if self
            .watched
            .as_ref()
            .is_some_and(|watched| watched.experiment == *experiment)
        {
            return changed;
        }
        // The first that is shown is one in which something happens.
        let is_first = self.watched.is_none() && !self.playing && self.trial_number == 0;
        if is_first {
            self.trial_number = results
                .measures
                .iter()
                .position(|&measure| measure > 2)
                .unwrap_or(0) as u32;
        }
        let trial = experiment.trial(self.trial_number, results.protected);
        let (experiment, steps) = (experiment.clone(), steps_shown(&trial));
        // A trial that was watched to its end stays there, to show what a slider does to it.
        let last = steps.len() - 1;
        self.step = if self.step > 0 && self.is_at_the_end() {
            last
        } else {
            self.step.min(last)
        };
        self.watched = Some(Watched {
            experiment,
            trial,
            steps,
        });
        true
    }

    /// Lets time pass. Returns whether anything is moving.
    pub fn pass(&mut self, seconds: f32, speed: Speed) -> bool {
        let Some(watched) = &self.watched else {
            return false;
        };
        // With animations off, a step still takes time to see.
        let stretch = speed.stretch().max(Speed::Fast.stretch());
        let step = STEP.min(LONGEST_TRIAL / watched.steps.len() as f32) * stretch;
        let moving = self.progress() < 1.0;
        self.age = (self.age + seconds.min(0.25) / step).min(2.0);
        self.playing &= !self.is_at_the_end();
        if self.playing && self.age >= 1.0 {
            self.seek(self.step + 1);
        }
        moving || self.playing
    }
}
