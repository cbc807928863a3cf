//! Looks back over a game, and parts what the choices cost from what the dice did. The chance of
//! winning starts somewhere and ends at nothing or everything, and every change is one or the other.

use super::{Solver, TurnEnd, after};
use crate::{
    bots::MAX_CRITIQUES,
    engine::Game,
    express::{Express, Move, Position, Step, View},
};

/// A choice that cost less than this share of a win is within the network's own error.
const CLEAR: f32 = 0.02;

/// A choice that the coach would have made another way.
#[derive(Clone)]
pub struct Critique {
    /// How many moves of the game came before it.
    pub after_moves: usize,
    pub view: View,
    /// What Hint gives there.
    pub instead: Vec<Move>,
    /// The chance of winning after those moves, and after the ones made.
    pub chances: [f32; 2],
}

pub struct Review {
    /// The chance of winning as the game began.
    pub at_first: f32,
    /// What all the choices took from it.
    pub choices: f32,
    /// What the dice added to it or took from it, by turn.
    pub luck: Vec<(u16, f32)>,
    /// The costliest first.
    pub critiques: Vec<Critique>,
}

impl Review {
    pub fn all_luck(&self) -> f32 {
        self.luck.iter().map(|(_, luck)| luck).sum()
    }
}

impl Solver<'_> {
    /// Of a finished game. Each choice is judged on what was known then.
    pub fn review(self, start: &Position, moves: &[Move]) -> Review {
        let mut game = Express::start(start);
        let at_first = self.chance(&game.view());
        let mut review = Review {
            at_first,
            choices: 0.0,
            luck: Vec::new(),
            critiques: Vec::new(),
        };
        let (mut made, mut best) = (0, at_first);
        while made < moves.len() {
            let view = game.view();
            let left = &moves[made..];
            let count = match view.turn.step {
                Step::Actions => left
                    .iter()
                    .position(|&chosen| chosen == Move::End)
                    .map_or(left.len(), |end| end + 1),
                _ => 1,
            };
            // A turn that was not on the shortlist may turn out a little better than any that was.
            let played = self.after(&view, &left[..count]).min(best);
            review.choices += best - played;
            if best - played >= CLEAR {
                let instead = self.advice(&view);
                let chances = [self.after(&view, &instead), played];
                let critique = Critique {
                    after_moves: made,
                    view,
                    instead,
                    chances,
                };
                review
                    .critiques
                    .extend((chances[0] - played >= CLEAR).then_some(critique));
            }
            for &chosen in &left[..count] {
                game.play(chosen).expect("a game replays as it was played");
            }
            (made, best) = (made + count, self.chance(&game.view()));
            match review.luck.last_mut() {
                Some((turn, luck)) if *turn == view.turn.number => *luck += best - played,
                _ => review.luck.push((view.turn.number, best - played)),
            }
        }
        let cost = |critique: &Critique| critique.chances[0] - critique.chances[1];
        review.critiques.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        review.critiques.truncate(MAX_CRITIQUES);
        review
    }

    /// The chance of winning after a turn's actions, or after one other choice.
    fn after(self, view: &View, moves: &[Move]) -> f32 {
        if view.turn.step != Step::Actions {
            let made = self
                .choices(view)
                .into_iter()
                .find(|(_, chosen)| [*chosen] == moves);
            return made.map_or(0.0, |(chance, _)| chance);
        }
        let end = TurnEnd {
            actions: Vec::new(),
            view: moves
                .iter()
                .fold(*view, |view, &action| after(&view, action)),
        };
        match end.is_won() {
            true => 1.0,
            false => self.before_rolling(&end.view),
        }
    }
}
