//! Puzzles of one turn: win it, or survive it.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use super::Lesson;
use crate::{
    classic::{Goal, View},
    storage::{Document, Record},
};

macro_rules! puzzle_files {
    ($($number:literal)*) => { [$(include_str!(concat!("../../assets/puzzles/", $number, ".ron"))),*] };
}

/// The easiest first.
pub const PUZZLE_FILES: [&str; 30] = puzzle_files!(
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15"
    "16" "17" "18" "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30"
);

pub struct TurnPuzzle {
    pub goal: Goal,
    pub start: Record,
    /// From 1, for a built-in one.
    pub number: Option<u8>,
}

impl TurnPuzzle {
    /// `Err` gives back a record that has no goal.
    pub fn of(start: Record) -> Result<Self, Box<Record>> {
        match start.setup.goal() {
            Ok(Some(goal)) => Ok(Self {
                goal,
                start,
                number: None,
            }),
            _ => Err(Box::new(start)),
        }
    }

    pub fn built_in() -> &'static [Arc<Self>] {
        static PUZZLES: LazyLock<Vec<Arc<TurnPuzzle>>> = LazyLock::new(|| {
            let read = |(text, number): (&str, u8)| {
                let record = Document::parse(Path::new("puzzle.ron"), text.as_bytes())
                    .and_then(Document::into_record);
                let puzzle = record.ok().and_then(|record| TurnPuzzle::of(record).ok());
                Arc::new(TurnPuzzle {
                    number: Some(number),
                    ..puzzle.expect("the built-in puzzles are sound")
                })
            };
            PUZZLE_FILES.into_iter().zip(1..).map(read).collect()
        });
        &PUZZLES
    }

    pub fn next(&self) -> Option<Arc<Self>> {
        Self::built_in().get(usize::from(self.number?)).cloned()
    }

    /// `None` until its turn is over.
    pub fn is_solved(&self, now: &View) -> Option<bool> {
        self.goal.is_met(&self.start.history.view(), now)
    }
}

/// A position that is played for one turn and then judged.
#[derive(Clone)]
pub enum Puzzle {
    Lesson(Arc<Lesson>),
    Turn(Arc<TurnPuzzle>),
}

impl Puzzle {
    /// A fresh game of it.
    pub fn record(&self) -> Record {
        let start = match self {
            Self::Lesson(lesson) => &lesson.start,
            Self::Turn(puzzle) => &puzzle.start,
        };
        Record {
            setup: start.setup.clone(),
            history: start.history.branch(usize::MAX),
            notes: start.notes.clone(),
        }
    }
}
