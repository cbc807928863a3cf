//! The screens before a game: the main menu, the setup and the list of games.

mod dice_setup;
mod fieldwork;
mod form;
mod front;
mod game_row;
mod games;
mod last_game;
mod seats;
mod setup;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        front::plugin,
        games::plugin,
        setup::plugin,
        dice_setup::plugin,
    ));
}
