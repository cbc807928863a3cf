//! Plays the journal at the players' pace, and stops at event windows that matter or when asked to.

use super::Playable;
use crate::storage::{Record, Settings};

/// What an entry of the journal is to playback.
#[derive(Clone, Copy, PartialEq)]
pub enum Beat {
    /// It follows at once from a move, so the players can make their next without waiting for it.
    Action,
    /// An action that says whose turn it is. Skipping stops short of it.
    NewTurn,
    /// A card is turned, a die is rolled or a scene is shown, or something comes of that.
    Reveal,
    /// One of the `count` outbreaks of a chain.
    Outbreak { index: usize, count: usize },
    /// A moment at which an event may be played.
    Window {
        /// As far as the table knows, someone holds one that fits.
        usable: bool,
        /// "Wait, event!" stops here.
        awaitable: bool,
    },
}

impl Beat {
    fn is_action(self) -> bool {
        matches!(self, Self::Action | Self::NewTurn)
    }

    fn is_window(self) -> bool {
        matches!(self, Self::Window { .. })
    }
}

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
pub enum Halt {
    /// The entry on show needs more time.
    Playing,
    /// The screen shows a choice, or the end.
    Settled,
    /// A window's time is over, and the game is waiting in it.
    WindowPassed,
    /// A chain has been passed over, for the theatre to show.
    Chain,
}

impl Playback {
    /// Shows the end of the journal at once, stopped if it ends in a window.
    pub(super) fn at_end<G: Playable>(record: &Record<G>) -> Self {
        let journal = record.history.journal();
        let at = journal.len() - 1;
        Self {
            at,
            progress: 1.0,
            held: G::beat(record, &journal[at]).is_window(),
            ..Self::default()
        }
    }

    pub(super) fn jump_to_end<G: Playable>(&mut self, record: &Record<G>) {
        *self = Self {
            waiting: self.waiting,
            ..Self::at_end(record)
        };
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

    /// Whether the screen is at the game's present choice, or has only actions left to show.
    pub(super) fn is_at_choice<G: Playable>(&self, record: &Record<G>) -> bool {
        let journal = record.history.journal();
        let to_come = &journal[self.at + 1..];
        match G::beat(record, &journal[self.at]) {
            Beat::Window { .. } => self.held && to_come.is_empty(),
            Beat::Action | Beat::NewTurn => to_come
                .iter()
                .all(|entry| G::beat(record, entry).is_action()),
            Beat::Reveal | Beat::Outbreak { .. } => self.progress >= 1.0 && to_come.is_empty(),
        }
    }

    /// A move was made when the journal had `known` entries: goes straight to what it did.
    pub(super) fn follow_move(&mut self, known: usize) {
        *self = Self {
            at: known - 1,
            progress: 1.0,
            released: true,
            staying: self.held || self.staying,
            waiting: self.waiting,
            ..Self::default()
        };
    }

    /// If `heedful`, it stops unasked in a window that matters.
    pub(super) fn advance<G: Playable>(
        &mut self,
        record: &Record<G>,
        mut elapsed: f32,
        settings: &Settings,
        heedful: bool,
    ) -> Halt {
        let journal = record.history.journal();
        loop {
            let entry = &journal[self.at];
            let beat = G::beat(record, entry);
            if let Beat::Window { usable, awaitable } = beat
                && !self.released
                && !self.held
            {
                self.held = (self.waiting && awaitable)
                    || (usable && (self.staying || settings.ask_at_every_window))
                    || (heedful && G::window_matters(record, &journal[..=self.at]));
                self.waiting &= !self.held;
                self.staying = false;
            }
            if self.held {
                self.skipping = false;
                return Halt::Settled;
            }
            let last = self.at + 1 == journal.len();
            self.skipping &= !(last && beat == Beat::NewTurn);
            let seconds = G::seconds(entry) * settings.speed.stretch();
            self.progress = if seconds > 0.0 && !self.skipping {
                (self.progress + elapsed / seconds).min(1.0)
            } else {
                1.0
            };
            if self.progress < 1.0 {
                return Halt::Playing;
            }
            if last && beat.is_window() {
                self.released = true;
                return Halt::WindowPassed;
            }
            if last {
                self.skipping = false;
                return Halt::Settled;
            }
            self.at += 1;
            self.progress = 0.0;
            self.released = false;
            elapsed = 0.0;
            match G::beat(record, &journal[self.at]) {
                Beat::NewTurn => {
                    self.waiting = false;
                    self.staying = false;
                }
                Beat::Outbreak { index: 0, count }
                    if !self.skipping && settings.theatre.opens_for(count) =>
                {
                    self.at += count - 1;
                    self.progress = 1.0;
                    self.staying = false;
                    return Halt::Chain;
                }
                next => self.staying &= next.is_action() || next.is_window(),
            }
        }
    }
}
