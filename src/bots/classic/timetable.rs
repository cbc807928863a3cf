//! When each infection card is due, allowing for the next epidemic.

use super::{Board, decks::Decks};
use crate::{
    classic::{CARDS_PER_DRAW, DeckPile},
    outbreak::{CitySet, PerCity},
};

/// The infection steps looked at: this turn's, and then one after each of the next four turns.
pub const STEPS: usize = 5;

/// Which side of a turn's actions a board is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// The cards come next.
    AfterActions,
    /// The next player is about to act, so the first of the [`STEPS`] is over.
    BetweenTurns,
}

pub struct Timetable {
    /// By step: the chance that a city's card is turned.
    pub due: PerCity<[f32; STEPS]>,
    /// The cards that it comes to in all, weighted towards the sooner steps.
    pub pressure: PerCity<f32>,
    /// By step: the chance that the next epidemic comes just before it.
    pub epidemic: [f32; STEPS],
    /// By colour: the cubes that the cards alone are expected to place.
    pub cubes: [f32; 4],
}

/// How much of `start..start + length` lies in the cards `from..to`, as a share of it.
fn share(start: f32, length: f32, from: f32, to: f32) -> f32 {
    ((start + length).min(to) - start.max(from)).max(0.0) / length
}

fn next_epidemic(piles: &[DeckPile], first: usize) -> [f32; STEPS] {
    let mut chances = [0.0; STEPS];
    let mut start = 0.0;
    for pile in piles.iter().rev() {
        if pile.epidemics > 0 {
            for (draw, chance) in chances[first..].iter_mut().enumerate() {
                let [from, to] = [draw, draw + 1].map(|draws| (draws * CARDS_PER_DRAW) as f32);
                *chance = share(start, pile.cards.into(), from, to);
            }
            break;
        }
        start += f32::from(pile.cards);
    }
    chances
}

impl Timetable {
    pub fn of(board: &Board, decks: &Decks, moment: Moment) -> Self {
        let first = usize::from(moment == Moment::BetweenTurns);
        let epidemic = next_epidemic(&decks.player.piles, first);
        let [rate, raised] = [0, 1].map(|more| {
            let epidemics = board.tracks.epidemics_resolved + more;
            f32::from(board.ruleset.infection_rate(epidemics))
        });
        let awake = first + usize::from(board.turn.skips_infections);
        // The infection steps that take place before a step.
        let before = |step: usize| step.saturating_sub(awake) as f32;
        let discards = decks.infection.discard.len() as f32;
        let mut table = Self {
            due: PerCity::default(),
            pressure: PerCity::default(),
            epidemic,
            cubes: [0.0; 4],
        };
        // The discards are a layer that has already been turned.
        let mut start = -discards;
        let layers = decks.infection.layers.iter().rev().copied();
        for layer in [decks.infection.discard].into_iter().chain(layers) {
            let length = (layer.len() as f32).max(1.0);
            let turned_before = |step| share(start, length, f32::MIN, before(step) * rate);
            let mut due = [0.0; STEPS];
            let mut calm = 1.0;
            for step in first..STEPS {
                calm -= epidemic[step];
                due[step] += calm * (turned_before(step + 1) - turned_before(step));
                let restacked = discards + before(step) * rate + 1.0;
                let returns = epidemic[step] * turned_before(step);
                for (later, due) in due.iter_mut().enumerate().skip(step) {
                    let [from, to] = [later, later + 1].map(|end| before(end) - before(step));
                    *due += returns * share(0.0, restacked, from * raised, to * raised);
                }
            }
            table.enter(board, layer, due);
            start += layer.len() as f32;
        }
        table
    }

    fn enter(&mut self, board: &Board, layer: CitySet, due: [f32; STEPS]) {
        let weights = [1.0, 1.0, 0.9, 0.8, 0.7];
        let pressure = due.iter().zip(weights).map(|(due, weight)| due * weight);
        let (pressure, total) = (pressure.sum(), due.iter().sum::<f32>());
        for city in layer {
            self.due[city] = due;
            self.pressure[city] = pressure;
            self.cubes[board.ruleset.map.colour(city) as usize] += total;
        }
    }
}
