//! The coach on Rapid Response's end screen: the three turns that cost most.

use bevy_egui::egui::Ui;

use super::{PanelContext, Session, price::price};
use crate::{
    bots::rapid::{Click, Crew, Critique, Slip, clicks},
    i18n::say,
    window::{
        play::coach::{self, Card},
        shell::{Storage, Task},
    },
};

/// Every click of the game, and the critiques.
pub type Coach = Task<(Vec<Click>, Vec<Critique>)>;

impl Session {
    pub(super) fn start_coach(&self, storage: &Storage) -> Coach {
        let (history, notes) = (&self.record.history, &self.record.notes);
        let (start, moves) = (history.start().clone(), Vec::from_iter(history.moves()));
        let aided = &notes.computer_turns | &notes.hinted_turns;
        Task::start(storage, move |_| {
            let clicks = clicks(&start, &moves);
            let critiques = Crew::strong().critiques(&clicks, |turn| !aided.contains(&turn));
            (clicks, critiques)
        })
    }

    pub(super) fn coach_review(&self) -> Option<&(Vec<Click>, Vec<Critique>)> {
        self.state.coach.as_ref()?.answer()
    }
}

pub fn show(ui: &mut Ui, cx: &PanelContext) {
    let words = cx.words;
    let critiques = cx
        .session
        .coach_review()
        .map(|(_, critiques)| &critiques[..]);
    let heading = match critiques {
        None => say!(words, "coach-thinking"),
        Some([]) => say!(words, "coach-agrees"),
        Some(_) => say!(words, "rapid-coach-heading"),
    };
    let card = |critique: &Critique| {
        let [choices, slowness] =
            [critique.choices, critique.slowness].map(|seconds| seconds.round() as u32);
        let slip = critique.worst.as_ref();
        let detail = match slip {
            Some(Slip {
                view,
                made,
                instead,
            }) if choices > slowness => {
                let [made, instead] = [made, &instead.moves].map(|moves| price(view, moves, words));
                say!(words, "rapid-coach-slip", made = made, instead = instead)
            }
            _ if slowness >= choices => say!(words, "rapid-coach-slow", seconds = slowness),
            _ => say!(words, "rapid-coach-small"),
        };
        Card {
            title: say!(
                words,
                "coach-turn",
                turn = critique.turn,
                player = &cx.session.names[critique.seat.index()]
            ),
            figure: say!(words, "rapid-coach-cost", seconds = choices + slowness),
            tip: words.paragraph(&[
                detail.clone(),
                slip.map(|slip| slip.instead.purpose.told(&slip.view, words))
                    .unwrap_or_default(),
                say!(
                    words,
                    "rapid-coach-tip",
                    choices = choices,
                    slowness = slowness
                ),
            ]),
            detail,
            after_moves: critique.after_moves,
        }
    };
    coach::show(
        ui,
        cx,
        heading,
        critiques.map(|critiques| critiques.iter().map(card).collect()),
    );
}
