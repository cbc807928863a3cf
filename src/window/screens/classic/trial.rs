//! "Why not this?": a turn of one's own, played as a trial and set beside the hint.

use bevy_egui::egui::{Context, Ui};

use super::{
    Intent, PanelContext, Session,
    plan::{Advice, Step},
};
use crate::{
    bots::classic::{Advisor, Comparison, Merit, Model},
    classic::{Move, Phase, View},
    engine::BitSet,
    i18n::say,
    window::{
        play::Control,
        shell::{Storage, Task},
        theme,
        ui::widgets::{Button, announce, dialog, glyph, icon, text},
    },
};

/// The merits that are listed for each side.
const MOST_MERITS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrialStep {
    Begin,
    Compare,
    /// Puts the comparison away.
    TryMore,
    /// Ends the trial, with its moves made.
    Keep,
    /// Takes its moves back, and shows the hint again.
    TakeBack,
}

pub struct Trial {
    after_moves: usize,
    start: View,
    hint: Advice,
    /// Where the hint's actions end.
    hinted: Model,
    wants_a_comparison: bool,
    /// With each side's merits. The hint's side is the first.
    comparison: Option<Task<(Comparison, [Vec<Merit>; 2])>>,
}

impl Trial {
    pub fn is_thinking(&self) -> bool {
        self.wants_a_comparison
            || self
                .comparison
                .as_ref()
                .is_some_and(|task| task.answer().is_none())
    }
}

impl Session {
    /// Whether the hint on show is for a turn's actions, so that other actions can be tried.
    pub(super) fn can_begin_a_trial(&self) -> bool {
        let has_steps = |hint: &Advice| !hint.steps_left().is_empty();
        self.state.hint.as_ref().is_some_and(has_steps)
            && self.actual().check_action().is_ok()
            && self.hint_is_face_up()
            && self.puzzle().is_none()
    }

    pub(super) fn step_the_trial(&mut self, step: TrialStep) -> Result<(), String> {
        match (step, self.state.trial.is_some()) {
            (TrialStep::Begin, false) if self.can_begin_a_trial() => self.begin_a_trial(),
            (TrialStep::Compare, true) => {
                let verdict = self.offers().and_then(|offers| offers.check(Move::End));
                verdict.map_err(|refusal| self.explanation(refusal))?;
                self.state.draft = None;
                self.state
                    .trial
                    .iter_mut()
                    .for_each(|trial| trial.wants_a_comparison = true);
            }
            (TrialStep::TryMore, _) => self
                .state
                .trial
                .iter_mut()
                .for_each(|trial| trial.comparison = None),
            (TrialStep::Keep, _) => self.state.trial = None,
            (TrialStep::TakeBack, _) if let Some(trial) = self.state.trial.take() => {
                while self.record.history.moves().len() > trial.after_moves {
                    self.control(Control::Undo)?;
                }
                self.state.draft = None;
                self.state.hint = Some(trial.hint);
            }
            _ => {}
        }
        Ok(())
    }

    fn begin_a_trial(&mut self) {
        let (known, start) = (Model::of(&self.known_to_the_hint()), self.actual());
        self.state.trial = self.state.hint.take().map(|hint| {
            let moves: Vec<_> = hint.steps_left().iter().map(|step| step.chosen).collect();
            Trial {
                after_moves: self.record.history.moves().len(),
                start,
                hinted: known.after(&moves),
                hint,
                wants_a_comparison: false,
                comparison: None,
            }
        });
    }

    /// A trial can always be taken back, so it may not look at a deck. `Err` is a notice.
    pub(super) fn check_the_trial(&self, moves: &[Move]) -> Result<(), String> {
        let (view, trial) = (self.actual(), &self.state.trial);
        let looks = |&chosen: &Move| {
            view.check(chosen).is_ok() && Model::of(&view).after(&[chosen]).board.turn.reordering
        };
        match trial.is_some() && moves.first().is_some_and(looks) {
            true => Err(say!(self.words, "trial-no-peeking")),
            false => Ok(()),
        }
    }

    /// After any change to the game.
    pub(super) fn follow_the_trial(&mut self) {
        let (made, view) = (self.record.history.moves().len(), self.actual());
        let is_acting = matches!(view.phase, Some(Phase::Actions | Phase::Discard));
        let is_taken_over = self.is_computer(view.turn.active) && !self.state.teammates.stopped;
        self.state.trial.take_if(|trial| {
            trial.comparison = None;
            made < trial.after_moves
                || !is_acting
                || is_taken_over
                || view.turn.number != trial.start.turn.number
        });
    }

    pub(super) fn compare_if_wanted(&mut self, storage: &Storage) {
        if !self
            .state
            .trial
            .as_ref()
            .is_some_and(|trial| trial.wants_a_comparison)
        {
            return;
        }
        let own = Model::of(&self.known_to_the_hint());
        if let Some(trial) = &mut self.state.trial {
            let hinted = trial.hinted;
            trial.wants_a_comparison = false;
            trial.comparison = Some(Task::start(storage, move |_| {
                let merits = [Merit::all(&hinted, &own), Merit::all(&own, &hinted)];
                (Advisor::strong().compare([hinted, own]), merits)
            }));
        }
    }
}

