//! The numbers that balance Fieldwork. A save embeds them, so retuning never changes an old game.

use crate::{
    classic::{Fault, MAX_NEW_BRIDGES, MAX_TRACED, MAX_VACCINES, MAX_VOLUNTEERS},
    engine::{
        Path,
        reading::{number, optional_fields},
    },
    outbreak::{FULL, MAX_CHECKPOINTS},
};

/// Each number with its usual value and its range. The names are part of the format.
macro_rules! numbers {
    ($($(#[$doc:meta])* $name:ident: $usual:literal in $range:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Numbers {
            $($(#[$doc])* pub $name: u8,)*
        }

        optional_fields! {
            /// A scenario's `numbers`, unchecked.
            WrittenNumbers { $([$name]: i64,)* }
        }

        impl Numbers {
            pub const USUAL: Self = Self { $($name: $usual,)* };
        }

        impl From<Numbers> for WrittenNumbers {
            fn from(numbers: Numbers) -> Self {
                Self { $($name: Some(numbers.$name.into()),)* }
            }
        }

        impl WrittenNumbers {
            pub fn read(&self, at: &Path) -> Result<Numbers, Fault> {
                Ok(Numbers {
                    $($name: number(self.$name.unwrap_or($usual), $range, &at.field(stringify!($name)))?,)*
                })
            }
        }
    };
}

numbers! {
    checkpoints: 4 in 1..=MAX_CHECKPOINTS as u8;
    /// The turns for which a checkpoint holds a cube.
    held_turns: 1 in 1..=9;
    /// The cubes that a new one removes from the city at each end.
    screened: 2 in 0..=FULL;
    vaccines: 6 in 1..=MAX_VACCINES as u8;
    /// The cubes that a city loses as the Vaccinator gives it one.
    vaccine_cubes: 1 in 0..=FULL;
    /// The most cards that can be traced at once, and the cubes that tracing one removes.
    traced: 3 in 1..=MAX_TRACED as u8;
    traced_cubes: 2 in 0..=FULL;
    /// The most actions that the Surge Coordinator passes on, and how many the first becomes. Each
    /// further one becomes one fewer, but at least one.
    surge: 3 in 1..=3;
    surge_gain: 3 in 1..=3;
    volunteers: 2 in 1..=MAX_VOLUNTEERS as u8;
    /// The links that one goes along when its own city has no cube.
    volunteer_reach: 1 in 0..=1;
    /// The vaccines of a Ring Vaccination, and the cubes that its centre loses.
    ring: 3 in 1..=5;
    ring_cubes: 2 in 0..=FULL;
    /// The cubes that a city loses when its cordon is lifted.
    cordon_cubes: 3 in 0..=FULL;
    /// The cards that a Wastewater Survey shows, and the cubes that their epidemics bring.
    survey: 2 in 1..=4;
    forewarned_cubes: 2 in 1..=FULL;
    /// The cubes that Mutual Aid moves.
    aid: 3 in 1..=4;
    /// The air bridges of the setup, and those that each epidemic opens.
    bridges: 5 in 0..=8;
    new_bridges: 1 in 0..=MAX_NEW_BRIDGES as u8;
    /// The turns from one face-down card to the next, and until each is turned up.
    silent_every: 5 in 1..=9;
    silent_turns: 3 in 1..=9;
    /// The most cubes that one gathers.
    silent_cubes: 3 in 1..=FULL;
    /// The length of a season, and of the mild spell before it.
    season_turns: 4 in 1..=9;
    mild_turns: 2 in 0..=9;
    /// The cubes of the colour in season that a city holds.
    season_cubes: 2 in 1..=FULL;
}

impl Numbers {
    /// What the Surge Coordinator's `unused` actions become.
    #[inline]
    pub fn surge_of(&self, unused: u8) -> u8 {
        (0..unused.min(self.surge))
            .map(|earlier| self.surge_gain.saturating_sub(earlier).max(1))
            .sum()
    }
}

impl Default for Numbers {
    fn default() -> Self {
        Self::USUAL
    }
}
