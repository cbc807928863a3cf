//! The record of what happened and why, which the window plays back at its own pace.

use std::sync::Arc;

use super::{Card, CityList, Event, Outcome, Play, Seat, Trip, View, Window};
use crate::{
    engine,
    outbreak::{Chain, City, Colour, Contact},
};

pub type Entry = engine::Entry<Happening, View>;

/// One step of the story. Unless it names a seat, it concerns the player on turn.
#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    /// The pieces are laid out. Every journal starts with this.
    Began,
    TurnBegan,
    Travelled {
        pawn: Seat,
        from: City,
        trip: Trip,
    },
    Built {
        city: City,
        from: Option<City>,
    },
    Treated {
        city: City,
        colour: Colour,
        cubes: u8,
    },
    /// Cubes of a cured disease left the Medic's city.
    Cleared {
        city: City,
        colour: Colour,
        cubes: u8,
    },
    Shared {
        giver: Seat,
        taker: Seat,
        card: Card,
    },
    Cured {
        colour: Colour,
        cards: CityList,
    },
    Eradicated(Colour),
    Stored(Event),
    Discarded {
        seat: Seat,
        card: Card,
    },
    Played {
        seat: Seat,
        play: Play,
    },
    Ordered(CityList),
    Drew([Card; 2]),
    Increased,
    /// An epidemic took this card from the bottom of the infection deck.
    Struck(City),
    Intensified {
        cards: usize,
    },
    /// The infection deck was empty, so the discards became a new one.
    Reshuffled,
    /// The turn reached an event window, or is still in one after an event. It is recorded
    /// whoever holds what, so that its pause gives no card away.
    Paused(Window),
    /// The top infection card was turned.
    Turned(City),
    /// The disease reached the city of the card just turned.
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
    /// One Quiet Night skipped the infection step.
    Slept,
    Ended(Outcome),
}

pub(super) type Journal = engine::ecs::Journal<Happening, View>;
