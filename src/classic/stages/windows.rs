//! Event windows: announced whenever the turn is in one, and passed when nobody can use them.

use bevy::prelude::*;

use super::Task;
use crate::classic::{Happening, Step, table::Table};

pub fn keep_windows(task: Res<Task>, mut table: Table) {
    // A window is a task only when it offers no choice.
    let Task::Step(Step::Window(window)) = *task else {
        return announce_window(&mut table);
    };
    if table.turn.sleeps() {
        table.turn.quiet_night = false;
        table.turn.step = Step::NextTurn;
        table.record(Happening::Slept);
    } else {
        table.turn.step = window.then();
    }
}

pub fn announce_window(table: &mut Table) {
    if let Some(window) = table.turn.window() {
        table.record(Happening::Paused(window));
    }
}
