//! The hint: the computer's plan for a person's choice, to take whole or a step at a time.

use super::{
    Session,
    plan::{Advice, Plan},
};
use crate::{
    bots::classic::{Advisor, Model, Proof},
    classic::{Goal, Move, Refusal, Step, View},
    engine::BitSet,
    i18n::say,
    teach::Puzzle,
    window::shell::Storage,
};

impl Session {
    /// Why there is no hint now.
    pub(super) fn hint_block(&self) -> Option<String> {
        match self.offers() {
            _ if self.is_guided() => Some(say!(self.words, "guide-is-on")),
            _ if self.state.trial.is_some() => Some(say!(self.words, "trial-is-on")),
            _ if matches!(self.puzzle(), Some(Puzzle::Lesson(_))) => {
                Some(say!(self.words, "puzzle-no-hint"))
            }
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
    pub(super) fn known_to_the_hint(&self) -> View {
        let chooser = self.chooser().filter(|_| self.hides_hands());
        chooser.map_or(self.actual(), |seat| self.actual().known_to(seat))
    }

    pub(super) fn start_hint(&mut self, storage: &Storage) {
        let brief = self.brief(self.known_to_the_hint(), BitSet::EMPTY);
        let goal = self.turn_puzzle().map(|puzzle| puzzle.goal);
        let think = move |advisor: &Advisor| {
            let is_acting = brief.view.turn.step == Step::Actions;
            let solution = match goal.filter(|_| is_acting) {
                Some(Goal::Win) => {
                    let model = Model::of(&brief.view);
                    Some(model.winning_turn(advisor.refused).unwrap_or_default())
                }
                Some(goal) => Proof::of(&brief.view, goal).map(|proof| proof.shortest),
                None => None,
            };
            match solution {
                Some(moves) if moves.is_empty() => Plan::none(say!(brief.words, "puzzle-no-way")),
                Some(moves) => brief.plan(&moves, &[]),
                None => brief.suggest(advisor),
            }
        };
        let advisor = Advisor {
            requests: self.record.requests(),
            ..Advisor::strong()
        };
        self.state.hint = Some(Advice::start(advisor, storage, think));
    }

    /// A hint counts once it can be read.
    pub(super) fn count_the_hint(&mut self) {
        let is_ready = self
            .state
            .hint
            .as_ref()
            .is_some_and(|hint| hint.plan().is_some());
        if is_ready && self.hint_is_face_up() {
            self.note_a_hint();
        }
    }

    pub(super) fn hint_is_face_up(&self) -> bool {
        !self.hides_hands() || self.state.handover.peeking == self.chooser()
    }

    /// The `whole` hint stops short of ending the turn, which could not be undone.
    pub(super) fn take_the_hint(&mut self, whole: bool) -> Result<(), Refusal> {
        let Some(hint) = self
            .state
            .hint
            .take_if(|hint| !hint.steps_left().is_empty())
        else {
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
