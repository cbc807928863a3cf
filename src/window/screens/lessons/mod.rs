//! The lessons: their list, and each one's question and answer. The puzzle is a game.

mod list;
mod question;
mod vote;

use bevy::prelude::*;
pub use question::Quiz;

pub fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, question::plugin));
}
