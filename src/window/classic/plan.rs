//! Moves that the computer has in mind, for its own seat or as a hint, and their picture on the map.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use super::Desk;
use crate::{
    bots::classic::{Advisor, Barred, Board, imposes_on, reason},
    classic::{Move, Play, Transport, View},
    outbreak::{City, CitySet},
    window::{
        store::Store,
        theme,
        thought::Thought,
        widgets::{floating_plate, text},
    },
    words::Words,
};

#[derive(Clone, Copy)]
pub struct Step {
    pub chosen: Move,
    /// Where its pawn starts, and where it ends or the move happens.
    pub from: City,
    pub to: City,
    /// The seats whose pawn it moves or whose card it takes.
    pub imposes_on: [Option<usize>; 2],
}

pub struct Plan {
    steps: Vec<Step>,
    pub why: String,
}

impl Plan {
    fn of(view: &View, moves: &[Move], words: Words) -> Self {
        let mut board = Board::of(view);
        let step = |&chosen: &Move| {
            let pawn = match chosen {
                Move::Travel(trip) => trip.dispatched,
                Move::Play(Play::Airlift { pawn, .. }) => Some(pawn),
                _ => None,
            };
            let pawn = pawn.and_then(|role| board.seat(role)).unwrap_or(board.active.into());
            let (from, imposes_on) = (board.cities[pawn], imposes_on(&board, chosen));
            board.make(chosen);
            let to = if let Move::Play(Play::GovernmentGrant { city, .. } | Play::ResilientPopulation(city)) =
                chosen
            {
                city
            } else {
                board.cities[pawn]
            };
            Step { chosen, from, to, imposes_on }
        };
        Self { steps: moves.iter().map(step).collect(), why: reason(view, moves, words) }
    }
}

/// A plan that has been asked for, and how far it has been followed.
pub struct Counsel {
    thought: Thought<Plan>,
    pub taken: usize,
}

impl Counsel {
    pub fn seek(view: View, barred: Barred, words: Words, store: &Store) -> Self {
        let think = move |cancelled: &_| {
            Plan::of(
                &view,
                &Advisor { barred, cancelled: Some(cancelled), ..Advisor::strong() }.advise(&view),
                words,
            )
        };
        Self { thought: Thought::start(store, think), taken: 0 }
    }

    /// `None` while it is being thought out.
    pub fn plan(&self) -> Option<&Plan> {
        self.thought.answer()
    }

    pub fn steps_left(&self) -> &[Step] {
        self.plan().map_or(&[], |plan| &plan.steps[self.taken..])
    }

    /// What is left once `steps` more have been made, if anything.
    pub fn after(self, steps: usize) -> Option<Self> {
        (steps < self.steps_left().len()).then(|| Self { taken: self.taken + steps, ..self })
    }

    /// Draws the steps that are left: arrows and numbers on the map, and a row that names them.
    pub fn show(&self, ui: &Ui, frame: Rect, desk: &Desk, colour: Color32) {
        let (marks, mut numbered) = (desk.marks(ui), CitySet::EMPTY);
        let steps = || self.steps_left().iter().zip(self.taken + 1..);
        for (step, _) in steps() {
            match step.chosen {
                Move::Travel(trip) if trip.by == Transport::Drive => {
                    marks.arrow(step.from, step.to, colour, 1.0)
                }
                Move::Travel(_) | Move::Play(Play::Airlift { .. }) => {
                    marks.flight(step.from, step.to, colour)
                }
                _ => {}
            }
        }
        for (step, number) in steps().filter(|(step, _)| {
            !matches!(step.chosen, Move::End | Move::Continue | Move::Discard(_) | Move::Order(_))
        }) {
            if !numbered.contains(step.to) {
                marks.ring(step.to, 3.0, colour);
                marks.badge(step.to, number, colour);
            }
            numbered.insert(step.to);
        }
        let (painter, count) = (ui.painter(), self.steps_left().len());
        // The risk panel has the lower left corner.
        let room = frame.with_min_x(frame.left() + 290.0).shrink(8.0);
        let label = |step: &Step| text(desk.words.step(step.chosen, step.from)).size(14.0);
        let widths: Vec<_> = steps().map(|(step, _)| label(step).lay_out(painter).size().x + 1.0).collect();
        let squeeze = ((room.width() - 40.0 * count as f32) / widths.iter().sum::<f32>()).min(1.0);
        let size = vec2(widths.iter().sum::<f32>() * squeeze + 40.0 * count as f32, 34.0);
        let mut row = Align2::CENTER_BOTTOM.align_size_within_rect(size, room);
        if count > 0 {
            floating_plate(painter, row, colour);
        }
        for ((step, number), width) in steps().zip(widths) {
            let at = row.left_center() + vec2(18.0, 0.0);
            painter.circle_filled(at, 10.0, colour);
            text(number.to_string()).bold().colour(theme::ink()).at(painter, at, Align2::CENTER_CENTER);
            label(step).fit(width * squeeze).at(painter, at + vec2(15.0, 0.0), Align2::LEFT_CENTER);
            row.min.x += width * squeeze + 40.0;
        }
    }
}
