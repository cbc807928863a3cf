//! The end screen's three turns on which the coach most disagrees, each a way into a branch.

use bevy_egui::egui::Ui;

use super::{PanelContext, Session};
use crate::{
    bots::classic::{Advisor, Critique, PlayedTurn, Reason, played_turns},
    i18n::say,
    storage::Notes,
    window::{
        play::coach::{self, Card},
        shell::{Storage, Task},
    },
};

/// Each critique with the reason for the coach's own turn.
pub type Coach = Task<Vec<(Critique, String)>>;

impl Session {
    pub(super) fn start_coach(&self, storage: &Storage) -> Coach {
        let mut turns = played_turns(&self.record.history);
        let (words, names) = (self.words, self.names.clone());
        if self.hides_hands() {
            turns = turns
                .into_iter()
                .map(PlayedTurn::as_its_player_knew_it)
                .collect();
        }
        // A turn with a hint has had the coach's opinion, which may have allowed for a promise.
        let Notes {
            computer_turns,
            hinted_turns,
            ..
        } = &self.record.notes;
        let aided = computer_turns | hinted_turns;
        turns.retain(|turn| !aided.contains(&turn.start.turn.number.into()));
        Task::start(storage, move |cancelled| {
            let explained = |critique: Critique| {
                let start = &critique.turn.start;
                let why = Reason::of(start, &critique.instead, 0, &[]).told(start, &names, words);
                (critique, why)
            };
            Advisor::strong()
                .until(cancelled)
                .critiques(&turns)
                .into_iter()
                .map(explained)
                .collect()
        })
    }

    pub(super) fn critiques(&self) -> Option<&[(Critique, String)]> {
        self.state.coach.as_ref()?.answer().map(Vec::as_slice)
    }
}

pub fn show(ui: &mut Ui, cx: &PanelContext) {
    let words = cx.words;
    let critiques = cx.session.critiques();
    let heading = match critiques {
        None => say!(words, "coach-thinking"),
        Some([]) => say!(words, "coach-agrees"),
        Some(_) => say!(words, "coach-heading"),
    };
    let card = |(critique, why): &(Critique, String)| {
        let turn = critique.turn.start.turn;
        let title = say!(
            words,
            "coach-turn",
            turn = turn.number,
            player = cx.name(turn.active)
        );
        Card::of_chances(
            title,
            critique.chances,
            why,
            critique.turn.after_moves,
            words,
        )
    };
    coach::show(
        ui,
        cx,
        heading,
        critiques.map(|critiques| critiques.iter().map(card).collect()),
    );
}
