//! What surrounds every screen: commands, storage, alerts, the keyboard, sound and export, and
//! the few panels that several screens show.

mod alerts;
mod appearance;
pub mod backdrop;
mod browser;
mod command;
mod context;
mod course;
pub mod crash;
pub mod daily;
mod double_click;
mod export;
pub mod help;
pub mod keyboard;
mod listing;
pub mod presenter;
mod scaling;
mod screen;
mod screen_reader;
pub mod settings;
mod sight;
pub mod sound;
mod storage;
mod task;
mod touch;

pub use alerts::Alerts;
pub use appearance::system_locale;
use bevy::prelude::*;
pub use browser::{Browser, Wanted};
pub use command::{Command, Playlist};
pub use context::UiContext;
pub use course::{Course, Listed};
pub use double_click::Revealing;
pub use export::{Deeds, Export, Postcard};
pub use listing::Listing;
pub use screen::{OpenSheet, Screen, Sheet};
pub use sight::Sight;
pub use sound::{Mood, Sound};
pub use storage::{Storage, waker};
pub use task::{Job, Task, task_pools};

use crate::{engine::Locale, storage::Home, window::ui::Outbox};

pub fn plugin(home: Home, system: Locale) -> impl Plugin {
    move |app: &mut App| {
        app.init_state::<Screen>()
            .init_resource::<OpenSheet>()
            .init_resource::<Course>()
            .init_resource::<Outbox<Command>>()
            .add_plugins((
                appearance::plugin(system),
                alerts::plugin,
                storage::plugin(home.clone()),
                listing::plugin,
                browser::plugin,
                sight::plugin,
                scaling::plugin,
                keyboard::plugin,
                sound::plugin,
                backdrop::plugin,
                (
                    touch::plugin,
                    double_click::plugin,
                    screen_reader::plugin,
                    crash::plugin,
                ),
            ));
    }
}
