//! With private hands: whose cards are face up. A hand is shown once for each decision of its owner's,
//! and turns face down by itself when that is over.

use super::Session;
use crate::classic::{Happening, Seat, Step, Table};

#[derive(Default)]
pub struct Handover {
    pub peeking: Option<Seat>,
    /// As of the last frame.
    decider: Option<Seat>,
}

impl Session {
    /// The person whose cards the moment that playback has reached calls for.
    pub(super) fn decider(&self) -> Option<Seat> {
        let entry = self.played().last()?;
        let view = &entry.view;
        let seat = match (self.draft(), &entry.what, view.turn.step) {
            (Some(draft), ..) if let Some(seat) = draft.hand(view) => seat,
            _ if let Some((person, _)) = self.favour() => person,
            (_, Happening::Drew(_), _) | (.., Step::Actions | Step::Draw) => view.turn.active,
            (.., Step::HandLimit) => view.over_the_limit().first()?,
            _ => return None,
        };
        Some(seat).filter(|&seat| !self.is_computer(seat) || self.state.teammates.stopped)
    }

    /// The person who has yet to be handed the screen.
    pub(super) fn awaited(&self) -> Option<Seat> {
        let has_cards = |&seat: &Seat| !self.shown().player(seat).hand.is_empty();
        self.decider()
            .filter(|&seat| self.hides_hands() && self.state.handover.peeking != Some(seat))
            .filter(has_cards)
    }

    pub(super) fn follow_the_decision(&mut self) {
        let decider = self.decider();
        let handover = &mut self.state.handover;
        if std::mem::replace(&mut handover.decider, decider) != decider {
            handover.peeking.take_if(|seat| Some(*seat) != decider);
        }
    }

    /// Someone who looked at their cards out of turn has had their say.
    pub(super) fn cover_other_hands(&mut self) {
        let handover = &mut self.state.handover;
        let decider = handover.decider;
        handover.peeking.take_if(|seat| Some(*seat) != decider);
    }
}
