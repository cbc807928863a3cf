//! The hint: the computer's plan for a person's choice, to take whole or a step at a time.

use super::{Session, plan::Advice};
use crate::{
    bots::classic::{Advisor, Vetoes},
    classic::{Move, Refusal},
    i18n::say,
    window::shell::Storage,
};

impl Session {
    /// Why there is no hint now.
    pub(super) fn hint_block(&self) -> Option<String> {
        match self.offers() {
            _ if self.is_guided() => Some(say!(self.words, "guide-is-on")),
            _ if self.puzzle().is_some() => Some(say!(self.words, "puzzle-no-hint")),
            _ if self.hides_hands() && self.playback.is_held() => {
                Some(say!(self.words, "advice-not-in-window"))
            }
            Ok(offers) => offers
                .view
                .turn
                .outcome()
                .map(|_| self.words.refusal(Refusal::GameOver)),
            Err(refusal) => Some(self.explanation(refusal)),
        }
    }

    /// With private hands it knows only the chooser's cards, and only they can see it.
    pub(super) fn start_hint(&mut self, storage: &Storage) {
        let view = self
            .chooser()
            .filter(|_| self.hides_hands())
            .map_or(self.actual(), |seat| self.actual().known_to(seat));
        // The coach does not look ahead, and the hint at a turn that it doubts is the plan that it scored.
        let advisor = Advisor {
            lookahead: !self.state.coached,
            ..Advisor::strong()
        };
        self.state.hint = Some(Advice::start(
            view,
            advisor,
            Vetoes::default(),
            self.words,
            storage,
        ));
    }

    pub(super) fn hint_is_face_up(&self) -> bool {
        !self.hides_hands() || self.state.handover.peeking == self.chooser()
    }

    /// The `whole` hint stops short of ending the turn, which could not be undone.
    pub(super) fn take_the_hint(&mut self, whole: bool) -> Result<(), Refusal> {
        let Some(hint) = self.state.hint.take_if(|hint| hint.plan().is_some()) else {
            return Ok(());
        };
        let mut moves = Vec::new();
        for step in hint.steps_left() {
            // A hand that the hint could not see may now be over the limit.
            let unsure = self.hides_hands() && matches!(moves.last(), Some(Move::Give { .. }));
            if !moves.is_empty() && (!whole || unsure || step.chosen == Move::End) {
                break;
            }
            moves.push(step.chosen);
        }
        if moves == [Move::Continue] {
            self.playback.release();
            return Ok(());
        }
        self.make(&moves)?;
        let still_legal = |hint: &Advice| self.actual().check(hint.steps_left()[0].chosen).is_ok();
        self.state.hint = hint
            .after(moves.len())
            .filter(|hint| self.offers().is_ok() && still_legal(hint));
        Ok(())
    }
}
