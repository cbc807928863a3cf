//! The classic game: Pandemic by Matt Leacock, to the rules of the 2013 edition.
//!
//! A [`Ruleset`] says what is in the box, down to each of the [`roles`] and [`events`]. The
//! [`rules`] say what is legal and what it does. [`Classic`] keeps the pieces as [`entities`], and
//! applies the rules to them in [`stages`]. Everything else reads a [`View`].

pub mod ability;
mod actions;
mod cards;
mod cures;
mod deal;
mod entities;
mod events;
pub mod fieldwork;
mod format;
mod game;
mod goal;
mod journal;
mod limits;
mod moves;
mod names;
mod position;
mod refusal;
mod requests;
mod risk;
mod roles;
mod roster;
mod routes;
pub mod rules;
mod ruleset;
mod stages;
mod turn;
mod view;

pub use ability::Target;
pub use actions::CommonAction;
pub use cards::{Card, CardSet};
pub use cures::CureOutlook;
pub use deal::deal_roles;
pub use entities::Location;
pub use events::{Event, EventSet};
pub use fieldwork::{
    Challenge, Cordon, Field, Fieldwork, HeldCube, News, Numbers, Season, SilentCard, Suspects,
};
pub use format::{
    FIELDWORK_SINCE_VERSION, LessonText, MAPS_SINCE_VERSION, PILES_SINCE_VERSION,
    REQUESTS_SINCE_VERSION, Scenario, Snapshot, WrittenField, WrittenFieldwork, WrittenPlayer,
};
pub use game::{Classic, ForcedCard};
pub use goal::Goal;
pub use journal::{Entry, Happening};
pub use limits::*;
pub use moves::{CityList, Move, Play, Source, Transport, Trip};
pub use position::{Position, Seated};
pub use refusal::Refusal;
pub use requests::{MAX_REQUESTS, Request, Requests, Wish};
pub use roles::Role;
pub use routes::{Route, Routes};
pub use rules::Table;
pub use ruleset::{
    CARDS_PER_DRAW, Content, PUBLISHED_EPIDEMICS, PUBLISHED_PLAYERS, Ruleset, Unplayable,
};
pub use turn::{Phase, Step, Tracks, Turn, Window};
pub use view::{DeckPile, Player, View};

pub use crate::{
    engine::{Fault, Flaw, Outcome, Seat},
    outbreak::Disease,
};
