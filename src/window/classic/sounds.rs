//! What the classic game sounds like. No sound depends on a hidden card.

use super::Session;
use crate::{
    classic::{Card, Entry, Happening as H, Outcome},
    window::sound::Sound,
};

impl Session {
    pub(super) fn sound(&mut self) -> Option<Sound> {
        let played = &self.keeper.record.history.journal()[..=self.playback.at()];
        self.keeper.ear.hear(played, |entry: &Entry| {
            Some(match entry.what {
                H::Travelled { .. } => Sound::Move,
                H::Treated { .. } | H::Cleared { .. } => Sound::Treat,
                H::Built { .. } | H::Played { .. } | H::Shared { .. } | H::Stored(_) => Sound::Gain,
                H::Drew(cards) if cards.contains(&Card::Epidemic) => Sound::Epidemic,
                H::Drew(_) | H::Discarded { .. } | H::Intensified { .. } => Sound::Card,
                H::Reached { contact, .. } if contact.added > 0 => Sound::Infect,
                H::BrokeOut { .. } => Sound::Outbreak,
                H::Cured { .. } | H::Eradicated(_) => Sound::Cure,
                H::Ended(Outcome::Won) => Sound::Won,
                H::Ended(_) => Sound::Lost,
                _ => return None,
            })
        })
    }
}
