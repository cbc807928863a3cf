//! What is on the bench.

mod intent;
mod watching;

use std::sync::Arc;

use bevy::prelude::Resource;
pub use intent::Intent;
pub use watching::Watched;

use super::work::Work;
use crate::{
    bench::{Curve, Experiment, MAX_CURVES, Results, Strategy, Study},
    classic::Ruleset,
    teach::Lesson,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Trial,
    Many,
    Compare,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Question,
    Answer,
    Puzzle,
}

/// The lesson that the bench is set for.
pub struct Taught {
    pub lesson: Arc<Lesson>,
    pub part: Part,
}

#[derive(Resource)]
pub struct Bench {
    pub ruleset: &'static Ruleset,
    pub study: Study,
    pub taught: Option<Taught>,
    /// What was on the bench before the lessons, which comes back after them.
    set_aside: Option<Study>,
    pub tab: Tab,
    /// `None` until it is moved, and once the experiment that it was about has changed.
    pub guess: Option<f64>,
    /// The results are always worked out, and stay hidden until there has been a chance to guess.
    pub revealed: bool,
    pub work: Work,
    pub watched: Option<Watched>,
    trial_number: u32,
    /// Among the steps that are shown.
    pub step: usize,
    /// In steps, since this one began.
    age: f32,
    pub playing: bool,
}

impl Default for Bench {
    fn default() -> Self {
        Self::of(
            Ruleset::base(),
            Study::of(Experiment::on(Ruleset::base().map)),
        )
    }
}

impl Bench {
    pub fn of(ruleset: &'static Ruleset, study: Study) -> Self {
        Self {
            ruleset,
            tab: if study.kept.is_empty() {
                Tab::Trial
            } else {
                Tab::Compare
            },
            study,
            taught: None,
            set_aside: None,
            guess: None,
            revealed: false,
            work: Work::default(),
            watched: None,
            trial_number: 0,
            step: 0,
            age: 1.0,
            playing: false,
        }
    }

    pub fn teach(&mut self, lesson: Arc<Lesson>) {
        let ruleset = lesson.start.history.view().ruleset;
        let study = lesson
            .study
            .clone()
            .unwrap_or_else(|| Study::of(Experiment::on(ruleset.map)));
        let part = Part::Question;
        *self = Self {
            taught: Some(Taught { lesson, part }),
            set_aside: Some(self.set_aside.take().unwrap_or_else(|| self.study.clone())),
            tab: Tab::Many,
            ..Self::of(ruleset, study)
        };
    }

    /// On another map, the same experiment and curves are run again.
    pub fn move_to(&mut self, ruleset: &'static Ruleset) {
        if ruleset.map != self.ruleset.map || self.set_aside.is_some() {
            let study = self.set_aside.take().unwrap_or_else(|| self.study.clone());
            *self = Self::of(ruleset, study.moved_to(ruleset.map));
        }
    }

    pub fn ruleset(&self) -> &'static Ruleset {
        self.ruleset
    }

    /// For a lesson or a handout: with every curve that is on the chart, and without the cities that
    /// a search found, which would give the puzzle away.
    pub fn for_a_class(&self) -> Study {
        let mut study = self.study.clone();
        study.kept = self.sweeps();
        if study.experiment.protection.strategy == Strategy::Best {
            study.experiment.protection.strategy = Strategy::None;
        }
        study
    }

    pub fn is_working(&self) -> bool {
        self.work.is_waiting()
    }

    pub fn experiment(&self) -> &Experiment {
        &self.study.experiment
    }

    pub fn part(&self) -> Option<Part> {
        self.taught.as_ref().map(|taught| taught.part)
    }

    /// The experiment's own, not those of what it was a moment ago.
    pub fn results(&self) -> Option<&Results> {
        let (of, results) = self.work.results()?;
        (of == self.experiment()).then_some(results)
    }

    /// The curves that are wanted: those kept, and then the experiment's own if it is none of them.
    pub fn sweeps(&self) -> Vec<Experiment> {
        let Study {
            experiment,
            sweep,
            kept,
            ..
        } = &self.study;
        let plain = |other: &Experiment| Experiment {
            measure: experiment.measure,
            ..other.for_sweep(*sweep)
        };
        let mut sweeps: Vec<_> = kept.iter().map(plain).collect();
        let own = plain(experiment);
        let is_new = sweeps.len() < MAX_CURVES && !sweeps.contains(&own);
        sweeps.extend((is_new && (kept.is_empty() || self.taught.is_none())).then_some(own));
        sweeps
    }

    /// As many of those as have been worked out.
    pub fn curves(&self) -> Vec<(&Experiment, &Curve)> {
        let sweeps = self.sweeps();
        sweeps
            .iter()
            .map_while(|wanted| self.work.curve(wanted, self.study.sweep))
            .collect()
    }

    /// The lesson's title, while its puzzle is solved.
    pub fn solved(&self) -> Option<&String> {
        let taught = self
            .taught
            .as_ref()
            .filter(|taught| taught.part == Part::Puzzle)?;
        let is_met = self.study.goal?.is_met_by(self.results()?.estimate().mean);
        is_met.then_some(&taught.lesson.title)
    }

    /// Whether a click on a city protects it.
    pub fn takes_choices(&self) -> bool {
        self.part().is_none_or(|part| part == Part::Puzzle)
    }
}
