//! The rules as systems, in their order. One run resolves one move or one roll, with its outbreaks.

mod actions;
mod cascade;
mod events;
mod infect;
mod research;
mod roles;

use bevy::prelude::*;
pub use roles::begin_turn;

use super::{Move, Step};
use crate::engine::ecs;

pub type Task = ecs::Task<Move, Step>;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Actions,
    Research,
    Event,
    Infect,
    Cascade,
    Role,
}

pub fn schedule() -> Schedule {
    let mut schedule = ecs::rules_schedule();
    schedule.configure_sets(
        (
            Stage::Actions,
            Stage::Research,
            Stage::Event,
            Stage::Infect,
            Stage::Cascade,
            Stage::Role,
        )
            .chain(),
    );
    for plugin in [
        actions::plugin,
        research::plugin,
        events::plugin,
        infect::plugin,
        cascade::plugin,
        roles::plugin,
    ] {
        plugin(&mut schedule);
    }
    schedule
}

/// A run condition: this run resolves `step`.
fn due(step: Step) -> impl Fn(Res<Task>) -> bool {
    move |task| *task == Task::Step(step)
}
