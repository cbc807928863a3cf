//! How far the end screen's time-lapse has got. It runs once by itself, and then rests.

use super::{Playable, Session};
use crate::{
    storage::{Settings, Speed},
    window::theme,
};

const TURNS_A_SECOND: f32 = 3.0;

#[derive(Clone, Copy, Default)]
pub enum Lapse {
    #[default]
    NotBegun,
    Running(f32),
    Resting(u16),
}

impl<G: Playable> Session<G> {
    /// The turn at whose end it stands.
    pub fn lapse(&self) -> usize {
        match self.panels.lapse {
            Lapse::NotBegun => 0,
            Lapse::Running(turn) => turn as usize,
            Lapse::Resting(turn) => turn.into(),
        }
    }

    pub fn lapse_is_running(&self) -> bool {
        matches!(self.panels.lapse, Lapse::Running(_))
    }

    /// Returns whether it is running.
    pub(super) fn run_the_lapse(&mut self, elapsed: f32, settings: &Settings) -> bool {
        if self.ending().is_none() || G::REAL_TIME {
            return false;
        }
        let [first, last] =
            [self.journal()[0].view, self.actual()].map(|view| G::standing(&view).0);
        let unwanted = settings.speed == Speed::Instant || theme::appearance().still;
        self.panels.lapse = match self.panels.lapse {
            Lapse::Resting(_) => return false,
            Lapse::NotBegun if !unwanted => Lapse::Running(first.saturating_sub(1).into()),
            Lapse::Running(turn) if turn < last.into() => {
                Lapse::Running(turn + elapsed * TURNS_A_SECOND)
            }
            _ => Lapse::Resting(last),
        };
        true
    }
}
