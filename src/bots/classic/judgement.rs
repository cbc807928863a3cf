//! The one judgement behind every chance that people are shown: the coach's, a trial's and the cost
//! of a request. It is the lookahead's, in other futures than those by which a turn was chosen.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Advisor, Model, Network, futures::Futures};

const FUTURES: usize = 64;
/// A smaller difference in the chance of winning is within the judge's own error.
const LEAST_THAT_COUNTS: f32 = 0.02;

/// Turns an estimate into how often `quick` goes on to win: a line, in log-odds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Calibration {
    pub shift: f32,
    pub slope: f32,
}

impl Calibration {
    pub fn built_in() -> Self {
        static CALIBRATION: LazyLock<Calibration> = LazyLock::new(|| {
            ron::from_str(include_str!("../../../assets/bots/coach.ron"))
                .expect("the built-in calibration is sound")
        });
        *CALIBRATION
    }

    pub fn log_odds(estimate: f32) -> f32 {
        let estimate = estimate.clamp(1e-4, 1.0 - 1e-4);
        libm::logf(estimate / (1.0 - estimate))
    }

    pub fn chance(self, estimate: f32) -> f32 {
        Network::chance(self.shift + self.slope * Self::log_odds(estimate))
    }
}

impl Futures {
    /// Only a turn that has settled the game gets 0 or 1.
    pub fn chance(&self) -> f32 {
        let calibrated = || Calibration::built_in().chance(self.estimate());
        self.certainty().unwrap_or_else(calibrated)
    }
}

/// Two ways to play one turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub chances: [f32; 2],
    /// On average, in this turn's infections and the next one's.
    pub outbreaks: [f32; 2],
    /// The index of the better. `None` if the difference is within the noise.
    pub better: Option<usize>,
}

impl Comparison {
    /// The first's lead.
    pub fn gap(&self) -> f32 {
        self.chances[0] - self.chances[1]
    }
}

impl Advisor<'_> {
    /// `ended` is a position whose actions are over.
    pub fn assess(&self, ended: Model) -> Futures {
        let mut futures = Futures::of(self, ended);
        futures.sample(self, 1, FUTURES);
        futures
    }

    pub fn compare(&self, ended: [Model; 2]) -> Comparison {
        let both = ended.map(|ended| self.assess(ended));
        let chances = both.each_ref().map(Futures::chance);
        let lead = both[0].estimate() - both[1].estimate();
        let is_a_win = both.each_ref().map(|futures| futures.ended.board.is_won());
        let is_clear = is_a_win[0] != is_a_win[1]
            || lead.abs() > 2.0 * both[0].noise(&both[1])
                && (chances[0] - chances[1]).abs() >= LEAST_THAT_COUNTS;
        Comparison {
            chances,
            outbreaks: both.each_ref().map(Futures::outbreaks),
            better: is_clear.then_some(usize::from(chances[0] < chances[1])),
        }
    }
}
