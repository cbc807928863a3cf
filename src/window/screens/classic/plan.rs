//! Moves that the computer has in mind, for its own seat or as a hint, and their picture on the map.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use super::{PanelContext, Session};
use crate::{
    bots::classic::{Advisor, Favour, Model, Objection, Reason},
    classic::{Move, Request, Seat, Table, Transport, View, ability::CityUse},
    engine::BitSet,
    i18n::{Words, say},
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
    pub favours: [Option<Favour>; 2],
}

impl Step {
    /// Those of legal `moves` from `view`. They stop where one of the `people` would have to
    /// discard, since that is their choice.
    pub fn all(view: &View, moves: &[Move], people: BitSet<Seat>) -> Vec<Self> {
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
            let favours = Favour::needed_by(&table, chosen);
            let pawn = favours[1].map_or(table.turn().active, Favour::seat);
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
                favours,
            })
        };
        moves.iter().map_while(step).collect()
    }

    pub fn label(&self, cx: &PanelContext) -> String {
        let name = |role| {
            cx.view
                .seat_of(role)
                .map_or("", |seat| cx.name(seat))
                .into()
        };
        cx.words.step(self.chosen, self.from, name)
    }
}

pub struct Plan {
    steps: Vec<Step>,
    /// For what is left from each step on.
    reasons: Vec<String>,
    /// For each favour, at the first step that needs it.
    grounds: Vec<(Favour, String)>,
    pub objection: Option<Objection>,
}

impl Plan {
    pub fn grounds_for(&self, favour: Favour) -> Option<&str> {
        let found = self.grounds.iter().find(|(needed, _)| *needed == favour);
        found.map(|(_, why)| why.as_str())
    }

    /// One with no move in it.
    pub fn none(why: String) -> Self {
        Self {
            steps: Vec::new(),
            reasons: vec![why],
            grounds: Vec::new(),
            objection: None,
        }
    }
}

/// What a plan is made from, and how it is put into words.
pub struct Brief {
    pub view: View,
    /// Those whose discards are their own choice.
    pub people: BitSet<Seat>,
    pub names: Vec<String>,
    pub words: Words,
}

impl Brief {
    pub fn plan(&self, moves: &[Move], requests: &[Request]) -> Plan {
        // Ending the turn needs no reason of its own.
        let deeds = moves
            .iter()
            .rposition(|&chosen| chosen != Move::End)
            .unwrap_or(0);
        let reason = |made| {
            Reason::of(&self.view, moves, made, requests).told(&self.view, &self.names, self.words)
        };
        let steps = Step::all(&self.view, moves, self.people);
        let grounds = steps.iter().enumerate().flat_map(|(index, step)| {
            step.favours.into_iter().flatten().map(move |favour| {
                let reason = Reason::for_favour(&self.view, moves, index, favour);
                (favour, reason.told(&self.view, &self.names, self.words))
            })
        });
        Plan {
            grounds: grounds.collect(),
            steps,
            reasons: (0..=deeds).map(reason).collect(),
            objection: None,
        }
    }

    /// A hint keeps a person's promises, but for one that a teammate would object to.
    pub fn suggest(&self, advisor: &Advisor) -> Plan {
        let plan = self.consult(advisor);
        let Some(Objection { request, .. }) = plan.objection else {
            return plan;
        };
        let mut free = *advisor;
        free.requests.retain(|other| *other != request);
        let mut plan = self.suggest(&free);
        let excuse = say!(
            self.words,
            "advice-breaks-promise",
            wish = self.words.wish(request.wish, &self.names)
        );
        for reason in &mut plan.reasons {
            *reason = self.words.paragraph(&[excuse.clone(), reason.clone()]);
        }
        plan
    }

    pub fn consult(&self, advisor: &Advisor) -> Plan {
        let counsel = advisor.counsel(&self.view);
        Plan {
            objection: counsel.objection,
            ..self.plan(&counsel.moves, &advisor.requests)
        }
    }
}

impl Session {
    pub(super) fn brief(&self, view: View, people: BitSet<Seat>) -> Brief {
        Brief {
            view,
            people,
            names: self.names.clone(),
            words: self.words,
        }
    }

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
    /// `think` is given `advisor`, which stops once the advice is dropped.
    pub fn start(
        advisor: Advisor<'static>,
        storage: &Storage,
        think: impl FnOnce(&Advisor) -> Plan + Send + 'static,
    ) -> Self {
        let work = move |cancelled: &_| think(&advisor.until(cancelled));
        Self {
            task: Task::start(storage, work),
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
        let label = |step: &Step| text(step.label(cx)).size(14.0).wrap(LIST_WIDTH - 48.0, 3);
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
