//! Moves that the computer has in mind, for its own seat or as a hint, and their picture on the map.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use super::{PanelContext, Session};
use crate::{
    bots::classic::{Advisor, Imposition, Model, Vetoes, reason_after},
    classic::{Move, Table, Transport, View, ability::CityUse},
    i18n::Words,
    outbreak::{City, CitySet},
    window::{
        shell::{Storage, Task},
        theme,
        ui::widgets::{floating_plate, take_top, text},
    },
};

const LIST_WIDTH: f32 = 216.0;

#[derive(Clone, Copy)]
pub struct Step {
    pub chosen: Move,
    /// Where its pawn starts, and where it ends or the move happens.
    pub from: City,
    pub to: City,
    pub imposition: Imposition,
}

pub struct Plan {
    steps: Vec<Step>,
    /// For what is left from each step on.
    reasons: Vec<String>,
}

impl Plan {
    /// It stops where one of the `people` would have to discard, since that is their choice.
    fn of(view: &View, moves: &[Move], people: Vetoes, words: Words) -> Self {
        let mut model = Model::of(view);
        let step = |&chosen: &Move| {
            let table = model.table();
            let theirs = table
                .over_the_limit()
                .first()
                .is_some_and(|seat| people.contains(seat));
            if matches!(chosen, Move::Discard(_)) && theirs {
                return None;
            }
            let imposition = Imposition::of(&table, chosen);
            let pawn = imposition.pawn.unwrap_or(table.turn().active);
            let from = table.city(pawn);
            model.preview(chosen);
            let picked = match chosen {
                Move::Play(play) => play.city_for(CityUse::Destination).or(play.city()),
                _ => None,
            };
            let to = picked.unwrap_or(model.table().city(pawn));
            Some(Step {
                chosen,
                from,
                to,
                imposition,
            })
        };
        // Ending the turn needs no reason of its own.
        let deeds = moves
            .iter()
            .rposition(|&chosen| chosen != Move::End)
            .unwrap_or(0);
        Self {
            steps: moves.iter().map_while(step).collect(),
            reasons: (0..=deeds)
                .map(|made| reason_after(view, moves, made, words))
                .collect(),
        }
    }
}

impl Session {
    /// With its colour. The computer's own would name private cards, so then only its reason is given.
    pub(super) fn plan_on_show(&self) -> Option<(&Advice, Color32)> {
        let shown = match (
            &self.state.hint,
            &self.state.teammates.advice,
            self.computer_playing(),
        ) {
            (Some(hint), ..) if self.hint_is_face_up() && self.review.is_none() => {
                (hint, theme::event())
            }
            (_, Some(advice), Some(seat)) if !self.hides_hands() => {
                (advice, theme::role(self.actual().player(seat).role))
            }
            _ => return None,
        };
        Some(shown).filter(|(advice, _)| !advice.steps_left().is_empty())
    }
}

/// A plan that has been asked for, and how far it has been followed.
pub struct Advice {
    task: Task<Plan>,
    pub taken: usize,
}

impl Advice {
    pub fn start(
        view: View,
        advisor: Advisor<'static>,
        people: Vetoes,
        words: Words,
        storage: &Storage,
    ) -> Self {
        let think = move |cancelled: &_| {
            Plan::of(
                &view,
                &Advisor {
                    cancelled: Some(cancelled),
                    ..advisor
                }
                .advise(&view),
                people,
                words,
            )
        };
        Self {
            task: Task::start(storage, think),
            taken: 0,
        }
    }

    /// `None` while it is being thought out.
    pub fn plan(&self) -> Option<&Plan> {
        self.task.answer()
    }

    pub fn why(&self) -> Option<&str> {
        self.plan()
            .and_then(|plan| plan.reasons.get(self.taken).or(plan.reasons.last()))
            .map(String::as_str)
    }

    pub fn steps_left(&self) -> &[Step] {
        self.plan().map_or(&[], |plan| &plan.steps[self.taken..])
    }

    /// What is left once `steps` more have been made, if anything.
    pub fn after(self, steps: usize) -> Option<Self> {
        (steps < self.steps_left().len()).then(|| Self {
            taken: self.taken + steps,
            ..self
        })
    }

    /// Draws the steps that are left: arrows and numbers on the map, and a list that names them.
    pub fn show(&self, ui: &Ui, frame: Rect, cx: &PanelContext, colour: Color32) {
        let marks = cx.marks(ui);
        let mut numbered = CitySet::EMPTY;
        let steps = || self.steps_left().iter().zip(self.taken + 1..);
        for (step, _) in steps() {
            match step.chosen {
                Move::Travel(trip) if trip.by == Transport::Drive => {
                    marks.arrow(step.from, step.to, colour, 1.0)
                }
                Move::Travel(_) => marks.flight(step.from, step.to, colour),
                Move::Play(play) if play.city_for(CityUse::Destination).is_some() => {
                    marks.flight(step.from, step.to, colour)
                }
                _ => {}
            }
        }
        for (step, number) in steps().filter(|(step, _)| {
            !matches!(
                step.chosen,
                Move::End | Move::Continue | Move::Discard(_) | Move::Order(_)
            )
        }) {
            if !numbered.contains(step.to) {
                marks.ring(step.to, 3.0, colour);
                marks.badge(step.to, number, colour);
            }
            numbered.insert(step.to);
        }
        let painter = ui.painter();
        let label = |step: &Step| {
            text(cx.words.step(step.chosen, step.from))
                .size(14.0)
                .wrap(LIST_WIDTH - 48.0, 3)
        };
        let height = |step: &Step| label(step).lay_out(painter).size().y.max(20.0) + 6.0;
        // In the empty ocean.
        let size = vec2(
            LIST_WIDTH,
            steps().map(|(step, _)| height(step)).sum::<f32>() + 14.0,
        );
        let mut rest = Align2::LEFT_BOTTOM.align_size_within_rect(size, frame.shrink(8.0));
        floating_plate(painter, rest, colour);
        rest.min.y += 7.0;
        for (step, number) in steps() {
            let at = take_top(&mut rest, height(step), 0.0).left_center() + vec2(20.0, 0.0);
            painter.circle_filled(at, 10.0, colour);
            text(number.to_string()).bold().colour(theme::ink()).at(
                painter,
                at,
                Align2::CENTER_CENTER,
            );
            label(step).at(painter, at + vec2(18.0, 0.0), Align2::LEFT_CENTER);
        }
    }
}
