//! What each instrument is made of: a few dying sine waves, and a band of noise.

use super::pitch::Pitch;

pub const MOST_PARTIALS: usize = 4;

pub struct Instrument {
    /// The seconds that a note takes to swell.
    pub attack: f32,
    /// The last part of a note, from 0 to 1, in which it fades to nothing.
    pub release: f32,
    /// At most [`MOST_PARTIALS`].
    pub partials: &'static [Partial],
    pub noise: Option<Partial>,
}

/// A sine wave, or the middle of a band of noise.
pub struct Partial {
    /// Its frequency, as a multiple of the note's.
    pub ratio: f32,
    pub level: f32,
    /// How many times it falls by a factor of e in the length of the note.
    pub damping: f32,
}

const fn partial(ratio: f32, level: f32, damping: f32) -> Partial {
    Partial {
        ratio,
        level,
        damping,
    }
}

/// A wooden bar under a felt mallet.
pub const MALLET: Instrument = Instrument {
    attack: 0.006,
    release: 0.3,
    partials: &[
        partial(1.0, 0.85, 4.5),
        partial(2.0, 0.06, 8.0),
        partial(4.0, 0.12, 18.0),
    ],
    noise: None,
};

/// A gut string, plucked.
pub const STRING: Instrument = Instrument {
    attack: 0.004,
    release: 0.3,
    partials: &[
        partial(1.0, 0.55, 4.0),
        partial(2.0, 0.36, 5.5),
        partial(3.0, 0.2, 8.0),
        partial(4.0, 0.1, 12.0),
    ],
    noise: None,
};

/// A small bell. Its first two partials beat slowly, and the others are in tune with them.
pub const BELL: Instrument = Instrument {
    attack: 0.003,
    release: 0.4,
    partials: &[
        partial(1.0, 0.55, 4.0),
        partial(1.003, 0.18, 3.5),
        partial(2.0, 0.22, 7.0),
        partial(3.01, 0.1, 13.0),
    ],
    noise: None,
};

/// A low tuned drum. Its upper partials carry it on small speakers.
pub const DRUM: Instrument = Instrument {
    attack: 0.005,
    release: 0.3,
    partials: &[
        partial(1.0, 0.5, 5.0),
        partial(1.5, 0.25, 7.0),
        partial(2.0, 0.25, 8.0),
        partial(3.0, 0.2, 10.0),
    ],
    noise: Some(partial(5.0, 0.2, 30.0)),
};

/// A reed organ, which swells and holds.
pub const REED: Instrument = Instrument {
    attack: 0.9,
    release: 0.35,
    partials: &[
        partial(1.0, 0.6, 0.5),
        partial(1.002, 0.12, 0.5),
        partial(2.0, 0.24, 0.9),
        partial(3.0, 0.09, 1.4),
    ],
    noise: None,
};

/// A pawn, a cube or a die, on the table.
pub const WOOD: Instrument = Instrument {
    attack: 0.0015,
    release: 0.3,
    partials: &[partial(1.0, 0.7, 6.0), partial(2.76, 0.25, 12.0)],
    noise: Some(partial(3.0, 0.2, 20.0)),
};

/// A card that slides. The pitch is only how bright it is.
pub const PAPER: Instrument = Instrument {
    attack: 0.015,
    release: 0.6,
    partials: &[],
    noise: Some(partial(1.0, 0.4, 1.5)),
};

/// A rubber stamp, through paper onto wood.
pub const STAMP: Instrument = Instrument {
    attack: 0.002,
    release: 0.3,
    partials: &[partial(1.0, 0.6, 7.0), partial(2.3, 0.3, 11.0)],
    noise: Some(partial(6.0, 0.3, 14.0)),
};

#[derive(Clone, Copy)]
pub struct Note {
    pub instrument: &'static Instrument,
    pub pitch: Pitch,
    /// When it starts, in seconds.
    pub start: f32,
    /// In seconds.
    pub length: f32,
    /// Roughly its peak, from 0 to 1.
    pub loudness: f32,
}

impl Instrument {
    /// A second of `pitch`, at once and at full loudness.
    pub fn plays(&'static self, pitch: Pitch) -> Note {
        Note {
            instrument: self,
            pitch,
            start: 0.0,
            length: 1.0,
            loudness: 1.0,
        }
    }
}

impl Note {
    pub fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub fn lasting(self, length: f32) -> Self {
        Self { length, ..self }
    }

    pub fn level(self, loudness: f32) -> Self {
        Self { loudness, ..self }
    }

    /// This note and then more like it on `pitches`, `gap` seconds apart.
    pub fn then(self, pitches: &[Pitch], gap: f32) -> Vec<Self> {
        let all = [self.pitch].into_iter().chain(pitches.iter().copied());
        all.enumerate()
            .map(|(index, pitch)| Self {
                pitch,
                start: self.start + gap * index as f32,
                ..self
            })
            .collect()
    }

    /// A chord: this note, and more like it on `pitches`.
    pub fn with(self, pitches: &[Pitch]) -> Vec<Self> {
        self.then(pitches, 0.0)
    }
}
