//! The game's window: the map as Bevy entities, and egui panels around it.
//!
//! It is built in floors. From the top: `app`, `screens`, `play`, `shell`, `map`, `ui`, `theme`.
//! Imports point only downward, and no screen imports another.
//!
//! An egui system may run twice in a frame, so panels only read the game and ask for things
//! through an [`Outbox`](ui::Outbox). Other systems do what was asked, once.

mod app;
mod map;
mod play;
mod screens;
mod shell;
pub mod testing;
mod theme;
mod ui;

pub use app::{check_screen, run, show_in_a_box};
