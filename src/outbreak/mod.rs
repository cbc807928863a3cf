//! What the two map games share: the map graph, its cubes, and the one function that says how
//! disease spreads across it.

mod barriers;
mod chain;
mod city;
mod colour;
mod distances;
mod land;
mod layout;
mod links;
mod map;
mod networks;
mod own_map;
pub mod pieces;
mod risk;
mod written;

pub use barriers::{Barriers, MAX_CHECKPOINTS};
pub use chain::{
    Chain, Collapse, Contact, Effect, Exposure, FULL, Outbreak, Shield, Shields, SpreadContext,
    release, spread,
};
pub use city::{City, CitySet, MAX_CITIES, PerCity};
pub use colour::{Colour, Disease, PerColour};
pub use distances::{Distances, NEAR};
pub use land::Land;
pub use layout::NEAREST;
pub use links::{Link, LinkChanges, MAX_LINK_CHANGES};
pub use map::{CityFacts, Map};
pub use networks::{Shape, short_name};
pub use own_map::{BOARD, FEWEST_CITIES, WrittenCity, WrittenMap};
pub use risk::{Outlook, Risk};
pub use written::{CubeReader, WrittenCubes, written_cubes};
