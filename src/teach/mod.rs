//! Teaching that needs no window: chains as stories, what-ifs, lessons, the sandbox, charts and paper.

mod chain_start;
mod chart;
mod debrief;
mod guide;
mod lessons;
mod paper;
mod puzzle;
mod redraw;
mod sandbox;
mod spreadsheet;
mod story;
mod turn_puzzles;
mod what_if;

pub use chain_start::{ChainStart, MapGameView, Solo};
pub use chart::{Chart, Series, steps_shown};
pub use debrief::{Debrief, Trail};
pub use guide::{Guide, Point};
pub use lessons::{LESSON_FILES, Lesson, Verdict};
pub use paper::{Align, Figure, Handout, Paper, Picture, Sheet, wrap};
pub use puzzle::Solution;
pub use redraw::Redraw;
pub use sandbox::{FieldPiece, Pile, SandboxPosition};
pub use spreadsheet::Spreadsheet;
pub use story::Story;
pub use turn_puzzles::{PUZZLE_FILES, Puzzle, TurnPuzzle};
pub use what_if::{Change, WhatIf};
