//! The turn as saves spell it. These names are part of the format, and never change.

use serde::{Deserialize, Serialize};

use crate::classic::{self, Outcome, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    number: u8,
    active: Seat,
    step: Step,
    actions_left: u8,
    redeployed: bool,
    infections: u8,
    quiet_night: bool,
    forecasting: bool,
    #[serde(default, skip_serializing_if = "is_unset")]
    caught_up: bool,
    #[serde(default, skip_serializing_if = "is_unset")]
    passed_on: u8,
}

fn is_unset<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares an enum of the format, and its conversions to and from the rules' own.
macro_rules! written_enum {
    ($name:ident { $($written:ident = $own:ident,)* $(($wrapper:ident: $inner:ty) = $own_wrapper:ident,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        enum $name {
            $($written,)*
            $($wrapper($inner),)*
        }

        impl From<classic::$name> for $name {
            fn from(own: classic::$name) -> Self {
                match own {
                    $(classic::$name::$own => Self::$written,)*
                    $(classic::$name::$own_wrapper(inner) => Self::$wrapper(inner.into()),)*
                }
            }
        }

        impl From<$name> for classic::$name {
            fn from(written: $name) -> Self {
                match written {
                    $($name::$written => Self::$own,)*
                    $($name::$wrapper(inner) => Self::$own_wrapper(inner.into()),)*
                }
            }
        }
    };
}

written_enum!(Window {
    BeforeIntensify = BeforeIntensify,
    BetweenEpidemics = BetweenEpidemics,
    BeforeInfection = BeforeInfection,
});

written_enum!(Step {
    FirstInfections = FirstInfections,
    Actions = Actions,
    Draw = Draw,
    Increase = Increase,
    Strike = Strike,
    Intensify = Intensify,
    HandLimit = HandLimit,
    Infect = Infect,
    FaceDown = FaceDown,
    Upkeep = Upkeep,
    NextTurn = NextTurn,
    (Window: Window) = Window,
    (Over: Outcome) = Over,
});

impl From<classic::Turn> for Turn {
    fn from(turn: classic::Turn) -> Self {
        Self {
            number: turn.number,
            active: turn.active,
            step: turn.step.into(),
            actions_left: turn.actions_left,
            redeployed: turn.transport_used,
            infections: turn.infections,
            quiet_night: turn.skips_infections,
            forecasting: turn.reordering,
            caught_up: turn.caught_up,
            passed_on: turn.actions_passed_on,
        }
    }
}

impl From<Turn> for classic::Turn {
    fn from(turn: Turn) -> Self {
        Self {
            number: turn.number,
            active: turn.active,
            step: turn.step.into(),
            actions_left: turn.actions_left,
            transport_used: turn.redeployed,
            infections: turn.infections,
            skips_infections: turn.quiet_night,
            reordering: turn.forecasting,
            caught_up: turn.caught_up,
            actions_passed_on: turn.passed_on,
            // The snapshot's `field` has it.
            shares_along_links: false,
        }
    }
}
