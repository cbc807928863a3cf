//! A teammate's answer to what it has been asked: a plan that follows the requests, and an
//! objection if they cost too much.

use super::{Advisor, Model, errands::Errands};
use crate::classic::{Move, Phase, Request, View};

/// It objects to losing this much of the chance of winning, or this share of a small chance.
const DEAR: f32 = 0.05;
const DEAR_SHARE: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Objection {
    pub request: Request,
    /// The chance of winning with the turn that it would rather play, and with the one asked for.
    pub chances: [f32; 2],
}

pub struct Counsel {
    pub moves: Vec<Move>,
    pub objection: Option<Objection>,
}

impl Advisor<'_> {
    pub fn counsel(&self, view: &View) -> Counsel {
        let start = Model::of(view);
        let moves = self.choose(&start);
        Counsel {
            objection: self.objection(&start, &moves),
            moves,
        }
    }

    /// The turn that it would play if only some of the requests stood.
    fn turn_with(&self, start: &Model, stands: impl Fn(&Request) -> bool) -> Model {
        let mut freer = *self;
        freer.requests.retain(stands);
        start.after(&freer.choose(start))
    }

    /// Each request is charged only what dropping it alone would gain.
    fn objection(&self, start: &Model, moves: &[Move]) -> Option<Objection> {
        let negotiable = self
            .requests
            .iter()
            .filter(|request| !request.insisted)
            .count();
        if negotiable == 0 || start.phase() != Some(Phase::Actions) {
            return None;
        }
        let (free, asked) = (
            self.turn_with(start, |request| request.insisted),
            start.after(moves),
        );
        let errands = Errands::of(&self.requests, &start.table());
        let in_the_way = errands.better_served(&asked, &free);
        in_the_way
            .filter(|request| !request.insisted)
            .find_map(|request| {
                let rather = match negotiable {
                    1 => free,
                    _ => self.turn_with(start, |other| *other != request),
                };
                let comparison = self.compare([rather, asked]);
                let is_dear = comparison.better == Some(0)
                    && comparison.gap() >= DEAR.min(DEAR_SHARE * comparison.chances[0]);
                is_dear.then_some(Objection {
                    request,
                    chances: comparison.chances,
                })
            })
    }
}
