//! Par: what the strong player scores on a day's deal.

use super::{Bot, classic, express, rapid};
use crate::{
    express::Express,
    rapid::Rapid,
    storage::{Daily, DealtDaily, Kind},
};

/// `None` if the `advisor` was told to stop. The dice games take too little time to need that.
pub fn par(kind: Kind, daily: Daily, advisor: &classic::Advisor) -> Option<u16> {
    match kind {
        Kind::Classic => classic::par(daily, advisor),
        Kind::Express => {
            let (record, _) = express::play_out(daily.record(), Bot::Strong);
            Some(Express::score(&record.history.view()))
        }
        Kind::Rapid => {
            let (record, _) = rapid::play_out(daily.record(), rapid::USUAL_CLICK, Bot::Strong);
            Some(Rapid::score(&record.history.view()))
        }
    }
}
