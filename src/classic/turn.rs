//! Where in a turn the game stands.

use bevy::prelude::Resource;

use super::{Outcome, Ruleset, Seat};

/// A pause between cards in which events may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Window {
    /// Inside an epidemic, where few events may be played.
    BeforeIntensify,
    BetweenEpidemics,
    BeforeInfection,
}

/// What the turn does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// The infection cards of the setup.
    FirstInfections,
    Actions,
    Draw,
    Increase,
    /// An epidemic's Infect.
    Strike,
    Intensify,
    HandLimit,
    Infect,
    /// With Fieldwork: the card that may end an infection step, and then what happens between turns.
    FaceDown,
    Upkeep,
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
    /// Infection cards are shown, and await their order.
    Reorder,
    Over,
}

impl Phase {
    /// The value of `phase` in the JSON output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Actions => "actions",
            Self::Discard => "discard",
            Self::Window => "window",
            Self::Reorder => "forecast",
            Self::Over => "over",
        }
    }
}

/// The turn in progress.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Counted from one.
    pub number: u8,
    pub active: Seat,
    pub step: Step,
    pub actions_left: u8,
    /// The role's once-a-turn transport has been used.
    pub transport_used: bool,
    /// Infection cards turned so far in this step.
    pub infections: u8,
    /// The next infection step to start is skipped.
    pub skips_infections: bool,
    /// The top infection cards are shown, and await their order.
    pub reordering: bool,
    /// This infection step has begun with a cube or a card that earlier turns left.
    pub caught_up: bool,
    /// Players in linked cities can share.
    pub shares_along_links: bool,
    /// What the next turn gets besides its own.
    pub actions_passed_on: u8,
}

/// The markers beside the map.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tracks {
    pub outbreaks: u8,
    /// In the whole game.
    pub epidemics: u8,
    pub epidemics_resolved: u8,
}

impl Turn {
    pub(super) fn first(ruleset: &Ruleset, active: Seat) -> Self {
        Self {
            number: 1,
            active,
            step: Step::Actions,
            actions_left: ruleset.actions,
            transport_used: false,
            infections: 0,
            skips_infections: false,
            reordering: false,
            caught_up: false,
            shares_along_links: false,
            actions_passed_on: 0,
        }
    }

    pub(super) fn next(self, ruleset: &Ruleset, players: usize) -> Self {
        Self {
            number: self.number.saturating_add(1),
            skips_infections: self.skips_infections,
            actions_left: ruleset.actions + self.actions_passed_on,
            ..Self::first(ruleset, self.active.next(players))
        }
    }

    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        match self.step {
            Step::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The event window that the turn has reached, whether or not anyone can use it.
    #[inline]
    pub fn window(self) -> Option<Window> {
        match self.step {
            Step::Window(window) if !self.reordering && !self.skips_this_step() => Some(window),
            _ => None,
        }
    }

    #[inline]
    pub fn has_begun_infecting(self) -> bool {
        self.infections > 0 || self.caught_up
    }

    /// Whether the infection step that is starting is to be skipped.
    #[inline]
    pub(super) fn skips_this_step(self) -> bool {
        let starting =
            !self.has_begun_infecting() && self.step == Step::Window(Window::BeforeInfection);
        self.skips_infections && starting
    }
}
