//! Turns notes into samples, one at a time.

use std::f32::consts::TAU;

use super::instruments::{MOST_PARTIALS, Note, Partial};

/// The notes that are sounding, or waiting for their start.
#[derive(Default)]
pub struct Voices(Vec<Voice>);

impl Voices {
    /// `rate` is in samples a second.
    pub fn add(&mut self, note: Note, rate: f32) {
        self.0.push(Voice::new(note, rate));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn sample(&mut self) -> f32 {
        let mut sum = 0.0;
        self.0.retain_mut(|voice| {
            sum += voice.sample();
            voice.age < voice.length
        });
        sum
    }
}

/// Its times are in samples.
struct Voice {
    /// Negative until it starts.
    age: i32,
    length: i32,
    attack: f32,
    release: f32,
    waves: [Wave; MOST_PARTIALS],
    noise: Option<Noise>,
}

impl Voice {
    fn new(note: Note, rate: f32) -> Self {
        let instrument = note.instrument;
        let length = note.length * rate;
        // What is too high for the device would fold back as a false note.
        let tone = |partial: &Partial| {
            let cycles = note.pitch.hertz() * partial.ratio / rate;
            (cycles < 0.45).then(|| Tone {
                angle: TAU * cycles,
                level: note.loudness * partial.level,
                decay: (-partial.damping / length).exp(),
            })
        };
        let mut waves = instrument.partials.iter().filter_map(tone).map(Wave::new);
        let seed = note.start.to_bits() ^ note.pitch.hertz().to_bits();
        Self {
            age: -(note.start * rate) as i32,
            length: length as i32,
            attack: instrument.attack * rate,
            release: instrument.release * length,
            waves: std::array::from_fn(|_| waves.next().unwrap_or_default()),
            noise: instrument
                .noise
                .as_ref()
                .and_then(tone)
                .map(|tone| Noise::new(tone, seed)),
        }
    }

    fn sample(&mut self) -> f32 {
        self.age += 1;
        if self.age <= 0 {
            return 0.0;
        }
        let mut sum = self.noise.as_mut().map_or(0.0, Noise::sample);
        for wave in &mut self.waves {
            sum += wave.sample();
        }
        // It starts and ends at nothing, or the speaker would click.
        let swell = self.age as f32 / self.attack;
        let fade = (self.length - self.age) as f32 / self.release;
        let open = swell.min(fade).min(1.0);
        sum * open * open * (3.0 - 2.0 * open)
    }
}

/// A partial of one note, with what it does in each sample.
struct Tone {
    angle: f32,
    level: f32,
    decay: f32,
}

/// A dying sine wave, as a point that spirals inwards.
#[derive(Default)]
struct Wave {
    x: f32,
    y: f32,
    cos: f32,
    sin: f32,
}

impl Wave {
    fn new(tone: Tone) -> Self {
        Self {
            x: tone.level,
            y: 0.0,
            cos: tone.decay * tone.angle.cos(),
            sin: tone.decay * tone.angle.sin(),
        }
    }

    fn sample(&mut self) -> f32 {
        (self.x, self.y) = (
            self.x * self.cos - self.y * self.sin,
            self.x * self.sin + self.y * self.cos,
        );
        self.y
    }
}

/// Dying noise, about an octave wide. The same seed always gives the same.
struct Noise {
    random: u32,
    level: f32,
    decay: f32,
    filters: [BandPass; 2],
}

impl Noise {
    fn new(tone: Tone, seed: u32) -> Self {
        Self {
            random: seed,
            // A narrower band lets less through, so this keeps it as loud at any pitch and rate.
            level: tone.level * 3.0 / tone.angle.sqrt(),
            decay: tone.decay,
            filters: [BandPass::new(tone.angle); 2],
        }
    }

    fn sample(&mut self) -> f32 {
        self.random = self
            .random
            .wrapping_mul(1_664_525)
            .wrapping_add(1_013_904_223);
        self.level *= self.decay;
        let white = self.random as i32 as f32 / i32::MAX as f32;
        let [first, second] = &mut self.filters;
        self.level * second.pass(first.pass(white))
    }
}

/// A state-variable filter with a Q of one.
#[derive(Clone, Copy)]
struct BandPass {
    gain: f32,
    band: f32,
    low: f32,
}

impl BandPass {
    fn new(angle: f32) -> Self {
        Self {
            gain: (angle / 2.0).tan(),
            band: 0.0,
            low: 0.0,
        }
    }

    fn pass(&mut self, input: f32) -> f32 {
        let band =
            (self.band + self.gain * (input - self.low)) / (1.0 + self.gain * (self.gain + 1.0));
        self.band = 2.0 * band - self.band;
        self.low += 2.0 * self.gain * band;
        band
    }
}
