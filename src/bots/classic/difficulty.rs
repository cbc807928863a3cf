//! How hard a mix is, roughly: from how often `quick` wins with each of its parts alone.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::classic::{Challenge, Fieldwork};

/// A row of the table that `cargo tune balance` measures. Each differs in one way from four players
/// with five epidemics.
#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Base,
    Players(usize),
    Epidemics(u8),
    Roles,
    Events,
    Challenge(Challenge),
}

impl Cell {
    pub const PLAYERS: usize = 4;
    pub const EPIDEMICS: u8 = 5;

    pub fn name(self) -> String {
        match self {
            Self::Base | Self::Players(Self::PLAYERS) | Self::Epidemics(Self::EPIDEMICS) => {
                "base".into()
            }
            Self::Players(count) => format!("{count} players"),
            Self::Epidemics(count) => format!("{count} epidemics"),
            Self::Roles => "roles".into(),
            Self::Events => "events".into(),
            Self::Challenge(challenge) => challenge.name().into(),
        }
    }

    fn log_odds(self) -> f64 {
        static WON: LazyLock<BTreeMap<String, f64>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../../assets/bots/balance.json"))
                .expect("the built-in table is sound")
        });
        let won = WON[&self.name()];
        (won / (100.0 - won)).ln()
    }
}

/// Its chance of winning, if the parts' effects on the odds multiply.
pub fn rough_chance(players: usize, epidemics: u8, fieldwork: Fieldwork) -> f64 {
    let cells = [Cell::Players(players), Cell::Epidemics(epidemics)]
        .into_iter()
        .chain(fieldwork.roles.then_some(Cell::Roles))
        .chain(fieldwork.events.then_some(Cell::Events))
        .chain(fieldwork.challenges.iter().map(Cell::Challenge));
    let base = Cell::Base.log_odds();
    let log_odds = base + cells.map(|cell| cell.log_odds() - base).sum::<f64>();
    1.0 / (1.0 + (-log_odds).exp())
}
