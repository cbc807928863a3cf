//! What is on the bench, and what each click does to it.

use std::sync::Arc;

use bevy::prelude::Resource;

use super::work::Work;
use crate::{
    bench::{
        Curve, Experiment, MAX_CURVES, Measure, Model, Number, Protection, Results, Strategy,
        Study, Trial,
    },
    classic::Ruleset,
    outbreak::City,
    storage::Speed,
    teach::{Lesson, steps_shown},
    window::shell::{Command, Storage},
};

/// Seconds for a step at normal speed, and for the whole of a long trial.
const STEP: f32 = 0.9;
const LONGEST_TRIAL: f32 = 14.0;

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

pub enum Intent {
    Show(Tab),
    Model(Model),
    Set(Number, f64),
    Measure(Measure),
    Protect(Strategy),
    /// Protects a city, or stops protecting it.
    Choose(City),
    Reseed(u64),
    Guess(f64),
    Run,
    GuessAgain,
    Play(bool),
    /// To one of the steps that are shown.
    Seek(usize),
    AnotherTrial,
    /// A trial with this measure.
    WatchBar(u8),
    /// A trial of this, which becomes the experiment.
    WatchPoint(Box<Experiment>),
    Sweep(Number),
    Keep,
    Drop(usize),
    /// Stops a search, or a sweep.
    Cancel,
    GoTo(Part),
    /// Leaves the lesson, and keeps what it set up.
    Explore,
    /// A clicker's two keys.
    Forward,
    Backward,
}

/// The trial on the map.
pub struct Watched {
    pub experiment: Experiment,
    pub trial: Trial,
    pub steps: Vec<f64>,
}

