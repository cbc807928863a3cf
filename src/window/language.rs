//! The language of the window: the players' choice, or else the system's.

use bevy::prelude::*;

use super::{Frame, storage::Storage};
use crate::{i18n::Words, storage::Locale};

#[derive(Resource, Clone, Copy, Deref)]
pub struct Language(Words);

pub fn of_the_system() -> Locale {
    Locale::preferred(sys_locale::get_locales())
}

pub fn plugin(system: Locale) -> impl Plugin {
    move |app: &mut App| {
        let follow = move |mut language: ResMut<Language>, storage: Res<Storage>| {
            language.0 = Words::of(storage.settings.language.unwrap_or(system))
        };
        app.insert_resource(Language(Words::of(system)))
            .add_systems(PreStartup, follow)
            .add_systems(Update, follow.in_set(Frame::Settings));
    }
}
