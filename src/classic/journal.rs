//! The record of what happened and why, which the window plays back at its own pace.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Card, CityList, News, Outcome, Play, Role, Seat, Trip, View, Window, entities::read_view,
};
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
    /// Cubes left the city of a role that clears them.
    Cleared {
        role: Role,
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

    Discarded {
        seat: Seat,
        card: Card,
    },
    /// An event, or an action that is declared as one is.
    Played {
        seat: Seat,
        play: Play,
        /// The infection cards that it let everyone see.
        shown: CityList,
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
        /// Whether it sent the city's volunteer back to the supply.
        volunteer_left: bool,
    },
    InfectionsSkipped,
    Field(News),
    Ended(Outcome),
}

pub(super) type Journal = engine::ecs::Journal<Happening, View>;

impl Entry {
    /// Whether it shows a card that was hidden.
    pub(super) fn reveals(&self) -> bool {
        match self.what {
            Happening::Drew(_) | Happening::Struck(_) | Happening::Turned(_) => true,
            Happening::Played { shown, .. } => !shown.is_empty(),
            _ => false,
        }
    }
}

/// Adds what a system did to the journal, with the view as it now stands.
pub(super) fn record(In(what): In<Option<Happening>>, ecs: &mut World) {
    if let Some(what) = what.filter(|_| !ecs.resource::<Journal>().off) {
        ecs.run_system_cached(read_view)
            .expect("the pieces have been spawned");
        let view = *ecs.resource();
        ecs.resource_mut::<Journal>().add(what, &view);
    }
}
