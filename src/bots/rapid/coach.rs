//! Looks back over a game for where its time went, and for the turns that cost the most.

use super::{Advice, Crew, PATIENCE, Sequel, USUAL_CLICK};
use crate::{
    bots::MAX_CRITIQUES,
    engine::{Game, Seat},
    rapid::{Gesture, Move, Phase, Position, Rapid, Timer, View},
};

/// In seconds. A turn that cost less is within the network's own error.
const CLEAR: f32 = 4.0;

/// What a click was spent on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Dice,
    Rooms,
    Flying,
    /// Making sure that nothing is left to do.
    Ending,
}

impl Errand {
    pub const ALL: [Self; 4] = [Self::Dice, Self::Rooms, Self::Flying, Self::Ending];

    fn of(chosen: Move) -> Self {
        match chosen {
            Move::Roll | Move::Reroll(_) => Self::Dice,
            Move::Fly(..) => Self::Flying,
            Move::End => Self::Ending,
            _ => Self::Rooms,
        }
    }
}

/// The moves of one gesture. A save does not say which those were, so they are told by their kind.
pub struct Click {
    /// How many moves of the game came before it, and before the time that it took.
    pub after_moves: usize,
    pub view: View,
    pub moves: Vec<Move>,
    pub errand: Errand,
    /// On the timer, since the click before.
    pub seconds: f32,
}

impl Click {
    pub fn seat(&self) -> Seat {
        self.view.turn.active
    }

    fn goes_on_with(&self, chosen: Move) -> bool {
        use Move::{Activate, Assign, Convert, Fly, Walk};
        matches!(
            (self.moves.last(), chosen),
            (
                Some(Walk(..)),
                Walk(..) | Convert(_) | Assign(_) | Activate(_)
            ) | (Some(Convert(_) | Assign(_)), Convert(_) | Assign(_))
                | (Some(Fly(..)), Fly(..))
        )
    }
}

/// Every click of a game's turns. The time after the last is counted to one with no moves.
pub fn clicks(start: &Position, moves: &[Move]) -> Vec<Click> {
    let mut game = Rapid::start(start);
    let mut clicks: Vec<Click> = Vec::new();
    let mut tenths = 0_u32;
    let mut view = game.view();
    for (made, &chosen) in moves.iter().enumerate() {
        let is_timed = |earlier: &&Move| matches!(earlier, Move::Clock(1..));
        let after_moves = made - moves[..made].iter().rev().take_while(is_timed).count();
        view = game.view();
        game.play(chosen).expect("a game replays as it was played");
        match (chosen, clicks.last_mut()) {
            // A team with no city to supply may run the timer out, and loses no time by that.
            (Move::Clock(0), _) if view.face_up.is_empty() => {}
            (Move::Clock(_), _) if matches!(view.timer, Timer::Turns(_)) => {}
            (Move::Clock(reading), _) => tenths += u32::from(view.turn.time_left - reading),
            _ if view.phase() == Some(Phase::Crisis) => {}
            (_, Some(click)) if tenths == 0 && click.goes_on_with(chosen) => {
                click.moves.push(chosen)
            }
            _ => clicks.push(Click {
                after_moves,
                view,
                moves: vec![chosen],
                errand: Errand::of(chosen),
                seconds: std::mem::take(&mut tenths) as f32 / 10.0,
            }),
        }
    }
    clicks.extend((tenths > 0).then(|| Click {
        after_moves: moves.len(),
        view,
        moves: Vec::new(),
        errand: Errand::Ending,
        seconds: tenths as f32 / 10.0,
    }));
    clicks
}

/// A turn that cost time.
pub struct Critique {
    /// How many moves lead to its first choice.
    pub after_moves: usize,
    pub turn: u16,
    pub seat: Seat,
    /// The seconds that better choices would have saved later, at the usual pace.
    pub choices: f32,
    /// The seconds by which it was slower than that pace.
    pub slowness: f32,
    /// `None` if no choice was clearly bad.
    pub worst: Option<Slip>,
}

pub struct Slip {
    pub view: View,
    pub made: Vec<Move>,
    /// What Hint gives there.
    pub instead: Advice,
}

impl Critique {
    pub fn seconds(&self) -> f32 {
        self.choices + self.slowness
    }
}

impl Crew<'_> {
    /// The turns that cost most, the costliest first. No roll of the dice counts for or against one.
    pub fn critiques(self, clicks: &[Click], is_judged: impl Fn(u16) -> bool) -> Vec<Critique> {
        let turns = clicks.chunk_by(|a, b| a.view.turn.number == b.view.turn.number);
        let turns = turns.filter(|turn| is_judged(turn[0].view.turn.number));
        let mut critiques: Vec<_> = turns.filter_map(|turn| self.critique(turn)).collect();
        critiques.sort_by(|a, b| b.seconds().total_cmp(&a.seconds()));
        critiques.truncate(MAX_CRITIQUES);
        critiques
    }

    fn critique(self, turn: &[Click]) -> Option<Critique> {
        let pace = f32::from(USUAL_CLICK) / 10.0;
        let chosen = turn
            .iter()
            .filter(|click| click.view.phase() == Some(Phase::Actions));
        let first = chosen.clone().next()?;
        let losses: Vec<_> = chosen
            .map(|click| (self.clicks_lost(click) * pace, click))
            .collect();
        let &(most, worst) = losses.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        let seconds: f32 = turn.iter().map(|click| click.seconds - pace).sum();
        let critique = Critique {
            after_moves: first.after_moves,
            turn: first.view.turn.number,
            seat: first.seat(),
            choices: losses.iter().map(|(seconds, _)| seconds).sum(),
            slowness: seconds.max(0.0),
            worst: (most >= CLEAR / 2.0)
                .then(|| Advice::strong(&worst.view))
                .flatten()
                .filter(|advice| advice.moves != worst.moves)
                .map(|instead| Slip {
                    view: worst.view,
                    made: worst.moves.clone(),
                    instead,
                }),
        };
        (critique.seconds() >= CLEAR).then_some(critique)
    }

    /// How many more clicks the game will take than after the best one.
    fn clicks_lost(self, click: &Click) -> f32 {
        let Some(made) = Sequel::after(&click.view, Gesture::Make(Move::End), &click.moves) else {
            return 0.0;
        };
        let (best, made) = (self.ranked(&click.view)[0].0, self.at_a_glance(&made));
        (libm::logf(made.max(0.01) / best.max(0.01)) / libm::logf(PATIENCE)).max(0.0)
    }
}
