//! The players of Rapid Response. Both choose among gestures, each of which is charged as one click.

mod advice;
mod coach;
mod features;
mod games;
mod model;
pub mod quick;
mod route;
mod strong;

pub use advice::{Advice, Purpose};
pub use coach::{Click, Critique, Errand, Slip, clicks};
pub use features::{FEATURES, describe};
pub use games::{Conditions, USUAL_CLICK, click, play, play_out};
pub use model::{Dice, Sequel, after};
pub use route::route;
pub use strong::{Crew, DELIVERY, PATIENCE, WON, Weights};
