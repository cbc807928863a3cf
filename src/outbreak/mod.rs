//! The map graph, and the one function that says how disease spreads across it.

mod chain;
mod city;
mod colour;
mod land;
mod map;

pub use chain::{Chain, Collapse, Contact, Effect, FULL, Ground, Outbreak, Shield, Shields, spread};
pub use city::{City, CitySet, PerCity};
pub use colour::{Colour, PerColour};
pub use map::{Land, Map};
