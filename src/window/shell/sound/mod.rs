//! Short sounds for what happens on screen.

mod notes;
#[cfg(any(feature = "sound", windows, target_os = "macos"))]
mod speaker;

use bevy::prelude::*;

use super::Storage;
use crate::window::ui::Outbox;

pub fn plugin(app: &mut App) {
    app.init_resource::<Outbox<Sound>>().add_systems(Last, play);
}

pub const IS_BUILT_IN: bool = cfg!(any(feature = "sound", windows, target_os = "macos"));

/// Least important first: of several at one moment, only the last is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Tick,
    Move,
    Card,
    Dice,
    Treat,
    Infect,
    Gain,
    Outbreak,
    Alarm,
    Epidemic,
    Cure,
    Lost,
    Won,
}

/// Takes each sound that is to be heard, with its loudness from 0 to 1.
#[derive(Resource)]
pub struct Speaker(pub Box<dyn FnMut(Sound, f32) + Send + Sync>);

impl Speaker {
    /// With no audio device, or in a build without sound, it is silent.
    pub fn of_the_system() -> Self {
        #[cfg(any(feature = "sound", windows, target_os = "macos"))]
        return Self(Box::new(speaker::start()));
        #[cfg(not(any(feature = "sound", windows, target_os = "macos")))]
        Self(Box::new(|_, _| {}))
    }
}

fn play(
    sounds: Res<Outbox<Sound>>,
    storage: Res<Storage>,
    speaker: Option<ResMut<Speaker>>,
    mut volume: Local<Option<u8>>,
) {
    let now = if storage.settings.muted {
        0
    } else {
        storage.settings.volume.min(100)
    };
    // A change of volume is answered with a sample of it.
    let sample = volume
        .replace(now)
        .is_some_and(|before| before != now)
        .then_some(Sound::Gain);
    if let (Some(sound), Some(mut speaker), 1..) =
        (sounds.take().into_iter().chain(sample).max(), speaker, now)
    {
        speaker.0(sound, (f32::from(now) / 100.0).powi(2));
    }
}
