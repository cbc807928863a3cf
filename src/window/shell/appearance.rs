//! Keeps the language and the theme as the settings have them.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::Storage;
use crate::{
    engine::Locale,
    i18n::Words,
    window::{
        theme::{self, Appearance},
        ui::{Frame, Language},
    },
};

/// The language is the `system`'s unless the players choose another.
pub fn plugin(system: Locale) -> impl Plugin {
    move |app: &mut App| {
        let set_language = move |mut language: ResMut<Language>, storage: Res<Storage>| {
            language.0 = Words::of(storage.settings.language.unwrap_or(system))
        };
        app.insert_resource(Language(Words::of(system)))
            .add_systems(PreStartup, set_language)
            .add_systems(Update, (set_language, set_theme).in_set(Frame::Settings));
    }
}

pub fn system_locale() -> Locale {
    Locale::preferred(sys_locale::get_locales())
}

fn set_theme(
    mut contexts: EguiContexts,
    storage: Res<Storage>,
    mut background: ResMut<ClearColor>,
    mut applied: Local<Option<Appearance>>,
) -> Result {
    let wanted = Appearance {
        light: storage.settings.light,
        still: storage.settings.reduced_motion,
        tips: storage.settings.tips,
    };
    theme::set_appearance(wanted);
    if applied.replace(wanted) != Some(wanted) {
        background.0 = theme::bevy_colour(theme::sea());
        theme::restyle(contexts.ctx_mut()?);
    }
    Ok(())
}
