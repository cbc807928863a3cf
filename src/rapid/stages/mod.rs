//! The rules as systems, in their order. One run resolves one move, or one step of what follows it.

mod actions;
mod crisis;
mod rooms;
mod timer;

use bevy::prelude::*;

use super::{Move, Step};
use crate::engine::ecs;

pub type Task = ecs::Task<Move, Step>;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Actions,
    Rooms,
    Timer,
    Crisis,
}

pub fn schedule() -> Schedule {
    let mut schedule = ecs::rules_schedule();
    schedule.configure_sets((Stage::Actions, Stage::Rooms, Stage::Timer, Stage::Crisis).chain());
    for plugin in [
        actions::plugin,
        rooms::plugin,
        timer::plugin,
        crisis::plugin,
    ] {
        plugin(&mut schedule);
    }
    schedule
}

/// A run condition: this run resolves `step`.
fn due(step: Step) -> impl Fn(Res<Task>) -> bool {
    move |task| *task == Task::Step(step)
}
