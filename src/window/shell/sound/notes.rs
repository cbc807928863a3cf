//! Each sound as a few struck notes, and those as samples.

use std::f32::consts::TAU;

use crate::window::shell::Sound;

/// When it starts and how long it rings, in seconds; its pitch, in semitones from A440; how far the
/// pitch falls meanwhile; and its loudness.
struct Note(f32, f32, f32, f32, f32);

impl Sound {
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Tick => &[Note(0.0, 0.05, 19.0, 0.0, 0.3)],
            Self::Move => &[Note(0.0, 0.09, -5.0, 4.0, 0.45)],
            Self::Card => &[
                Note(0.0, 0.05, 7.0, -5.0, 0.25),
                Note(0.06, 0.06, 10.0, -5.0, 0.2),
            ],
            Self::Dice => &[
                Note(0.0, 0.04, 9.0, 9.0, 0.35),
                Note(0.07, 0.04, 5.0, 9.0, 0.3),
                Note(0.12, 0.04, 12.0, 9.0, 0.25),
                Note(0.2, 0.05, 3.0, 9.0, 0.3),
            ],
            Self::Treat => &[Note(0.0, 0.16, 7.0, -5.0, 0.35)],
            Self::Infect => &[Note(0.0, 0.2, -14.0, 3.0, 0.5)],
            Self::Gain => &[
                Note(0.0, 0.2, 3.0, 0.0, 0.3),
                Note(0.09, 0.3, 10.0, 0.0, 0.3),
            ],
            Self::Outbreak => &[
                Note(0.0, 0.5, -17.0, 9.0, 0.55),
                Note(0.0, 0.35, -4.0, 5.0, 0.2),
                Note(0.02, 0.35, -3.0, 5.0, 0.2),
            ],
            Self::Alarm => &[
                Note(0.0, 0.16, 12.0, 0.0, 0.4),
                Note(0.18, 0.16, 12.0, 0.0, 0.4),
                Note(0.36, 0.45, 6.0, 0.0, 0.4),
            ],
            Self::Epidemic => &[
                Note(0.0, 1.1, -24.0, 1.0, 0.4),
                Note(0.0, 0.5, -6.0, 0.0, 0.25),
                Note(0.3, 0.5, -12.0, 0.0, 0.25),
                Note(0.6, 0.8, -11.0, 1.0, 0.3),
            ],
            Self::Cure => &[
                Note(0.0, 0.5, 3.0, 0.0, 0.25),
                Note(0.1, 0.5, 7.0, 0.0, 0.25),
                Note(0.2, 0.5, 10.0, 0.0, 0.25),
                Note(0.3, 0.9, 15.0, 0.0, 0.3),
            ],
            Self::Lost => &[
                Note(0.0, 0.6, -2.0, 0.0, 0.3),
                Note(0.3, 0.6, -6.0, 0.0, 0.3),
                Note(0.6, 1.3, -14.0, 1.0, 0.4),
            ],
            Self::Won => &[
                Note(0.0, 0.4, -2.0, 0.0, 0.25),
                Note(0.14, 0.4, 3.0, 0.0, 0.25),
                Note(0.28, 0.4, 7.0, 0.0, 0.25),
                Note(0.45, 1.4, 10.0, 0.0, 0.25),
                Note(0.45, 1.4, 15.0, 0.0, 0.2),
                Note(0.45, 1.4, -9.0, 0.0, 0.2),
            ],
        }
    }

    /// From -1 to 1, at `rate` a second.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        let mut samples = Vec::new();
        let rate = rate as f32;
        for &Note(start, length, pitch, fall, loudness) in self.notes() {
            let first = (start * rate) as usize;
            let count = (length * rate) as usize;
            let mut phase = 0.0_f32;
            samples.resize(samples.len().max(first + count), 0.0);
            for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
                let part = index as f32 / count as f32;
                phase = (phase + TAU * 440.0 * ((pitch - fall * part) / 12.0).exp2() / rate) % TAU;
                // It starts and ends at nothing, or the speaker would click.
                let envelope = (index as f32 / (0.004 * rate)).min(1.0) * (1.0 - part).powi(3);
                *sample += loudness
                    * envelope
                    * (0.75 * phase.sin()
                        + 0.18 * (2.0 * phase).sin()
                        + 0.07 * (3.0 * phase).sin());
            }
        }
        samples
    }
}
