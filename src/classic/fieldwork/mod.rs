//! Fieldwork, Cordon's own expansion: what a game takes of it, and the pieces that it adds.
//!
//! Its roles, events and actions are listed with the others. Its pieces are one [`Field`], which the
//! rules, the view and the search all hold, so a new kind of piece is a member of that.

pub mod bridges;
mod field;
mod mix;
mod news;
mod numbers;
mod seasons;
pub mod silent;

pub use field::{Cordon, Field, HeldCube};
pub use mix::{Challenge, Fieldwork};
pub use news::News;
pub use numbers::{Numbers, WrittenNumbers};
pub use seasons::Season;
pub use silent::{SilentCard, Suspects};
