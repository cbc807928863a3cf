//! Teaching that needs no window: chains as stories, what-ifs, lessons, the sandbox, pictures.

mod chain_start;
mod debrief;
mod experiment;
mod guide;
mod lessons;
mod picture;
mod sandbox;
mod story;
mod svg;
mod what_if;

pub use chain_start::{ChainStart, MapGameView, Solo};
pub use debrief::{Debrief, Trail};
pub use experiment::{DENSITIES, Experiment, TRIALS};
pub use guide::{Guide, Point};
pub use lessons::{LESSON_FILES, Lesson, Verdict};
pub use picture::{Align, Figure, Picture, Sheet, wrap};
pub use sandbox::{Pile, SandboxPosition};
pub use story::Story;
pub use what_if::{Change, WhatIf};
