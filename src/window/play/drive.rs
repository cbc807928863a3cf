//! One frame of any game: its requests, its own work, playback, sound and saving.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{ActiveGame, Playable, Request, Session, playback::Halt};
use crate::window::{
    shell::{Alerts, Command, Mood, OpenSheet, Playlist, Revealing, Sight, Sound, Storage},
    ui::{Language, Outbox, Pace},
};

/// What a game is told of a frame.
pub struct Tick<'a> {
    /// In seconds.
    pub elapsed: f32,
    /// A sheet is open over the game.
    pub covered: bool,
    /// That, or an alert is showing, or the window has just left the players' sight.
    pub interrupted: bool,
    pub storage: &'a Storage,
    pub sounds: &'a Outbox<Sound>,
}

#[derive(SystemParam)]
pub struct TickSource<'w> {
    time: Res<'w, Time>,
    /// Unlike the other, it is never held back by a slow frame.
    real_time: Res<'w, Time<Real>>,
    sheet: Res<'w, OpenSheet>,
    alerts: Res<'w, Alerts>,
    sight: Res<'w, Sight>,
    storage: Res<'w, Storage>,
    sounds: Res<'w, Outbox<Sound>>,
    mood: ResMut<'w, Mood>,
    revealing: ResMut<'w, Revealing>,
}

impl TickSource<'_> {
    fn tick(&self, real_time: bool) -> Tick<'_> {
        let covered = self.sheet.0.is_some();
        Tick {
            elapsed: if real_time {
                self.real_time.delta_secs()
            } else {
                self.time.delta_secs()
            },
            covered,
            interrupted: covered || self.sight.lost || self.alerts.is_showing(),
            storage: &self.storage,
            sounds: &self.sounds,
        }
    }
}

pub fn drive<G: Playable>(
    mut active: ResMut<ActiveGame>,
    mut source: TickSource,
    requests: Res<Outbox<Request<G>>>,
    commands: Res<Outbox<Command>>,
    words: Res<Language>,
    mut pace: ResMut<Pace>,
    mut was_thinking: Local<bool>,
) {
    let Some(session) = active.session_mut::<G>() else {
        return;
    };
    let mut tick = source.tick(G::REAL_TIME);
    session.set_language(**words);
    G::begin_frame(session, &tick);
    for request in requests.take() {
        session.apply(request);
        pace.keep_drawing();
    }
    let mut moving = G::update(session, &mut tick);
    // At the instant speed, it is over within this frame.
    let was_running = session.is_running();
    if !tick.covered && !session.is_suspended() {
        moving |= play_back(session, &tick, &commands);
        moving |= session.run_the_lapse(tick.elapsed, &tick.storage.settings);
    }
    if let Some(sound) = session.take_news() {
        tick.sounds.send(sound);
    }
    session
        .saving
        .save_if_changed(&mut session.record, tick.storage);
    session.seek_the_par(tick.storage);
    *source.mood = session.mood();
    source.revealing.0 = !G::REAL_TIME && (was_running || session.is_running());
    let thinking = session.is_waiting_for_a_task();
    if std::mem::replace(&mut *was_thinking, thinking) != thinking || moving {
        pace.keep_drawing();
    }
}

/// Returns whether playback is moving.
fn play_back<G: Playable>(
    session: &mut Session<G>,
    tick: &Tick,
    commands: &Outbox<Command>,
) -> bool {
    let mut elapsed = tick.elapsed;
    loop {
        let elapsed = std::mem::take(&mut elapsed);
        // A guide says when to play an event.
        let heedful = !session.is_guided();
        let settings = &tick.storage.settings;
        match session
            .playback
            .advance(&session.record, elapsed, settings, heedful)
        {
            Halt::Playing => return true,
            Halt::WindowPassed if G::close_window(session, tick.storage) => {}
            Halt::WindowPassed | Halt::Settled => return false,
            Halt::Chain => {
                // The theatre sounds the chain, an outbreak at a time.
                if let Some(sound) = session.take_news().filter(|sound| !sound.is_an_outbreak()) {
                    tick.sounds.send(sound);
                }
                if let Some(story) = G::story(session.played()) {
                    commands.send(Command::Watch(Playlist {
                        interrupts: true,
                        ..Playlist::of(story)
                    }));
                }
                return true;
            }
        }
    }
}
