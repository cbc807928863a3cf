//! What Express sounds like.

use super::{Session, tray::is_a_roll};
use crate::{
    engine::Outcome,
    express::{Entry, Happening as H},
    window::sound::Sound,
};

impl Session {
    pub(super) fn sound(&mut self) -> Option<Sound> {
        let keeper = &mut self.sitting.keeper;
        keeper.ear.hear(
            &keeper.record.history.journal()[..=self.playback.at],
            |entry: &Entry| {
                Some(match entry.what {
                    H::Travelled { .. } => Sound::Move,
                    H::Treated { .. } => Sound::Treat,
                    H::Researched { .. } => Sound::Gain,
                    H::CityRolled { epidemic: true, .. } => Sound::Epidemic,
                    H::Reached { contact, .. } if contact.added > 0 => Sound::Infect,
                    H::BrokeOut { .. } => Sound::Outbreak,
                    H::Cured(_) | H::Eradicated(_) => Sound::Cure,
                    H::Ended(Outcome::Won) => Sound::Won,
                    H::Ended(_) => Sound::Lost,
                    ref what if is_a_roll(what) => Sound::Dice,
                    _ => return None,
                })
            },
        )
    }
}
