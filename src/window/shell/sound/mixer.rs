//! Plays the sounds over the music, making each sample as it is needed.

use super::{
    Sound,
    instruments::Note,
    music::{LAYERS, LOOP_SECONDS, Layer},
    room::{self, Room},
    voices::Voices,
};

/// No sample is louder. Only a heap of sounds at once is turned down to fit.
pub const CEILING: f32 = 0.98;
/// What is left of the music under a big moment.
const DUCKED: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Play(Sound),
    Set(Mix),
}

/// Each is from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mix {
    pub sounds: f32,
    pub music: f32,
    pub tension: f32,
}

pub struct Mixer {
    /// Samples a second.
    rate: f32,
    sounds: Voices,
    sounds_level: Fader,
    parts: Vec<Part>,
    music_level: Fader,
    /// The sample of the loop that the music has reached. It waits there while it is not heard.
    position: u32,
    duck: Fader,
    /// In samples.
    ducked_for: u32,
    room: Room,
    /// For how many more samples the room rings.
    ringing_for: u32,
    /// Rises back to 1 after a peak has pushed it down.
    limiter: Fader,
}

impl Mixer {
    /// The music fades in from the top of its loop.
    pub fn new(rate: u32, mix: Mix) -> Self {
        let rate = rate as f32;
        let part = |layer: &Layer| Part {
            notes: layer.notes(),
            next: 0,
            voices: Voices::default(),
            level: Fader::new(layer.level(mix.tension), 1.5 * rate),
        };
        let mut mixer = Self {
            rate,
            sounds: Voices::default(),
            sounds_level: Fader::new(mix.sounds, 0.01 * rate),
            parts: LAYERS.iter().map(part).collect(),
            music_level: Fader::new(0.0, 0.15 * rate),
            position: 0,
            duck: Fader::new(1.0, 0.2 * rate),
            ducked_for: 0,
            room: Room::new(rate),
            ringing_for: 0,
            limiter: Fader::new(1.0, 0.3 * rate),
        };
        mixer.obey(Order::Set(mix));
        mixer
    }

    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Play(sound) => {
                for note in sound.notes() {
                    self.sounds.add(note, self.rate);
                    if sound.is_a_big_moment() {
                        let end = (note.start + note.length) * self.rate;
                        self.ducked_for = self.ducked_for.max(end as u32);
                    }
                }
            }
            Order::Set(mix) => {
                self.sounds_level.go_to(mix.sounds);
                self.music_level.go_to(mix.music);
                for (part, layer) in self.parts.iter_mut().zip(&LAYERS) {
                    part.level.go_to(layer.level(mix.tension));
                }
            }
        }
    }

    /// Nothing more will be heard until the next order.
    pub fn is_silent(&self) -> bool {
        self.sounds.is_empty() && self.music_level.is_off() && self.ringing_for == 0
    }

    /// The next sample, from -1 to 1.
    pub fn sample(&mut self) -> f32 {
        if self.is_silent() {
            return 0.0;
        }
        self.ringing_for = if self.sounds.is_empty() && self.music_level.is_off() {
            self.ringing_for - 1
        } else {
            (room::RINGS_FOR * self.rate) as u32
        };
        self.ducked_for = self.ducked_for.saturating_sub(1);
        self.duck
            .go_to(if self.ducked_for > 0 { DUCKED } else { 1.0 });
        let dry = self.sounds.sample() * self.sounds_level.step() + self.music() * self.duck.step();
        let heard = self.room.pass(dry);
        let limit = self.limiter.step();
        if heard.abs() * limit <= CEILING {
            return heard * limit;
        }
        self.limiter.gap = CEILING / heard.abs() - 1.0;
        CEILING.copysign(heard)
    }

    fn music(&mut self) -> f32 {
        if self.music_level.is_off() {
            return 0.0;
        }
        let mut sum = 0.0;
        for part in &mut self.parts {
            sum += part.sample(self.position, self.rate);
        }
        self.position += 1;
        if self.position >= (LOOP_SECONDS * self.rate) as u32 {
            self.position = 0;
            self.parts.iter_mut().for_each(|part| part.next = 0);
        }
        sum * self.music_level.step()
    }
}

/// A layer of the music, as it is played.
struct Part {
    notes: Vec<Note>,
    /// The first of them that has yet to start.
    next: usize,
    voices: Voices,
    level: Fader,
}

impl Part {
    fn sample(&mut self, position: u32, rate: f32) -> f32 {
        while let Some(note) = self.notes.get(self.next)
            && (note.start * rate) as u32 <= position
        {
            self.next += 1;
            if !self.level.is_off() {
                self.voices.add(note.at(0.0), rate);
            }
        }
        self.voices.sample() * self.level.step()
    }
}

/// A level that glides to its goal, since one that jumped would click.
struct Fader {
    goal: f32,
    /// How far it is from the goal.
    gap: f32,
    /// How much of the gap is left after each sample.
    kept: f32,
}

impl Fader {
    /// In each so many `samples`, it goes about two thirds of the way that is left.
    fn new(level: f32, samples: f32) -> Self {
        Self {
            goal: level,
            gap: 0.0,
            kept: (-1.0 / samples).exp(),
        }
    }

    fn go_to(&mut self, goal: f32) {
        self.gap += self.goal - goal;
        self.goal = goal;
    }

    fn is_off(&self) -> bool {
        self.goal == 0.0 && self.gap == 0.0
    }

    fn step(&mut self) -> f32 {
        self.gap = if self.gap.abs() < 1e-4 {
            0.0
        } else {
            self.gap * self.kept
        };
        self.goal + self.gap
    }
}
