//! The rules as systems, in their order.
//!
//! One run of the schedule does one [`Task`]: a move, a draw, one step of an epidemic or one
//! infection card, together with any outbreaks that it sets off.

mod actions;
mod cascade;
mod draw;
mod epidemic;
mod events;
mod infect;
mod windows;

use bevy::prelude::*;
pub use windows::announce_window;

use super::{Move, Step};
use crate::engine::ecs;

pub type Task = ecs::Task<Move, Step>;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Actions,
    Draw,
    Epidemic,
    Infect,
    Cascade,
}

pub fn schedule() -> Schedule {
    let mut schedule = ecs::rules_schedule();
    schedule
        .configure_sets(
            (
                Stage::Actions,
                Stage::Draw,
                Stage::Epidemic,
                Stage::Infect,
                Stage::Cascade,
            )
                .chain(),
        )
        .add_systems(windows::keep_windows.after(Stage::Cascade));
    for plugin in [
        actions::plugin,
        draw::plugin,
        epidemic::plugin,
        infect::plugin,
        cascade::plugin,
    ] {
        plugin(&mut schedule);
    }
    schedule
}

/// A run condition: this run resolves `step`.
fn due(step: Step) -> impl Fn(Res<Task>) -> bool {
    move |task| *task == Task::Step(step)
}
