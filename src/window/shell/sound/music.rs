//! The music's score: two minutes of slow chords, in layers that come in as a loss nears.

use std::ops::Range;

use super::{
    instruments::{DRUM, MALLET, Note, REED, STRING},
    pitch::*,
};

/// In seconds: 64 to the minute.
const BEAT: f32 = 0.9375;
const BEATS_IN_A_PHRASE: u8 = 8;
const PHRASE: f32 = BEAT * BEATS_IN_A_PHRASE as f32;
pub const LOOP_SECONDS: f32 = PHRASE * PHRASES.len() as f32;

pub struct Layer {
    /// The tensions over which it comes in. `None` if it is always there.
    enters: Option<Range<f32>>,
    /// What it plays in a phrase, timed from the start of that.
    plays: fn(&Phrase) -> Vec<Note>,
}

pub const LAYERS: [Layer; 5] = [
    Layer {
        enters: None,
        plays: chords,
    },
    Layer {
        enters: None,
        plays: tune,
    },
    Layer {
        enters: Some(0.1..0.4),
        plays: bass,
    },
    Layer {
        enters: Some(0.4..0.7),
        plays: heartbeat,
    },
    Layer {
        enters: Some(0.7..1.0),
        plays: hurry,
    },
];

impl Layer {
    /// From 0 to 1.
    pub fn level(&self, tension: f32) -> f32 {
        self.enters.as_ref().map_or(1.0, |Range { start, end }| {
            ((tension - start) / (end - start)).clamp(0.0, 1.0)
        })
    }

    /// The whole loop, in order of starting. The last notes ring on into the next time round.
    pub fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for (index, phrase) in PHRASES.iter().enumerate() {
            let placed = |note: Note| note.at(note.start + PHRASE * index as f32);
            notes.extend((self.plays)(phrase).into_iter().map(placed));
        }
        notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        notes
    }
}

struct Chord {
    bass: Pitch,
    /// Lowest first. None is a semitone from another chord's, since the chords overlap.
    held: [Pitch; 3],
}

const D_MINOR: Chord = Chord {
    bass: D3,
    held: [A3, D4, F4],
};
const B_FLAT: Chord = Chord {
    bass: B_FLAT2,
    held: [F3, D4, F4],
};
const F_MAJOR: Chord = Chord {
    bass: F2,
    held: [A3, C4, F4],
};
const G_OPEN: Chord = Chord {
    bass: G2,
    held: [G3, D4, G4],
};
const C_OPEN: Chord = Chord {
    bass: C3,
    held: [G3, C4, G4],
};

struct Phrase {
    chord: Chord,
    tune: &'static [Stroke],
}

struct Stroke {
    beat: f32,
    pitch: Pitch,
}

const fn on(beat: f32, pitch: Pitch) -> Stroke {
    Stroke { beat, pitch }
}

const fn phrase(chord: Chord, tune: &'static [Stroke]) -> Phrase {
    Phrase { chord, tune }
}

const PHRASES: [Phrase; 16] = [
    phrase(D_MINOR, &[on(2.0, A4), on(3.5, D5), on(5.0, C5)]),
    phrase(B_FLAT, &[on(1.0, D5), on(4.0, F4)]),
    phrase(F_MAJOR, &[on(2.0, A4), on(3.5, C5), on(5.0, G4)]),
    phrase(C_OPEN, &[]),
    phrase(D_MINOR, &[on(2.0, A4), on(3.5, D5), on(5.0, F5)]),
    phrase(G_OPEN, &[on(1.0, D5), on(3.0, G4), on(6.0, D5)]),
    phrase(B_FLAT, &[on(2.0, C5), on(3.0, D5)]),
    phrase(D_MINOR, &[on(1.0, A4)]),
    phrase(F_MAJOR, &[on(1.0, C5), on(2.5, G5), on(4.0, F5)]),
    phrase(C_OPEN, &[on(2.0, D5), on(5.0, G4)]),
    phrase(G_OPEN, &[on(1.0, D5), on(2.5, G5), on(4.0, D5)]),
    phrase(D_MINOR, &[]),
    phrase(B_FLAT, &[on(2.0, F5), on(3.5, C5), on(5.0, D5)]),
    phrase(F_MAJOR, &[on(1.0, A4), on(4.0, C5)]),
    phrase(G_OPEN, &[on(2.0, G4), on(3.5, D5)]),
    phrase(C_OPEN, &[on(1.0, C5), on(5.0, G4)]),
];

/// Each chord is still fading as the next swells.
fn chords(Phrase { chord, .. }: &Phrase) -> Vec<Note> {
    let held = REED.plays(chord.bass).lasting(PHRASE + 2.0).level(0.045);
    held.then(&chord.held, 0.2)
}

fn tune(phrase: &Phrase) -> Vec<Note> {
    let note = |stroke: &Stroke| {
        MALLET
            .plays(stroke.pitch)
            .at(stroke.beat * BEAT)
            .lasting(2.5)
            .level(0.1)
    };
    phrase.tune.iter().map(note).collect()
}

fn bass(Phrase { chord, .. }: &Phrase) -> Vec<Note> {
    let note = |beat: f32| {
        STRING
            .plays(chord.bass)
            .at(beat * BEAT)
            .lasting(1.6)
            .level(0.12)
    };
    [0.0, 1.5, 4.0, 5.5].map(note).into()
}

fn heartbeat(Phrase { chord, .. }: &Phrase) -> Vec<Note> {
    let pair = |beat: u8| {
        let first = DRUM
            .plays(chord.bass)
            .at(f32::from(beat) * BEAT)
            .lasting(0.4);
        [
            first.level(0.115),
            first.at(first.start + BEAT / 4.0).level(0.09),
        ]
    };
    (0..BEATS_IN_A_PHRASE).flat_map(pair).collect()
}

/// The chord's notes, four to a beat.
fn hurry(Phrase { chord, .. }: &Phrase) -> Vec<Note> {
    let [low, middle, high] = chord.held;
    let pattern = [low, high, middle, high].into_iter().cycle();
    let note = |(step, pitch): (u8, Pitch)| {
        let level = if step.is_multiple_of(4) { 0.095 } else { 0.075 };
        STRING
            .plays(pitch.octave_up())
            .at(f32::from(step) * BEAT / 4.0)
            .lasting(0.4)
            .level(level)
    };
    (0..4 * BEATS_IN_A_PHRASE).zip(pattern).map(note).collect()
}
