//! Plays the journal at the players' pace, and stops at event windows when asked to.

use crate::{
    classic::{Card, Entry, Happening, Phase, Step, Window},
    storage::Settings,
};

/// How far the screen has got through the journal.
#[derive(Default)]
pub struct Playback {
    /// The entry on show.
    at: usize,
    /// How much of its time has passed, from 0 to 1.
    progress: f32,
    /// Stopped in an event window until someone continues.
    held: bool,
    /// The window on show has been let pass.
    released: bool,
    /// "Wait, event!" is pressed.
    waiting: bool,
    /// An event was played in this window, so it stays open for another.
    staying: bool,
    /// Running on to the next choice without pause.
    skipping: bool,
}

/// Why [`Playback::advance`] returned.
#[derive(PartialEq)]
pub enum Halt {
    /// The entry on show needs more time.
    Playing,
    /// The screen shows a choice, or the end.
    Settled,
    /// A window's beat is over, and the game is waiting in it.
    WindowPassed,
    /// A chain has been passed over, for the theatre to show.
    Chain,
}

/// Whether an entry follows at once from a move, with no card turned: the players can make
/// their next move without waiting for it.
fn is_deed(what: &Happening) -> bool {
    use Happening as H;
    !matches!(
        what,
        H::Drew(_)
            | H::Increased
            | H::Struck(_)
            | H::Intensified { .. }
            | H::Reshuffled
            | H::Paused(_)
            | H::Turned(_)
            | H::Reached { .. }
            | H::BrokeOut { .. }
            | H::Slept
            | H::Ended(_)
    )
}

/// How long an entry is on show at normal speed. No time depends on a hidden card.
fn seconds(entry: &Entry) -> f32 {
    use Happening as H;
    match entry.what {
        H::Turned(_) | H::Reached { .. } if entry.view.turn.step == Step::FirstInfections => 0.3,
        H::Began | H::Travelled { .. } | H::Treated { .. } | H::Discarded { .. } => 0.3,
        H::Built { .. } | H::Shared { .. } | H::Stored(_) | H::Ordered(_) | H::Cleared { .. } => {
            0.45
        }
        H::Paused(Window::BeforeInfection) | H::Turned(_) => 0.7,
        H::Reached { .. } | H::Ended(_) => 0.9,
        H::Played { .. } | H::Paused(_) | H::Struck(_) => 1.2,
        H::Drew(cards) if cards.contains(&Card::Epidemic) => 2.2,
        H::Drew(_)
        | H::TurnBegan
        | H::Increased
        | H::Intensified { .. }
        | H::Reshuffled
        | H::Slept => 1.6,
        H::Cured { .. } | H::Eradicated(_) => 2.0,
        H::BrokeOut { .. } => 2.6,
    }
}

impl Playback {
    /// Shows the end of `journal` at once, stopped if it ends in a window.
    pub fn at_end(journal: &[Entry]) -> Self {
        let at = journal.len() - 1;
        Self {
            at,
            progress: 1.0,
            held: matches!(journal[at].what, Happening::Paused(_)),
            ..Self::default()
        }
    }

    pub fn at(&self) -> usize {
        self.at
    }

    pub fn progress(&self) -> f32 {
        self.progress
    }

    pub fn is_held(&self) -> bool {
        self.held
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    pub fn set_waiting(&mut self, waiting: bool) {
        self.waiting = waiting;
    }

    pub fn skip(&mut self) {
        self.skipping = true;
    }

    /// Lets the window on show pass.
    pub fn release(&mut self) {
        if self.held {
            self.held = false;
            self.released = true;
            self.progress = 1.0;
        }
    }

    /// Whether the screen is at the game's present choice, or has only deeds left to show.
    pub fn is_at_choice(&self, journal: &[Entry]) -> bool {
        let shown = &journal[self.at].what;
        let to_come = &journal[self.at + 1..];
        match shown {
            Happening::Paused(_) => self.held && to_come.is_empty(),
            _ if is_deed(shown) => to_come.iter().all(|entry| is_deed(&entry.what)),
            _ => self.progress >= 1.0 && to_come.is_empty(),
        }
    }

    /// A move was made when the journal had `known` entries: goes straight to what it did.
    pub fn follow_move(&mut self, known: usize) {
        let staying = self.held || self.staying;
        *self = Self {
            at: known - 1,
            progress: 1.0,
            released: true,
            staying,
            waiting: self.waiting,
            ..Self::default()
        };
    }

    pub fn advance(
        &mut self,
        journal: &[Entry],
        mut elapsed: f32,
        settings: &Settings,
        private_hands: bool,
    ) -> Halt {
        loop {
            let entry = &journal[self.at];
            if let Happening::Paused(window) = entry.what
                && !self.released
                && !self.held
            {
                // With private hands, stopping only where an event is playable would show who
                // holds one.
                let usable = private_hands || entry.view.phase == Some(Phase::Window);
                let waited_for = self.waiting && (usable || window != Window::BeforeIntensify);
                self.held =
                    waited_for || (usable && (self.staying || settings.ask_at_every_window));
                self.waiting &= !self.held;
                self.staying = false;
            }
            if self.held {
                self.skipping = false;
                return Halt::Settled;
            }
            let last = self.at + 1 == journal.len();
            // Skipping stops short of the banner that says whose turn it is.
            let instant = self.skipping && !(last && entry.what == Happening::TurnBegan);
            let seconds = if instant {
                0.0
            } else {
                seconds(entry) * settings.speed.stretch()
            };
            self.skipping = instant;
            self.progress = if seconds > 0.0 {
                (self.progress + elapsed / seconds).min(1.0)
            } else {
                1.0
            };
            if self.progress < 1.0 {
                return Halt::Playing;
            }
            if last && matches!(entry.what, Happening::Paused(_)) {
                self.released = true;
                return Halt::WindowPassed;
            }
            if last {
                self.skipping = false;
                return Halt::Settled;
            }
            self.at = self.at + 1;
            self.progress = 0.0;
            self.released = false;
            elapsed = 0.0;
            match &journal[self.at].what {
                Happening::TurnBegan => {
                    self.waiting = false;
                    self.staying = false;
                }
                Happening::BrokeOut {
                    chain, index: 0, ..
                } if !self.skipping && settings.theatre.opens_for(chain.outbreaks.len()) => {
                    self.at = self.at + chain.outbreaks.len() - 1;
                    self.progress = 1.0;
                    self.staying = false;
                    return Halt::Chain;
                }
                what => self.staying &= is_deed(what) || matches!(what, Happening::Paused(_)),
            }
        }
    }
}
