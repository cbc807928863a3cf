//! The screens. None imports another: one asks for the next with a `Command`.

pub mod bench;
mod classic;
mod express;
pub mod lessons;
mod menu;
mod rapid;
pub mod sandbox;
pub mod sheets;
pub mod theatre;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        classic::plugin,
        express::plugin,
        rapid::plugin,
        theatre::plugin,
        lessons::plugin,
        sandbox::plugin,
        bench::plugin,
        sheets::plugin,
    ));
}
