//! What anything that draws is made from: widgets, art, the canvas, and the order of a frame.

pub mod art;
pub mod canvas;
mod language;
mod outbox;
mod pace;
mod schedule;
pub mod widgets;

pub use language::Language;
pub use outbox::Outbox;
pub use pace::Pace;
pub use schedule::{Draw, Frame, plugin};
