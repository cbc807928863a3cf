//! The screens before a game: the main menu, the setup and the list of games.

mod backdrop;
mod browser;
mod dice_setup;
mod form;
mod front;
mod games;
mod help;
mod seats;
mod settings;
mod setup;

pub use backdrop::show_panel;
use bevy::prelude::*;
pub use help::show_help;
pub use settings::show_settings;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        backdrop::plugin,
        browser::plugin,
        front::plugin,
        games::plugin,
        setup::plugin,
        dice_setup::plugin,
    ));
}
