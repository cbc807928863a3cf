//! Lessons: a scenario with a question and a puzzle. Every answer comes from playing it.

use std::path::Path;

use super::Story;
use crate::{
    bench::Study,
    classic::{Disease, LessonText, Move, Outcome, Phase, Table, View},
    i18n::Words,
    outbreak::{CitySet, Colour, Effect},
    storage::{Document, Record},
};

macro_rules! lesson_files {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../../assets/lessons/", $name)))),*] };
}

/// The name and text of each built-in lesson, in teaching order.
pub const LESSON_FILES: [(&str, &str); 15] = lesson_files![
    "1-one-outbreak.ron",
    "2-a-chain.ron",
    "3-a-loop.ron",
    "4-hub-and-dead-end.ron",
    "5-crossing-colours.ron",
    "6-a-firebreak.ron",
    "7-the-same-cities.ron",
    "8-cure-and-eradication.ron",
    "9-the-tipping-point.ron",
    "10-hubs-or-luck.ron",
    "11-herd-immunity.ron",
    "12-flattening-the-curve.ron",
    "13-a-checkpoint.ron",
    "14-a-ring-of-vaccines.ron",
    "15-one-long-link.ron",
];

pub struct Lesson {
    pub title: String,
    pub text: LessonText,
    /// The position of both the question and the puzzle.
    pub start: Record,
    /// What each card of note does if the turn passes with no action.
    pub answer: Vec<Story>,
    /// Set for a lesson on the bench, which has no use for the position or its answer.
    pub study: Option<Study>,
    /// From 1, for a built-in lesson. Only those have translations.
    pub number: Option<usize>,
    /// The name of its file, by which a class's order knows it. Empty until it has one.
    pub file_name: String,
}

/// How a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub solved: bool,
    pub outbreaks: u8,
}

impl Lesson {
    /// `Err` gives back a record that is not a lesson.
    pub fn of(start: Record) -> Result<Self, Box<Record>> {
        let Some(text) = start.setup.lesson.clone() else {
            return Err(Box::new(start));
        };
        let mut idle = start.history.branch(usize::MAX);
        let told = idle.journal().len();
        let turn = idle.view().turn.number;
        while idle.view().turn.number == turn {
            let passive = |chosen: &Move| !chosen.is_action() && !matches!(chosen, Move::Play(_));
            let Some(Ok(())) = idle
                .legal_moves()
                .into_iter()
                .find(passive)
                .map(|chosen| idle.play(chosen))
            else {
                break;
            };
        }
        let mut answer: Vec<_> = idle.journal()[told..]
            .iter()
            .filter_map(Story::of_card)
            .collect();
        let of_note =
            |story: &Story| story.epidemic || story.chain.first.effect != Effect::Infected;
        if answer.iter().any(of_note) {
            answer.retain(of_note);
        }
        Ok(Self {
            title: start.notes.title.clone().unwrap_or_default(),
            text,
            study: start
                .setup
                .study(start.history.view().ruleset)
                .ok()
                .flatten(),
            start,
            answer,
            number: None,
            file_name: String::new(),
        })
    }

    pub fn built_in(index: usize) -> Self {
        let (name, text) = LESSON_FILES[index];
        let record =
            Document::parse(Path::new(name), text.as_bytes()).and_then(Document::into_record);
        Self {
            number: Some(index + 1),
            file_name: name.into(),
            ..record
                .ok()
                .and_then(|record| Self::of(record).ok())
                .expect("the built-in lessons are sound")
        }
    }

    /// Its title and text in a language.
    pub fn told_in(&self, words: Words) -> (String, LessonText) {
        let text = &self.text;
        let [title, summary, question, explanation, puzzle, leaves_out] = [
            ("title", &self.title),
            ("summary", &text.summary),
            ("question", &text.question),
            ("explanation", &text.explanation),
            ("puzzle", &text.puzzle),
            ("leaves-out", &text.leaves_out),
        ]
        .map(|(part, written)| {
            words.translated(
                || format!("lesson-{}-{part}", self.number.unwrap_or(0)),
                written,
            )
        });
        (
            title,
            LessonText {
                summary,
                question,
                explanation,
                puzzle,
                leaves_out,
                ..text.clone()
            },
        )
    }

    /// The cities that break out if nobody acts.
    pub fn cities(&self) -> CitySet {
        self.answer
            .iter()
            .flat_map(|story| &story.chain.outbreaks)
            .map(|outbreak| outbreak.city)
            .collect()
    }

    /// The cities worth showing for the question: more than the answer, so as not to give it away.
    pub fn region(&self) -> CitySet {
        let view = self.start.history.view();
        let map = view.map();
        let infected = map.cities().iter().filter(|&city| {
            Colour::CLASSIC
                .iter()
                .any(|&colour| view.cubes[colour][city] > 0)
        });
        let cities = infected.chain(self.answer.iter().map(Story::city));
        let around = cities.fold(CitySet::EMPTY, |around, city| {
            around.with(city)
                | view
                    .links(city)
                    .iter()
                    .filter(|&other| !map.wraps(city, other))
                    .collect()
        });
        self.answer
            .iter()
            .fold(around, |region, story| region | story.stage())
    }

    /// A city can count more than once, for different cards.
    pub fn outbreaks(&self) -> usize {
        self.answer.iter().map(Story::outbreaks).sum()
    }

    /// `None` until the puzzle's one turn is over.
    pub fn judge(&self, now: &View) -> Option<Verdict> {
        let start = self.start.history.view();
        let outbreaks = now.outbreaks.saturating_sub(start.outbreaks);
        let target = self
            .text
            .eradicate
            .as_deref()
            .and_then(|colour| now.ruleset.names.colours.find(colour).ok());
        let solved = outbreaks <= self.text.most_outbreaks
            && target.is_none_or(|colour| now.disease(colour) == Disease::Eradicated)
            && now
                .turn
                .outcome()
                .is_none_or(|outcome| outcome == Outcome::Won);
        (now.turn.number > start.turn.number || now.phase == Some(Phase::Over))
            .then_some(Verdict { solved, outbreaks })
    }
}
