//! The record of what happened and why.

use std::sync::Arc;

use super::{DICE, Event, Keep, Role, View};
use crate::{
    engine::{self, Outcome},
    outbreak::{Chain, City, CitySet, Colour, Contact},
};

pub type Entry = engine::Entry<Happening, View>;

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    /// The pieces are laid out. Every journal starts with this.
    Began,
    TurnBegan,
    Travelled {
        from: City,
        to: City,
        flew: bool,
    },
    /// By Treat or by Resilient Population.
    Treated {
        city: City,
        colour: Colour,
        cubes: u8,
    },
    Cured(Colour),
    Eradicated(Colour),
    /// These of the research dice were rolled.
    Rolled([bool; DICE]),
    Kept(Keep),
    /// The infection marker moved on from this space.
    Advanced {
        from: u8,
    },
    CityRolled {
        city: City,
        epidemic: bool,
    },
    /// The disease reached the city just rolled.
    Reached {
        colour: Colour,
        contact: Contact,
    },
    /// The outbreak at `index` in its chain placed its cubes.
    BrokeOut {
        colour: Colour,
        chain: Arc<Chain>,
        index: usize,
    },
    EventRolled(Event),
    Quarantined(City),
    /// Each of `cities` got a cube of its eradicated disease.
    Reemerged {
        number: u8,
        cities: CitySet,
    },
    /// A point for a track, which is `lost` if the track is full.
    Researched {
        colour: Colour,
        lost: bool,
    },
    Forwent(Colour),
    Slept,
    /// `None` is a free choice.
    RoleRolled(Option<Role>),
    /// The Dispatcher's number.
    Dispatched(u8),
    Ended(Outcome),
}
