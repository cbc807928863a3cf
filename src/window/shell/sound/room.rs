//! A small room with soft walls: four echoes that die away, smeared by two all-pass filters.

/// In seconds. They share no period, or the room would ring at one pitch.
const ECHOES: [f32; 4] = [0.0271, 0.0331, 0.0389, 0.0443];
const SMEARS: [f32; 2] = [0.0053, 0.0019];
/// The seconds in which an echo falls by 60 dB.
pub const RINGS_FOR: f32 = 0.5;
/// The walls swallow what is above this, in hertz.
const BRIGHTNESS: f32 = 2500.0;
const WET: f32 = 0.05;
/// Keeps a dying echo out of the subnormal numbers, which are slow.
const FLOOR: f32 = 1e-20;

pub struct Room {
    echoes: [Delay; 4],
    smears: [Delay; 2],
    dulled: f32,
    dulling: f32,
}

impl Room {
    pub fn new(rate: f32) -> Self {
        Self {
            echoes: ECHOES
                .map(|seconds| Delay::new(seconds * rate, 0.001_f32.powf(seconds / RINGS_FOR))),
            smears: SMEARS.map(|seconds| Delay::new(seconds * rate, 0.6)),
            dulled: 0.0,
            dulling: 1.0 - (-std::f32::consts::TAU * BRIGHTNESS / rate).exp(),
        }
    }

    pub fn pass(&mut self, dry: f32) -> f32 {
        self.dulled += self.dulling * (dry + FLOOR - self.dulled);
        let mut wet = 0.0;
        for echo in &mut self.echoes {
            wet += echo.pass(self.dulled);
        }
        for smear in &mut self.smears {
            wet = smear.pass(wet) * (1.0 - smear.feedback * smear.feedback) - smear.feedback * wet;
        }
        dry + WET * wet
    }
}

/// Gives back what it was given, later and again and again.
struct Delay {
    samples: Vec<f32>,
    at: usize,
    feedback: f32,
}

impl Delay {
    fn new(length: f32, feedback: f32) -> Self {
        Self {
            samples: vec![0.0; (length as usize).max(1)],
            at: 0,
            feedback,
        }
    }

    fn pass(&mut self, input: f32) -> f32 {
        let output = self.samples[self.at];
        self.samples[self.at] = input + self.feedback * output;
        self.at += 1;
        if self.at == self.samples.len() {
            self.at = 0;
        }
        output
    }
}
