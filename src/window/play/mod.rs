//! A game on screen, whichever it is: one [`Session`] with its playback, undo and saving, and the
//! panels that every game has.
//!
//! A game joins by implementing [`Playable`] and [`GameScreen`], and adding [`game_plugin`].

mod active;
pub mod coach;
mod context;
mod control;
mod daily;
pub mod debrief;
mod drive;
pub mod ending;
pub mod gauges;
pub mod guide;
mod lapse;
pub mod layout;
pub mod log;
pub mod loss;
pub mod odds;
mod pause;
mod playable;
mod playback;
mod saving;
mod screen;
mod session;
pub mod tableau;
pub mod timeline;
pub mod turn;

pub use active::{ActiveGame, AnySession};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use context::PanelContext;
pub use control::Control;
use control::Request;
pub use drive::Tick;
pub use playable::{JournalEntry, Playable};
pub use playback::Beat;
pub use saving::SaveMode;
pub use screen::GameScreen;
pub use session::{Drawer, Opening, Session};

use crate::window::{
    shell::Screen,
    ui::{Draw, Frame, Outbox},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ActiveGame>().add_plugins(guide::plugin);
}

/// Draws and drives a game of `G` while one is on screen.
pub fn game_plugin<G: GameScreen>(app: &mut App) {
    app.init_resource::<Outbox<Request<G>>>()
        .add_systems(
            EguiPrimaryContextPass,
            screen::draw::<G>.in_set(Draw::Screen).run_if(playing::<G>),
        )
        .add_systems(
            PostUpdate,
            drive::drive::<G>
                .in_set(Frame::Advance)
                .run_if(playing::<G>),
        );
}

/// The run condition for a game's own systems.
pub fn playing<G: Playable>(screen: Res<State<Screen>>, active: Res<ActiveGame>) -> bool {
    *screen.get() == Screen::Playing && active.session::<G>().is_some()
}
