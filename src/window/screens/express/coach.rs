//! The coach on Express's end screen: what the dice did, what the choices cost, and the worst three.

use bevy_egui::egui::Ui;

use super::{PanelContext, session::Session};
use crate::{
    bots::express::{Critique, Review, Solver},
    i18n::{Words, say},
    window::{
        play::coach::{self, Card},
        shell::{Storage, Task},
        ui::widgets::{Speaks, text},
    },
};

pub type Coach = Task<Review>;

impl Session {
    pub(super) fn start_coach(&self, storage: &Storage) -> Coach {
        let history = &self.record.history;
        let (start, moves) = (history.start().clone(), Vec::from_iter(history.moves()));
        Task::start(storage, move |_| Solver::strong().review(&start, &moves))
    }

    pub(super) fn coach_review(&self) -> Option<&Review> {
        self.state.coach.as_ref()?.answer()
    }
}

/// In points of the chance of winning.
fn points(share: f32) -> u32 {
    (share.abs() * 100.0).round() as u32
}

fn verdict(review: &Review, words: Words) -> String {
    let luck = review.all_luck();
    let way = if luck < 0.0 { "took" } else { "gave" };
    let swings = review.luck.iter();
    let swing = swings.max_by(|a, b| (a.1 * luck.signum()).total_cmp(&(b.1 * luck.signum())));
    let turn = swing.map_or(1, |&(turn, _)| turn);
    say!(
        words,
        "express-coach-luck",
        chance = words.percent(review.at_first.into()),
        choices = points(review.choices),
        way = way,
        luck = points(luck),
        turn = turn
    )
}

pub fn show(ui: &mut Ui, cx: &PanelContext) {
    let (words, review) = (cx.words, cx.session.coach_review());
    let line = review.map_or(" ".into(), |review| verdict(review, words));
    text(line)
        .bold()
        .size(15.0)
        .show(ui)
        .tip(say!(words, "express-coach-method"));
    let heading = match review.map(|review| &review.critiques[..]) {
        None => say!(words, "coach-thinking"),
        Some([]) => say!(words, "express-coach-agrees"),
        Some(_) => say!(words, "coach-heading"),
    };
    let card = |critique: &Critique| {
        let view = &critique.view;
        let phase = view.phase().map_or("", |phase| phase.name());
        let title = say!(
            words,
            "express-coach-turn",
            turn = view.turn.number,
            phase = phase
        );
        let instead = words.list(
            critique
                .instead
                .iter()
                .map(|&chosen| words.express_move(chosen)),
        );
        Card::of_chances(
            title,
            critique.chances,
            &instead,
            critique.after_moves,
            words,
        )
    };
    coach::show(
        ui,
        cx,
        heading,
        review.map(|review| review.critiques.iter().map(card).collect()),
    );
}
