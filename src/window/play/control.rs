//! What can be asked of any game: undo, skipping, the history and the panels.

use super::{Drawer, Playable, Session, lapse::Lapse};
use crate::i18n::say;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Undo,
    Redo,
    /// Runs playback on to the next choice.
    Skip,
    /// Looks at an entry of the journal, or returns to the game.
    Review(Option<usize>),
    Drawer(Option<Drawer>),
    Pause(bool),
    ShowEnding(bool),
    /// Puts the end screen's time-lapse at the end of a turn.
    Lapse {
        turn: u16,
        runs: bool,
    },
    /// Backs out of whatever is open, or else opens the menu.
    Escape,
}

impl Control {
    /// Opens the history at the last entry that has been shown.
    pub const REVIEW_LATEST: Self = Self::Review(Some(usize::MAX));
}

/// Both kinds share one queue, which keeps their order.
pub enum Request<G: Playable> {
    Control(Control),
    Intent(G::Intent),
}

impl<G: Playable> Session<G> {
    pub(super) fn apply(&mut self, request: Request<G>) {
        let handled = match request {
            Request::Control(control) => self.control(control),
            Request::Intent(intent) => G::handle(self, intent),
        };
        self.notice = handled.err();
    }

    /// `Err` is a notice for the players.
    pub fn control(&mut self, control: Control) -> Result<(), String> {
        if G::intercept(self, control)? {
            return Ok(());
        }
        match control {
            Control::Undo | Control::Redo => self.undo(control == Control::Redo)?,
            Control::Skip if self.is_running() => self.playback.skip(),
            Control::Skip => {}
            Control::Review(entry) => {
                self.review = entry.map(|entry| entry.min(self.playback.at()));
                if self.record.history.outcome().is_some() && self.is_at_last_entry() {
                    self.panels.ending = false;
                }
            }
            Control::Drawer(drawer) => self.panels.drawer = drawer,
            Control::Pause(paused) => self.panels.menu = paused,
            Control::ShowEnding(shown) => self.panels.ending = shown,
            Control::Lapse { turn, runs: true } => self.panels.lapse = Lapse::Running(turn.into()),
            Control::Lapse { turn, .. } => self.panels.lapse = Lapse::Resting(turn),
            Control::Escape if self.review.is_some() => self.review = None,
            Control::Escape if self.panels.drawer.is_some() => self.panels.drawer = None,
            Control::Escape => self.panels.menu = true,
        }
        Ok(())
    }

    /// Why undo, or redo if `forward`, is not possible now.
    pub fn undo_block(&self, forward: bool) -> Option<String> {
        let history = &self.record.history;
        G::history_block(self).or_else(|| {
            if forward {
                (!history.can_redo()).then(|| say!(self.words, "redo-nothing"))
            } else {
                (!history.can_undo()).then(|| say!(self.words, G::NOTHING_TO_UNDO))
            }
        })
    }

    fn undo(&mut self, forward: bool) -> Result<(), String> {
        self.undo_block(forward).map_or(Ok(()), Err)?;
        let history = &mut self.record.history;
        let stepped = if forward {
            history.redo()
        } else {
            history.undo()
        };
        if stepped {
            self.playback.jump_to_end(&self.record);
            self.panels.ending = !self.is_guided();
            self.panels.lapse = Lapse::default();
            G::on_undo(self);
            self.changed();
        }
        Ok(())
    }
}
