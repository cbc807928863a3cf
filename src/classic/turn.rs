//! Where in a turn the game stands.

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{ACTIONS_PER_TURN, Outcome, Seat};

/// A pause between cards in which events may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Window {
    /// Inside an epidemic. Only Resilient Population may be played.
    BeforeIntensify,
    BetweenEpidemics,
    BeforeInfection,
}

/// What the turn does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Step {
    /// The nine infection cards of the setup.
    FirstInfections,
    Actions,
    Draw,
    Increase,
    /// An epidemic's Infect.
    Strike,
    Intensify,
    HandLimit,
    Infect,
    NextTurn,
    Window(Window),
    Over(Outcome),
}

impl Window {
    /// The step that follows when this window has passed.
    pub fn then(self) -> Step {
        match self {
            Self::BeforeIntensify => Step::Intensify,
            Self::BetweenEpidemics => Step::Increase,
            Self::BeforeInfection => Step::Infect,
        }
    }
}

/// The kind of choice that the players have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Actions,
    Discard,
    Window,
    Forecast,
    Over,
}

impl Phase {
    /// The value of `phase` in the JSON output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Actions => "actions",
            Self::Discard => "discard",
            Self::Window => "window",
            Self::Forecast => "forecast",
            Self::Over => "over",
        }
    }
}

/// The turn in progress. Its field names are part of the save format.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    /// Counted from one.
    pub number: u8,
    pub active: Seat,
    pub step: Step,
    pub actions_left: u8,
    /// The Operations Expert has used this turn's flight.
    pub redeployed: bool,
    /// Infection cards turned so far in this step.
    pub infections: u8,
    /// One Quiet Night has been played and has not yet skipped a step.
    pub quiet_night: bool,
    /// Forecast has shown its cards and awaits their order.
    pub forecasting: bool,
}

impl Turn {
    pub(super) fn first(active: Seat) -> Self {
        Self {
            number: 1,
            active,
            step: Step::Actions,
            actions_left: ACTIONS_PER_TURN,
            redeployed: false,
            infections: 0,
            quiet_night: false,
            forecasting: false,
        }
    }

    pub(super) fn next(self, players: usize) -> Self {
        Self {
            number: self.number.saturating_add(1),
            quiet_night: self.quiet_night,
            ..Self::first(self.active.next(players))
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self.step {
            Step::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The event window that the turn has reached, whether or not anyone can use it.
    pub fn window(self) -> Option<Window> {
        match self.step {
            Step::Window(window) if !self.forecasting && !self.sleeps() => Some(window),
            _ => None,
        }
    }

    /// Whether One Quiet Night is about to skip the infection step that is starting.
    pub(super) fn sleeps(self) -> bool {
        self.quiet_night
            && self.infections == 0
            && self.step == Step::Window(Window::BeforeInfection)
    }
}
