//! How good a board is: a small neural network, learnt by self-play with `cargo tune`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{
    Board, FEATURES, Features, FieldWeights, Model, Moment,
    decks::Decks,
    features::describe,
    outlook::{Outlook, StationDistances},
};

pub const HIDDEN: usize = 64;
/// Beyond any score that the network gives.
pub const CERTAIN: f32 = 50.0;

/// One value for each hidden unit, in rows that a processor adds at once.
pub type Units = [[f32; 8]; HIDDEN / 8];

/// A weighted sum of the features, plus one layer of rectified units. Its score is the log-odds of a win.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Network {
    pub bias: f32,
    pub direct: Vec<f32>,
    /// By feature.
    pub inward: Vec<Units>,
    pub thresholds: Units,
    pub outward: Units,
    /// Tuned apart from the rest.
    #[serde(skip)]
    pub field: FieldWeights,
}

/// The network's sums before the units are rectified.
#[derive(Clone, Copy)]
pub struct Sums {
    direct: f32,
    pub hidden: Units,
}

impl Network {
    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            let text = include_str!("../../../assets/bots/classic.ron");
            Network {
                field: FieldWeights::built_in(),
                ..ron::from_str(text).expect("the built-in weights are sound")
            }
        });
        &NETWORK
    }

    pub fn sums(&self, features: &Features) -> Sums {
        let mut sums = Sums {
            direct: self.bias,
            hidden: self.thresholds,
        };
        features
            .iter()
            .enumerate()
            .filter(|(_, value)| **value != 0.0)
            .for_each(|(feature, &value)| self.add(&mut sums, feature, value));
        sums
    }

    #[inline(always)]
    fn add(&self, sums: &mut Sums, feature: usize, value: f32) {
        sums.direct += value * self.direct[feature];
        for (unit, weight) in sums
            .hidden
            .as_flattened_mut()
            .iter_mut()
            .zip(self.inward[feature].as_flattened())
        {
            *unit += value * weight;
        }
    }

    #[inline(always)]
    pub fn conclude(&self, sums: &Sums) -> f32 {
        let mut lanes = [0.0; 8];
        for (units, weights) in sums.hidden.iter().zip(&self.outward) {
            for lane in 0..8 {
                lanes[lane] += if units[lane] > 0.0 {
                    units[lane] * weights[lane]
                } else {
                    0.0
                };
            }
        }
        sums.direct + lanes.iter().sum::<f32>()
    }

    pub fn score(&self, board: &Board, decks: &Decks) -> f32 {
        Evaluator::new(self, board, decks).score(board)
    }

    /// A score as a chance of winning.
    pub fn chance(score: f32) -> f32 {
        crate::bots::layers::logistic(score)
    }
}

impl Model {
    /// With `PRIORS`, the weights from which tuning starts instead.
    pub fn features<const PRIORS: bool>(&self) -> Features {
        describe::<PRIORS>(
            &self.board,
            &Outlook::of(&self.board, &self.decks),
            &StationDistances::of(&self.board),
        )
    }
}

/// Scores the boards of one turn by how they differ from the first.
pub struct Evaluator<'a> {
    network: &'a Network,
    outlook: Outlook,
    travel: Vec<StationDistances>,
    first: (Features, Sums),
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, board: &Board, decks: &Decks) -> Self {
        let outlook = Outlook::of(board, decks);
        let travel = StationDistances::of(board);
        let features = describe::<false>(board, &outlook, &travel);
        Self {
            network,
            outlook,
            travel: vec![travel],
            first: (features, network.sums(&features)),
        }
    }

    pub fn score(&mut self, board: &Board) -> f32 {
        // A win in fewer actions is preferred, so that none is wasted before it.
        if board.is_won() {
            return CERTAIN + f32::from(board.turn.actions_left);
        }
        let known = self
            .travel
            .iter()
            .position(|travel| travel.stations == board.stations)
            .unwrap_or_else(|| {
                self.travel.push(StationDistances::of(board));
                self.travel.len() - 1
            });
        let travel = &self.travel[known];
        if board.ruleset.fieldwork.is_none() {
            return score(self, board, travel);
        }
        score(self, &board.in_its_season(), travel)
            + self
                .network
                .field
                .worth(board, &self.outlook, Moment::AfterActions)
    }
}

/// Most of a search's time is spent here, counting cities and adding weights, so it is also
/// compiled for processors that do those faster. Every version gives the same bits.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn score(evaluator: &Evaluator, board: &Board, travel: &StationDistances) -> f32 {
    let features = describe::<false>(board, &evaluator.outlook, travel);
    let first = &evaluator.first.0;
    let mut sums = evaluator.first.1;
    for start in (0..FEATURES).step_by(32) {
        let mut changed = 0_u32;
        for bit in 0..32 {
            changed |= u32::from(features[start + bit] != first[start + bit]) << bit;
        }
        while changed != 0 {
            let feature = start + changed.trailing_zeros() as usize;
            evaluator
                .network
                .add(&mut sums, feature, features[feature] - first[feature]);
            changed &= changed - 1;
        }
    }
    evaluator.network.conclude(&sums)
}
