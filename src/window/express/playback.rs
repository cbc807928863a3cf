//! Plays the journal at the player's pace.

use crate::{
    express::{Entry, Happening, Step},
    storage::Settings,
    teach::Story,
};

/// How far the screen has got through the journal.
#[derive(Default)]
pub struct Playback {
    /// The entry on show.
    pub at: usize,
    /// How much of its time has passed, from 0 to 1.
    pub progress: f32,
    /// Running on to the next choice without pause.
    pub skipping: bool,
}

/// Whether an entry follows from a move with no die rolled, so that the next move need not wait.
fn is_deed(entry: &Entry) -> bool {
    use Happening as H;
    matches!(
        entry.what,
        H::Began
            | H::TurnBegan
            | H::Travelled { .. }
            | H::Treated { .. }
            | H::Cured(_)
            | H::Eradicated(_)
            | H::Forwent(_)
    )
}

/// How long an entry is on show at normal speed.
fn seconds(entry: &Entry) -> f32 {
    use Happening as H;
    match entry.what {
        H::CityRolled { .. } | H::Reached { .. }
            if entry.view.turn.step == Step::FirstInfections =>
        {
            0.35
        }
        H::Began | H::Travelled { .. } | H::Treated { .. } | H::Forwent(_) | H::Kept(_) => 0.3,
        H::Reached { .. }
        | H::Researched { .. }
        | H::Rolled(_)
        | H::Ended(_)
        | H::Quarantined(_) => 0.7,
        H::CityRolled {
            epidemic: false, ..
        }
        | H::Advanced { .. }
        | H::Dispatched(_)
        | H::TurnBegan => 1.1,
        H::RoleRolled(_) | H::Slept => 1.4,
        H::CityRolled { .. }
        | H::EventRolled(_)
        | H::Reemerged { .. }
        | H::Cured(_)
        | H::Eradicated(_) => 2.0,
        H::BrokeOut { .. } => 2.6,
    }
}

impl Playback {
    /// Shows the last of `entries` entries, with its time used up.
    pub fn after(entries: usize) -> Self {
        Self {
            at: entries - 1,
            progress: 1.0,
            skipping: false,
        }
    }

    pub fn is_over(&self, journal: &[Entry]) -> bool {
        self.at + 1 == journal.len() && self.progress >= 1.0
    }

    pub fn is_at_choice(&self, journal: &[Entry]) -> bool {
        self.is_over(journal) || journal[self.at..].iter().all(is_deed)
    }

    /// Returns the story of a chain that it passed over, for the theatre to show.
    pub fn advance(
        &mut self,
        journal: &[Entry],
        mut elapsed: f32,
        settings: &Settings,
    ) -> Option<Story> {
        loop {
            let seconds = if self.skipping {
                0.0
            } else {
                seconds(&journal[self.at]) * settings.speed.stretch()
            };
            self.progress = if seconds > 0.0 {
                (self.progress + elapsed / seconds).min(1.0)
            } else {
                1.0
            };
            if self.progress < 1.0 || self.is_over(journal) {
                self.skipping = false;
                return None;
            }
            self.at = self.at + 1;
            self.progress = 0.0;
            elapsed = 0.0;
            if let Happening::BrokeOut {
                chain, index: 0, ..
            } = &journal[self.at].what
                && !self.skipping
                && settings.theatre.opens_for(chain.outbreaks.len())
            {
                *self = Self::after(self.at + chain.outbreaks.len());
                return Story::latest(&journal[..self.at]);
            }
        }
    }
}
