//! Computer players. Each is given only a view, and its choices may change between releases.

pub mod classic;
pub mod express;
pub mod layers;
mod par;
pub mod rapid;
mod sampler;
mod simulation;

pub use par::par;
pub use sampler::Sampler;
pub use simulation::{Bot, Tally, simulate};

/// A coach picks out so many turns of a game.
pub const MAX_CRITIQUES: usize = 3;
