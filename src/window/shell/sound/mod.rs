//! Sounds for what happens on screen, and music for how near a loss is. All of it is synthesised.

mod instruments;
pub mod mixer;
pub mod music;
mod pitch;
mod room;
mod sounds;
#[cfg(any(feature = "sound", windows, target_os = "macos"))]
mod speaker;
mod voices;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;
use mixer::{Mix, Order};
pub use sounds::Sound;

use super::{Screen, Storage};
use crate::window::ui::Outbox;

pub fn plugin(app: &mut App) {
    app.init_resource::<Outbox<Sound>>()
        .init_resource::<Mood>()
        .add_systems(Last, (calm_down, play).chain());
}

pub const IS_BUILT_IN: bool = cfg!(any(feature = "sound", windows, target_os = "macos"));

/// What the game on screen asks of the music.
#[derive(Resource, Clone, Copy, Default)]
pub struct Mood {
    /// How near a loss is, from 0 to 1.
    pub tension: f32,
    /// The game is over, so the music stops.
    pub ended: bool,
}

/// The tension of one way to lose: 1 with nothing to `spare`, and 0 with `plenty` or more.
pub fn nearness(spare: impl Into<f32>, plenty: impl Into<f32>) -> f32 {
    (1.0 - spare.into() / plenty.into().max(1.0)).clamp(0.0, 1.0)
}

/// Takes the orders for a [`mixer::Mixer`].
#[derive(Resource)]
pub struct Speaker {
    send: Box<dyn FnMut(Order) + Send + Sync>,
    /// What it was last told.
    mix: Mix,
    /// The last try to open an audio device failed.
    pub lacks_a_device: Arc<AtomicBool>,
}

impl Speaker {
    pub fn new(send: impl FnMut(Order) + Send + Sync + 'static) -> Self {
        Self {
            send: Box::new(send),
            mix: Mix::default(),
            lacks_a_device: Arc::default(),
        }
    }

    /// With no audio device, or in a build without sound, it is silent.
    pub fn of_the_system() -> Self {
        #[cfg(any(feature = "sound", windows, target_os = "macos"))]
        {
            let lacks_a_device = Arc::<AtomicBool>::default();
            Self {
                lacks_a_device: lacks_a_device.clone(),
                ..Self::new(speaker::start(lacks_a_device))
            }
        }
        #[cfg(not(any(feature = "sound", windows, target_os = "macos")))]
        Self::new(|_| {})
    }

    pub fn has_no_device(&self) -> bool {
        self.lacks_a_device.load(Ordering::Relaxed)
    }
}

/// The theatre keeps the mood of the game that opened it.
fn calm_down(screen: Res<State<Screen>>, mut mood: ResMut<Mood>) {
    if !matches!(screen.get(), Screen::Playing | Screen::Theatre) {
        *mood = Mood::default();
    }
}

fn play(
    sounds: Res<Outbox<Sound>>,
    mood: Res<Mood>,
    storage: Res<Storage>,
    speaker: Option<ResMut<Speaker>>,
    mut last_volume: Local<Option<f32>>,
) {
    let settings = &storage.settings;
    let loudness = |percent: u8, silenced: bool| {
        if silenced {
            0.0
        } else {
            (f32::from(percent.min(100)) / 100.0).powi(2)
        }
    };
    let music = loudness(settings.music, settings.muted || mood.ended);
    let mix = Mix {
        sounds: loudness(settings.volume, settings.muted),
        music,
        // Without music, a change of tension must not keep the device open.
        tension: if music > 0.0 { mood.tension } else { 0.0 },
    };
    // A change of volume is answered with a sample of it.
    let sample = last_volume
        .replace(mix.sounds)
        .is_some_and(|before| before != mix.sounds)
        .then_some(Sound::Gain);
    let sound = sounds.take().into_iter().chain(sample).max();
    let Some(mut speaker) = speaker else {
        return;
    };
    if std::mem::replace(&mut speaker.mix, mix) != mix {
        (speaker.send)(Order::Set(mix));
    }
    if let Some(sound) = sound.filter(|_| mix.sounds > 0.0) {
        (speaker.send)(Order::Play(sound));
    }
}
