//! What Rapid Response sounds like.

use super::Session;
use crate::{
    engine::Outcome,
    rapid::{Entry, Happening as H},
    window::sound::Sound,
};

impl Session {
    /// `before` is the clock at the last frame. It ticks at 60 and 30 seconds, and at each of the last ten.
    pub(super) fn sound(&mut self, before: Option<f32>) -> Option<Sound> {
        let second = before
            .zip(self.seconds())
            .map(|(before, now)| [before, now].map(|seconds| seconds.ceil() as u16));
        let tick = self.is_counting()
            && second.is_some_and(|[before, now]| now < before && matches!(now, 60 | 30 | 1..=10));
        let keeper = &mut self.sitting.keeper;
        let deed = keeper
            .ear
            .hear(keeper.record.history.journal(), |entry: &Entry| {
                Some(match entry.what {
                    H::Rolled(_) | H::Rerolled(_) => Sound::Dice,
                    H::Wasted(..) => Sound::Gain,
                    H::Delivered { .. } => Sound::Cure,
                    H::TokenPaid => Sound::Alarm,
                    H::Ended(Outcome::Won) => Sound::Won,
                    H::Ended(_) => Sound::Lost,
                    H::TurnBegan | H::Restarted => return None,
                    _ => Sound::Move,
                })
            });
        deed.or(tick.then_some(Sound::Tick))
    }
}
