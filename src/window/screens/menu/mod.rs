//! The screens before a game: the main menu, the setup and the list of games.

mod browser;
mod dice_setup;
mod form;
mod front;
mod games;
mod seats;
mod setup;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        browser::plugin,
        front::plugin,
        games::plugin,
        setup::plugin,
        dice_setup::plugin,
    ));
}