#[derive(Resource)]
pub struct Bench {
    pub(super) ruleset: &'static Ruleset,
    pub(super) study: Study,
    pub(super) taught: Option<Taught>,
    /// What was on the bench before the lessons, which comes back after them.
    set_aside: Option<Study>,
    pub(super) tab: Tab,
    /// `None` until it is moved, and once the experiment that it was about has changed.
    pub(super) guess: Option<f64>,
    /// The results are always worked out, and stay hidden until there has been a chance to guess.
    pub(super) revealed: bool,
    pub(super) work: Work,
    pub(super) watched: Option<Watched>,
    trial_number: u32,
    /// Among the steps that are shown.
    pub(super) step: usize,
    /// In steps, since this one began.
    age: f32,
    pub(super) playing: bool,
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
    pub(super) fn for_a_class(&self) -> Study {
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

    pub(super) fn experiment(&self) -> &Experiment {
        &self.study.experiment
    }

    pub(super) fn part(&self) -> Option<Part> {
        self.taught.as_ref().map(|taught| taught.part)
    }

    /// The experiment's own, not those of what it was a moment ago.
    pub(super) fn results(&self) -> Option<&Results> {
        let (of, results) = self.work.results()?;
        (of == self.experiment()).then_some(results)
    }

    /// The curves that are wanted: those kept, and then the experiment's own if it is none of them.
    pub(super) fn sweeps(&self) -> Vec<Experiment> {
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
    pub(super) fn curves(&self) -> Vec<(&Experiment, &Curve)> {
        let sweeps = self.sweeps();
        sweeps
            .iter()
            .map_while(|wanted| self.work.curve(wanted, self.study.sweep))
            .collect()
    }

    /// The lesson's title, while its puzzle is solved.
    pub(super) fn solved(&self) -> Option<&String> {
        let taught = self
            .taught
            .as_ref()
            .filter(|taught| taught.part == Part::Puzzle)?;
        let is_met = self.study.goal?.is_met_by(self.results()?.estimate().mean);
        is_met.then_some(&taught.lesson.title)
    }

    /// Whether a click on a city protects it.
    pub(super) fn takes_choices(&self) -> bool {
        self.part().is_none_or(|part| part == Part::Puzzle)
    }

    /// How far the step's motion has got, from 0 to 1.
    pub(super) fn progress(&self) -> f32 {
        (self.age * 1.5).min(1.0)
    }

    pub(super) fn follow(&mut self, intent: Intent) -> Option<Command> {
        let before = self.experiment().clone();
        let Study {
            experiment,
            sweep,
            kept,
            ..
        } = &mut self.study;
        match intent {
            Intent::Show(tab) => (self.tab, self.playing) = (tab, false),
            Intent::Model(model) => {
                experiment.model = model;
                if !experiment.has(*sweep) {
                    *sweep = Number::Transmission;
                }
            }
            Intent::Set(number, value) => *experiment = experiment.with(number, value),
            Intent::Measure(measure) => experiment.measure = measure,
            Intent::Protect(Strategy::Chosen) => {
                experiment.protection = Protection::of(before.protection.chosen.clone())
            }
            Intent::Protect(strategy) => {
                experiment.protection.strategy = strategy;
                experiment.protection.count = before.protection.count.max(1);
            }
            Intent::Choose(city) => self.choose(city),
            Intent::Reseed(seed) => experiment.seed = seed,
            Intent::Guess(guess) => self.guess = Some(guess),
            Intent::Run if self.taught.is_some() => self.go_to(Part::Answer),
            Intent::Run => self.revealed = true,
            Intent::GuessAgain => (self.revealed, self.guess) = (false, None),
            Intent::Play(playing) => {
                self.playing = playing;
                if playing {
                    self.seek(if self.is_at_the_end() {
                        0
                    } else {
                        self.step + 1
                    });
                }
            }
            Intent::Seek(step) => {
                self.playing = false;
                self.seek(step);
            }
            Intent::AnotherTrial => self.watch(self.trial_number + 1),
            Intent::WatchBar(measure) => {
                let number = self
                    .results()
                    .and_then(|results| results.next_with(measure, self.trial_number));
                number.into_iter().for_each(|number| self.watch(number));
            }
            Intent::WatchPoint(point) => {
                *experiment = *point;
                self.revealed = true;
                self.watch(self.trial_number + 1);
            }
            Intent::Sweep(number) => *sweep = number,
            Intent::Keep if kept.len() < MAX_CURVES => kept.push(before.clone()),
            Intent::Drop(index) if index < kept.len() => _ = kept.remove(index),
            Intent::Keep | Intent::Drop(_) => {}
            Intent::Cancel => self.cancel(),
            Intent::GoTo(part) => self.go_to(part),
            Intent::Explore => (self.taught, self.set_aside) = (None, None),
            Intent::Forward => return self.step_on(),
            Intent::Backward => self.step_back(),
        }
        if self.revealed && *self.experiment() != before && self.taught.is_none() {
            self.guess = None;
        }
        None
    }

    /// The first click takes over from any other way of picking them.
    fn choose(&mut self, city: City) {
        let protection = &self.experiment().protection;
        let mut chosen = match protection.strategy {
            Strategy::Chosen => protection.cities_chosen().to_vec(),
            _ => Vec::new(),
        };
        let most = self
            .study
            .goal
            .filter(|_| self.taught.is_some())
            .map_or(usize::MAX, |goal| goal.cities);
        match chosen.iter().position(|&other| other == city) {
            Some(index) => _ = chosen.remove(index),
            // One too many takes the place of the last.
            None => _ = chosen.splice(chosen.len().min(most - 1).., [city]),
        }
        self.study.experiment.protection = Protection::of(chosen);
    }

    fn cancel(&mut self) {
        let done = self.curves().len();
        if self.tab == Tab::Compare && done < self.sweeps().len() {
            self.study.kept.truncate(done);
            self.tab = Tab::Many;
        }
        let protection = &mut self.study.experiment.protection;
        if protection.strategy == Strategy::Best {
            protection.strategy = Strategy::None;
        }
    }

    fn go_to(&mut self, part: Part) {
        let Some(taught) = &mut self.taught else {
            return;
        };
        taught.part = part;
        self.study = taught
            .lesson
            .study
            .clone()
            .unwrap_or_else(|| self.study.clone());
        if part == Part::Puzzle {
            self.study.experiment.protection = Protection::of(Vec::new());
        }
        (self.tab, self.revealed, self.playing) = (Tab::Many, part != Part::Question, false);
    }

    fn step_on(&mut self) -> Option<Command> {
        let next = self
            .taught
            .as_ref()
            .map(|taught| Command::NextLesson(taught.lesson.clone()));
        match (self.part(), self.tab) {
            (_, Tab::Trial) if !self.is_at_the_end() => {
                return self.follow(Intent::Seek(self.step + 1));
            }
            (None, Tab::Trial) => {
                self.watch(self.trial_number + 1);
                self.playing = false;
            }
            (None, _) => self.revealed = true,
            (Some(_), Tab::Trial) => self.tab = Tab::Many,
            (Some(Part::Question), _) => self.go_to(Part::Answer),
            (Some(Part::Answer), Tab::Many) => self.tab = Tab::Compare,
            (Some(Part::Answer), _) if self.study.goal.is_some() => self.go_to(Part::Puzzle),
            (Some(Part::Puzzle), _) if self.solved().is_none() => {}
            (Some(_), _) => return next,
        }
        None
    }

    fn step_back(&mut self) {
        match (self.part(), self.tab) {
            (_, Tab::Trial) => _ = self.follow(Intent::Seek(self.step.saturating_sub(1))),
            (Some(Part::Answer), Tab::Compare) => self.tab = Tab::Many,
            (Some(Part::Answer), _) => self.go_to(Part::Question),
            (Some(Part::Puzzle), _) => {
                self.go_to(Part::Answer);
                self.tab = Tab::Compare;
            }
            _ => {}
        }
    }

    fn watch(&mut self, number: u32) {
        self.trial_number = number % self.experiment().trials;
        self.watched = None;
        (self.tab, self.step, self.age, self.playing) = (Tab::Trial, 0, 0.0, true);
    }

    pub(super) fn is_at_the_end(&self) -> bool {
        self.watched
            .as_ref()
            .is_some_and(|watched| self.step + 1 >= watched.steps.len())
    }

    fn seek(&mut self, step: usize) {
        let last = self
            .watched
            .as_ref()
            .map_or(0, |watched| watched.steps.len() - 1);
        (self.step, self.age) = (step.min(last), 0.0);
    }

    /// Asks for what is not yet worked out, and takes in what is. Returns whether the screen changes.
    pub(super) fn catch_up(&mut self, storage: &Storage) -> bool {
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
    pub(super) fn pass(&mut self, seconds: f32, speed: Speed) -> bool {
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
