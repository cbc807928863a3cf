//! The form that makes a lesson of a sandbox position or an experiment, and checks its puzzle.

use bevy::prelude::Resource;
use bevy_egui::egui::Ui;

use crate::{
    classic::{LessonText, Scenario},
    i18n::{Words, say},
    storage::{Record, to_text, version_for},
    teach::{Lesson, Solution},
    window::{
        shell::{Command, Job, UiContext},
        theme,
        ui::widgets::{Button, Slider, announce, icon, name_box, side_by_side, text, text_area},
    },
};

/// In characters: what a lesson's screen and its handout have room for.
const LONGEST_TITLE: usize = 60;
const LONGEST_TEXT: usize = 400;

/// What is typed stays until it is saved, so that the position can be mended meanwhile.
#[derive(Resource, Default)]
pub struct LessonDraft {
    title: String,
    text: LessonText,
    /// With its puzzle, and none of the texts.
    scenario: Scenario,
    /// That of `scenario`, to say what its cards do.
    lesson: Option<Lesson>,
    check: Option<Job<Scenario, Solution>>,
    /// The target is still to be set from what the first search reaches.
    lacks_a_target: bool,
}

impl LessonDraft {
    pub fn take_up(&mut self, mut scenario: Scenario) {
        scenario.lesson = Some(LessonText::default());
        self.lacks_a_target = false;
        if let Some(study) = scenario
            .experiment
            .as_mut()
            .filter(|study| study.most_mean.is_none())
        {
            let cities = scenario
                .map
                .as_ref()
                .map_or(usize::MAX, |map| map.cities.len());
            (study.most_protected, study.most_mean) =
                (Some((cities / 4).clamp(1, 3) as i64), Some(0.0));
            self.lacks_a_target = true;
        }
        self.scenario = scenario;
    }

    pub fn is_checking(&self) -> bool {
        self.check
            .as_ref()
            .is_some_and(|check| check.answer().is_none())
    }

    fn solution(&self) -> Option<&Solution> {
        self.check.as_ref()?.answer()
    }

    fn keep_up(&mut self, shell: &UiContext) {
        let is_fresh = |draft: &Self| {
            draft
                .check
                .as_ref()
                .is_some_and(|check| check.question == draft.scenario)
        };
        if let Some(&Solution::OutOfReach(mean)) = self
            .solution()
            .filter(|_| self.lacks_a_target && is_fresh(self))
        {
            self.lacks_a_target = false;
            let target = (mean * 11.0).ceil() / 10.0;
            self.scenario
                .experiment
                .iter_mut()
                .for_each(|study| study.most_mean = Some(target));
        }
        if !is_fresh(self) {
            let read = |scenario| Lesson::of(Record::new(scenario).ok()?).ok();
            self.lesson = read(self.scenario.clone());
            self.check = Some(Job::start(
                &shell.storage,
                self.scenario.clone(),
                move |scenario, progress| {
                    read(scenario)
                        .map_or(Some(Solution::Impossible), |lesson| lesson.solve(progress))
                },
            ));
        }
    }

    /// The texts that were left empty are filled with plain ones.
    fn file(&self, words: Words) -> String {
        let or = |typed: &String, usual: String| {
            if typed.trim().is_empty() {
                usual
            } else {
                typed.trim().into()
            }
        };
        let (question, puzzle) = self.usual_texts(words);
        let mut scenario = self.scenario.clone();
        scenario.title = Some(self.title.trim().into());
        scenario.lesson = scenario.lesson.map(|lesson| LessonText {
            question: or(&self.text.question, question),
            explanation: self.text.explanation.trim().into(),
            puzzle: or(&self.text.puzzle, puzzle),
            leaves_out: self.text.leaves_out.trim().into(),
            ..lesson
        });
        scenario.version = Some(version_for(&scenario));
        to_text(&scenario)
    }

    /// A question and a puzzle.
    fn usual_texts(&self, words: Words) -> (String, String) {
        let Some(lesson) = &self.lesson else {
            return Default::default();
        };
        let words = words.on(lesson.start.history.view().map());
        if let Some(study) = &lesson.study {
            let question = say!(
                words,
                "form-usual-guess",
                measure = words.measure(&study.experiment)
            );
            return (question, say!(words, "form-usual-choice"));
        }
        let cards = words.cities(lesson.answer.iter().map(|story| story.city()));
        let most = say!(words, "outbreak-count", count = lesson.text.most_outbreaks);
        (
            say!(words, "form-usual-question", cards = &cards),
            say!(words, "form-usual-puzzle", cards = cards, most = most),
        )
    }
}

pub fn show(ui: &mut Ui, shell: &UiContext, draft: &mut LessonDraft) {
    let words = **shell.words;
    let usual = draft.usual_texts(words);
    let (mut title, mut typed) = (
        std::mem::take(&mut draft.title),
        std::mem::take(&mut draft.text),
    );
    let is_untitled = title.trim().is_empty();
    let mut saved = false;
    side_by_side(
        ui,
        560.0,
        |ui| show_texts(ui, words, (&mut title, &mut typed), usual),
        |ui| {
            show_puzzle(ui, words, draft);
            draft.keep_up(shell);
            saved = show_check(ui, words, draft, is_untitled);
        },
    );
    (draft.title, draft.text) = (title, typed);
    if saved {
        shell
            .commands
            .send(Command::AddLesson(draft.title.clone(), draft.file(words)));
        (draft.title, draft.text) = Default::default();
    }
}

