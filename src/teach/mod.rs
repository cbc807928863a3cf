//! Teaching that needs no window: chains as stories, what-ifs, lessons, the sandbox, pictures.

mod debrief;
mod experiment;
mod guide;
mod lessons;
mod picture;
mod setting;
mod sketch;
mod story;
mod svg;
mod what_if;

pub use debrief::Debrief;
pub use experiment::{DENSITIES, Experiment, TRIALS};
pub use guide::{Guide, Point};
pub use lessons::{LESSON_FILES, Lesson, Verdict};
pub use picture::{Align, Figure, Picture, Sheet};
pub use setting::{Infectable, Setting, Solo};
pub use sketch::{Pile, Sketch};
pub use story::Story;
pub use what_if::{Change, WhatIf};
