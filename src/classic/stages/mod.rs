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

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
pub use windows::announce_window;

use super::{Move, Step};

/// What this run of the schedule resolves.
#[derive(Resource, Clone, Copy, PartialEq)]
pub enum Task {
    /// A move that has passed its check.
    Move(Move),
    Step(Step),
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Rules;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Actions,
    Draw,
    Epidemic,
    Infect,
    Cascade,
}

pub fn schedule() -> Schedule {
    let mut schedule = Schedule::new(Rules);
    schedule
        .set_executor(SingleThreadedExecutor::new())
        .set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() })
        .configure_sets((Stage::Actions, Stage::Draw, Stage::Epidemic, Stage::Infect, Stage::Cascade).chain())
        .add_systems(windows::keep_windows.after(Stage::Cascade));
    for plugin in [actions::plugin, draw::plugin, epidemic::plugin, infect::plugin, cascade::plugin] {
        plugin(&mut schedule);
    }
    schedule
}

/// A run condition: this run resolves `step`.
fn due(step: Step) -> impl Fn(Res<Task>) -> bool {
    move |task| *task == Task::Step(step)
}