/// Returns whether a comparison is on show.
pub fn show_comparison(ctx: &Context, cx: &PanelContext) -> bool {
    let (words, trial) = (cx.words, cx.session.state.trial.as_ref());
    let Some((trial, (comparison, merits))) =
        trial.and_then(|trial| Some((trial, trial.comparison.as_ref()?.answer()?)))
    else {
        return false;
    };
    let made: Vec<_> = cx
        .session
        .record
        .history
        .moves()
        .skip(trial.after_moves)
        .collect();
    let own = Step::all(&trial.start, &made, BitSet::EMPTY);
    let [hinted_points, own_points] = comparison
        .chances
        .map(|chance| (100.0 * chance).round() as i32);
    let points = (hinted_points - own_points).abs();
    let verdict = match comparison.better {
        Some(0) => say!(words, "trial-hint-better", points = points),
        Some(_) => say!(words, "trial-own-better", points = points),
        None => say!(words, "trial-level"),
    };
    announce(ctx, "trial", &verdict);
    let dismissed = dialog(ctx, "trial", 780.0, |ui| {
        text(verdict).bold().size(22.0).show(ui);
        ui.add_space(6.0);
        ui.columns_const(|[left, right]: &mut [Ui; 2]| {
            show_side(left, cx, 0, comparison, trial.hint.steps_left(), &merits[0]);
            show_side(right, cx, 1, comparison, &own, &merits[1]);
        });
        ui.add_space(8.0);
        text(say!(words, "trial-method")).quiet().show(ui);
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            let width = (ui.available_width() - 16.0) / 3.0;
            let prefers_the_hint = comparison.better == Some(0);
            for (label, primary, step) in [
                (
                    say!(words, "trial-take-back"),
                    prefers_the_hint,
                    TrialStep::TakeBack,
                ),
                (say!(words, "trial-more"), false, TrialStep::TryMore),
                (
                    say!(words, "trial-keep"),
                    !prefers_the_hint,
                    TrialStep::Keep,
                ),
            ] {
                let button = Button::new(label)
                    .primary(primary)
                    .width(width)
                    .height(42.0);
                cx.ask(button.show(ui), Intent::Trial(step));
            }
        });
    });
    cx.ask(dismissed, Intent::Trial(TrialStep::TryMore));
    true
}

fn show_side(
    ui: &mut Ui,
    cx: &PanelContext,
    side: usize,
    comparison: &Comparison,
    steps: &[Step],
    merits: &[Merit],
) {
    let words = cx.words;
    let (title, colour) = match side {
        0 => (say!(words, "trial-side-hint"), theme::event()),
        _ => (say!(words, "trial-side-own"), theme::go()),
    };
    ui.spacing_mut().item_spacing.y = 4.0;
    text(title).bold().size(17.0).colour(colour).show(ui);
    let chance = say!(
        words,
        "trial-chance",
        chance = words.percent(comparison.chances[side].into())
    );
    text(chance).bold().size(30.0).colour(colour).show(ui);
    let outbreaks = words.decimal(comparison.outbreaks[side].into(), 1);
    text(say!(words, "trial-outbreaks", outbreaks = outbreaks))
        .size(14.0)
        .quiet()
        .show(ui);
    ui.add_space(6.0);
    let deeds: Vec<_> = steps
        .iter()
        .filter(|step| step.chosen != Move::End)
        .collect();
    if deeds.is_empty() {
        text(say!(words, "trial-no-moves")).size(15.0).show(ui);
    }
    for (step, number) in deeds.into_iter().zip(1..) {
        text(format!("{number}. {}", step.label(cx)))
            .size(15.0)
            .show(ui);
    }
    let unused = cx.view.turn.actions_left;
    if side == 1 && unused > 0 {
        text(say!(words, "trial-unused", count = unused))
            .size(15.0)
            .colour(theme::spill())
            .show(ui);
    }
    ui.add_space(8.0);
    text(say!(words, "trial-in-favour"))
        .bold()
        .size(14.0)
        .quiet()
        .show(ui);
    let tenths = comparison
        .outbreaks
        .map(|outbreaks| (10.0 * outbreaks).round());
    let is_calmer = tenths[side] < tenths[1 - side];
    let mut merits: Vec<_> = merits
        .iter()
        .take(MOST_MERITS)
        .map(|merit| merit.told(words))
        .collect();
    merits.extend(is_calmer.then(|| say!(words, "merit-calmer")));
    if merits.is_empty() {
        let id = if comparison.better == Some(side) {
            "merit-position"
        } else {
            "merit-none"
        };
        text(say!(words, id)).size(15.0).quiet().show(ui);
    }
    for merit in merits {
        ui.horizontal_top(|ui| {
            glyph(icon::PLUS_CIRCLE).size(16.0).colour(colour).show(ui);
            ui.vertical(|ui| text(merit).size(15.0).show(ui));
        });
    }
}
