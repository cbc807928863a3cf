//! The moment between a game's last move and its end screen: what ended it, and then a scene.

use bevy_egui::egui::{Color32, Key, Rect, Ui};

use super::{Intent, PanelContext, Session, clock::DOUBLE_CLICK, moments};
use crate::{
    engine::Outcome,
    i18n::say,
    window::{
        play::{
            Tick,
            tableau::{self, Tableau},
        },
        ui::{Illustration, widgets::keyed},
    },
};

/// In seconds.
const SCENE: f32 = 3.2;

pub fn scene(outcome: Outcome) -> Illustration {
    match outcome {
        Outcome::Won => Illustration::named("scenes/supplied"),
        _ => tableau::ending(outcome, None),
    }
}

/// How long the last delivery or the last waste roll is on show.
fn prelude(outcome: Option<Outcome>) -> f32 {
    match outcome {
        Some(Outcome::Won) => moments::DROP,
        Some(Outcome::Waste) => moments::WASTE_ROLL,
        _ => 0.0,
    }
}

impl Session {
    /// Returns whether it is running.
    pub(super) fn run_the_finale(&mut self, tick: &Tick) -> bool {
        let outcome = self.actual().outcome();
        if outcome.is_some() && self.state.coach.is_none() {
            self.state.coach = Some(self.start_coach(tick.storage));
        }
        let was_running = self.state.finale.is_some();
        let later = self.state.finale.map(|seconds| seconds + tick.elapsed);
        self.state.finale = later.filter(|&seconds| seconds < prelude(outcome) + SCENE);
        was_running
    }

    /// A hurried team is still clicking as it begins.
    pub(super) fn skip_the_finale(&mut self) {
        let soonest = prelude(self.actual().outcome()).max(2.0 * DOUBLE_CLICK);
        self.state.finale.take_if(|seconds| *seconds > soonest);
    }
}

pub fn show(ui: &Ui, screen: Rect, board: Rect, cx: &PanelContext) {
    let (Some(seconds), Some(outcome)) = (cx.session.state.finale, cx.view.outcome()) else {
        return;
    };
    let skip = keyed(ui, screen, &say!(cx.words, "skip"), Some(Key::Space));
    cx.ask(skip.clicked(), Intent::SkipTheFinale);
    tableau::prepare(ui.ctx(), scene(outcome));
    let progress = (seconds - prelude(Some(outcome))) / SCENE;
    if progress > 0.0 {
        let painter = ui.painter().with_clip_rect(board);
        painter.rect_filled(board, 0.0, Color32::from_black_alpha(150));
        let detail = cx.words.rapid_outcome(outcome);
        Tableau::Ending(outcome, scene(outcome)).show(&painter, board, progress, detail, cx.words);
    }
}
