//! What anything that draws is made from: widgets, art, the canvas, and the order of a frame.

pub mod art;
pub mod canvas;
pub mod illustration;
mod language;
mod lettering;
mod outbox;
mod pace;
mod schedule;
mod shader;
mod textures;
pub mod widgets;

use bevy::prelude::App;
pub use illustration::{Character, Illustration};
pub use language::Language;
pub use lettering::Lettering;
pub use outbox::Outbox;
pub use pace::Pace;
pub use schedule::{Draw, Frame};
pub use shader::egui_plugin;

pub fn plugin(app: &mut App) {
    app.add_plugins((schedule::plugin, textures::plugin));
}
