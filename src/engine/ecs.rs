//! What the three games' worlds have in common: their schedule, and the journal.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{Entry, Secrets};

/// What one run of a dice game's schedule resolves.
#[derive(Resource, Clone, Copy, PartialEq)]
pub enum Task<Move: Send + Sync + 'static, Step: Send + Sync + 'static> {
    /// A move that has passed its check.
    Move(Move),
    Step(Step),
}

/// Entries not yet taken.
#[derive(Resource)]
pub struct Journal<H: Send + Sync + 'static, V: Send + Sync + 'static> {
    pub entries: Vec<Entry<H, V>>,
    /// Whether something hidden has been shown since the last move.
    pub secrets: Secrets,
    /// Simulations keep no entries.
    pub off: bool,
}

impl<H: Send + Sync, V: Send + Sync> Default for Journal<H, V> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            secrets: Secrets::Kept,
            off: false,
        }
    }
}

impl<H: Send + Sync, V: Copy + Send + Sync> Journal<H, V> {
    #[inline]
    pub fn add(&mut self, what: H, view: &V) {
        if !self.off {
            self.entries.push(Entry { what, view: *view });
        }
    }
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Rules;

/// An empty schedule in which the order of systems is never left to chance.
pub fn rules_schedule() -> Schedule {
    let mut schedule = Schedule::new(Rules);
    schedule
        .set_executor(SingleThreadedExecutor::new())
        .set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        });
    schedule
}
