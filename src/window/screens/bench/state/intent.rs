//! What each click does to the bench.

use super::{Bench, Part, Tab};
use crate::{
    bench::{Experiment, MAX_CURVES, Measure, Model, Number, Protection, Strategy, Study},
    outbreak::City,
    window::shell::Command,
};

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

impl Bench {
    pub fn follow(&mut self, intent: Intent) -> Option<Command> {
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
}
