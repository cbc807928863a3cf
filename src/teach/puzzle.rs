//! Whether a lesson's puzzle can be solved, found by trying.

use std::{
    collections::{HashSet, VecDeque},
    hash::{BuildHasher, RandomState},
};

use super::Lesson;
use crate::{
    bench::{Goal, Progress, Strategy, Study},
    classic::{Classic, Move},
    engine::Game,
    outbreak::CitySet,
};

/// Positions tried before giving up. A turn with no cards in hand has a few hundred.
const MOST_TRIED: usize = 40_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Solution {
    /// It is solved by doing nothing, so it is no puzzle.
    Needless,
    /// As few as will do.
    Moves(Vec<Move>),
    /// To protect, and the mean that they leave.
    Cities(CitySet, f64),
    /// No turn solves it.
    Impossible,
    /// The best cities that a search finds leave this mean.
    OutOfReach(f64),
    /// There were too many turns to try.
    Unknown,
}

impl Solution {
    pub fn is_found(&self) -> bool {
        matches!(self, Self::Moves(_) | Self::Cities(..))
    }
}

impl Lesson {
    /// `None` if it was told to stop.
    pub fn solve(&self, progress: Progress) -> Option<Solution> {
        match &self.study {
            Some(study) => study.goal.map_or(Some(Solution::Needless), |goal| {
                search(study, goal, progress)
            }),
            None => self.try_every_turn(progress),
        }
    }

    /// Breadth first, and ending the turn before anything else.
    fn try_every_turn(&self, progress: Progress) -> Option<Solution> {
        let start = self.start.history.branch(usize::MAX).position();
        let mut waiting = VecDeque::from([(start, Vec::<Move>::new())]);
        let (mut seen, hasher) = (HashSet::new(), RandomState::new());
        let mut tried = 0;
        while let Some((position, moves)) = waiting.pop_front() {
            let mut legal = Classic::start(&position).legal_moves();
            legal.sort_by_key(|chosen| chosen.is_action() || matches!(chosen, Move::Play(_)));
            for chosen in legal {
                tried += 1;
                progress(tried as f32 / MOST_TRIED as f32).then_some(())?;
                if tried > MOST_TRIED {
                    return Some(Solution::Unknown);
                }
                let mut game = Classic::start(&position);
                game.play(chosen).ok()?;
                let moves = [&moves[..], &[chosen]].concat();
                let does_something =
                    |chosen: &Move| chosen.is_action() || matches!(chosen, Move::Play(_));
                match self.judge(&game.view()).map(|verdict| verdict.solved) {
                    Some(true) if moves.iter().any(does_something) => {
                        return Some(Solution::Moves(moves));
                    }
                    Some(true) => return Some(Solution::Needless),
                    Some(false) => {}
                    None => {
                        let next = game.position();
                        if seen.insert(hasher.hash_one(&next)) {
                            // What only lets the turn run on costs nothing.
                            match does_something(&chosen) {
                                true => waiting.push_back((next, moves)),
                                false => waiting.push_front((next, moves)),
                            }
                        }
                    }
                }
            }
        }
        Some(Solution::Impossible)
    }
}

fn search(study: &Study, goal: Goal, progress: Progress) -> Option<Solution> {
    let mut bare = study.experiment.clone();
    bare.protection.strategy = Strategy::None;
    if goal.is_met_by(bare.run(progress)?.estimate().mean) {
        return Some(Solution::Needless);
    }
    Some(match goal.attempt(&study.experiment, progress)? {
        (cities, mean) if goal.is_met_by(mean) => Solution::Cities(cities, mean),
        (_, mean) => Solution::OutOfReach(mean),
    })
}