fn show_texts(
    ui: &mut Ui,
    words: Words,
    (title, typed): (&mut String, &mut LessonText),
    (question, puzzle): (String, String),
) {
    ui.spacing_mut().item_spacing.y = 5.0;
    let name = say!(words, "form-title");
    text(&name).bold().quiet().show(ui);
    name_box(
        ui,
        words,
        &name,
        title,
        "",
        ui.available_width() - 20.0,
        LONGEST_TITLE,
    );
    for (id, typed, usual) in [
        ("form-question", &mut typed.question, question),
        ("form-explanation", &mut typed.explanation, String::new()),
        ("form-leaves-out", &mut typed.leaves_out, String::new()),
        ("form-puzzle", &mut typed.puzzle, puzzle),
    ] {
        let name = say!(words, id);
        text(&name).bold().quiet().show(ui);
        text_area(ui, &name, typed, &usual, LONGEST_TEXT);
    }
}

fn show_puzzle(ui: &mut Ui, words: Words, draft: &mut LessonDraft) {
    let Some(lesson) = &draft.lesson else {
        return;
    };
    let view = lesson.start.history.view();
    let (words, cities) = (words.on(view.map()), view.map().cities().len() as f64);
    let facts = match &lesson.study {
        Some(study) => words.experiment(&study.experiment),
        None => {
            let cards = words.cities(lesson.answer.iter().map(|story| story.city()));
            let outbreaks = say!(words, "outbreak-count", count = lesson.outbreaks());
            let player = view.active();
            let (role, city) = (words.role(player.role), words.city(player.city));
            say!(
                words,
                "form-facts",
                cards = cards,
                outbreaks = outbreaks,
                role = role,
                city = city
            )
        }
    };
    text(facts).size(15.0).show(ui);
    let mut slide = |id, value: f64, range, parts| {
        let name = say!(words, id);
        Slider {
            name,
            value,
            range,
            parts,
        }
        .show(ui, words)
        .unwrap_or(value)
    };
    match (&mut draft.scenario.experiment, &mut draft.scenario.lesson) {
        (Some(study), _) => {
            let count = study.most_protected.unwrap_or(1) as f64;
            study.most_protected =
                Some(slide("form-most-protected", count, 1.0..=cities, 1.0) as i64);
            study.most_mean = Some(slide(
                "form-most-mean",
                study.most_mean.unwrap_or(0.0).min(cities),
                0.0..=cities,
                10.0,
            ));
        }
        (None, Some(text)) => {
            let most = f64::from(view.ruleset.last_outbreak - 1);
            text.most_outbreaks = slide(
                "form-most-outbreaks",
                text.most_outbreaks.into(),
                0.0..=most,
                1.0,
            ) as u8;
        }
        (None, None) => {}
    }
}

/// Returns whether it is to be saved.
fn show_check(ui: &mut Ui, words: Words, draft: &LessonDraft, is_untitled: bool) -> bool {
    let words = draft
        .lesson
        .as_ref()
        .map_or(words, |lesson| words.on(lesson.start.history.view().map()));
    let verdict = match draft.solution() {
        None => say!(words, "form-checking"),
        Some(Solution::Needless) => say!(words, "form-needless"),
        Some(Solution::Impossible) => say!(words, "form-impossible"),
        Some(Solution::Unknown) => say!(words, "form-unknown"),
        Some(&Solution::OutOfReach(mean)) => {
            say!(words, "form-out-of-reach", mean = words.decimal(mean, 1))
        }
        Some(&Solution::Cities(cities, mean)) => {
            say!(
                words,
                "form-solved-by",
                cities = words.cities(cities),
                mean = words.decimal(mean, 1)
            )
        }
        Some(Solution::Moves(moves)) => {
            say!(
                words,
                "form-solved-in",
                count = moves.iter().filter(|chosen| chosen.is_action()).count()
            )
        }
    };
    let is_sound = draft
        .solution()
        .is_some_and(|solution| solution.is_found() || *solution == Solution::Unknown);
    let colour = match draft.solution() {
        None => theme::quiet(),
        Some(solution) if solution.is_found() => theme::go(),
        Some(_) => theme::danger(),
    };
    announce(ui.ctx(), "puzzle check", &verdict);
    ui.add_space(8.0);
    ui.scope(|ui| {
        ui.set_min_height(100.0);
        text(&verdict).bold().size(16.0).colour(colour).show(ui);
    });
    let blocked = (!is_sound)
        .then_some(verdict)
        .or(is_untitled.then(|| say!(words, "form-no-title")));
    let save = Button::new(say!(words, "form-save"))
        .icon(icon::FLOPPY_DISK)
        .primary(true);
    save.blocked(blocked)
        .width(ui.available_width())
        .height(44.0)
        .show(ui)
}
