//! Every sound, and its score.

use super::{
    instruments::{BELL, DRUM, MALLET, Note, PAPER, REED, STAMP, STRING, WOOD},
    pitch::*,
};
use crate::engine::Outcome;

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
    /// An epidemic's three steps.
    RateUp,
    Strike,
    Shuffle,
    /// By its place in its chain, from 0.
    Outbreak(usize),
    Alarm,
    Epidemic,
    /// The next outbreak, or the next time that the timer runs out, loses the game.
    Brink,
    Cure,
    Eradicated,
    LostToOutbreaks,
    LostToCubes,
    LostToCards,
    LostToInfection,
    LostToTime,
    LostToWaste,
    Won,
}

/// Each outbreak of a chain is a step higher.
const CHAIN: [Pitch; 8] = [D3, F3, G3, A3, C4, D4, F4, G4];

impl Sound {
    /// The outbreak at `index` in its chain, after which `left` more lose the game.
    pub fn outbreak(index: usize, left: Option<u8>) -> Self {
        match left {
            Some(1) => Self::Brink,
            _ => Self::Outbreak(index),
        }
    }

    pub fn ending(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => Self::Won,
            Outcome::Outbreaks => Self::LostToOutbreaks,
            Outcome::Cubes => Self::LostToCubes,
            Outcome::Cards => Self::LostToCards,
            Outcome::Infection => Self::LostToInfection,
            Outcome::Time => Self::LostToTime,
            Outcome::Waste => Self::LostToWaste,
        }
    }

    pub fn is_an_outbreak(self) -> bool {
        matches!(self, Self::Outbreak(_) | Self::Brink)
    }

    /// The music makes way for it.
    pub(super) fn is_a_big_moment(self) -> bool {
        self >= Self::RateUp
    }

    pub(super) fn notes(self) -> Vec<Note> {
        match self {
            Self::Tick => vec![WOOD.plays(D6).lasting(0.09).level(0.28)],
            Self::Move => vec![WOOD.plays(A4).lasting(0.12).level(0.25)],
            Self::Card => PAPER.plays(A6).lasting(0.1).level(0.17).then(&[D7], 0.06),
            Self::Dice => dice(),
            Self::Treat => MALLET.plays(A4).lasting(0.22).level(0.14).then(&[C5], 0.06),
            Self::Infect => vec![
                WOOD.plays(D4).lasting(0.08).level(0.1),
                STRING.plays(D3).lasting(0.35).level(0.18),
            ],
            Self::Gain => MALLET.plays(F4).lasting(0.35).level(0.15).then(&[C5], 0.09),
            Self::RateUp => rate_up(),
            Self::Strike => strike(),
            Self::Shuffle => shuffle(),
            Self::Outbreak(index) => outbreak(index.min(CHAIN.len() - 1)),
            Self::Alarm => BELL.plays(A5).lasting(0.7).level(0.3).then(&[A5, D5], 0.18),
            Self::Epidemic => epidemic(),
            Self::Brink => brink(),
            Self::Cure => cure(),
            Self::Eradicated => eradicated(),
            Self::LostToOutbreaks => lost(overrun()),
            Self::LostToCubes => lost(last_cubes()),
            Self::LostToCards => lost(last_cards()),
            Self::LostToInfection => lost(end_of_the_track()),
            Self::LostToTime => lost(stopped_clock()),
            Self::LostToWaste => lost(tumbling_crates()),
            Self::Won => won(),
        }
    }
}

/// `count` of `note`. The first gap is `gap` seconds, and each is `stretch` times the one before.
fn repeated(note: Note, count: usize, mut gap: f32, stretch: f32) -> Vec<Note> {
    let next = |last: &Note| {
        let start = last.start + gap;
        gap *= stretch;
        Some(last.at(start))
    };
    std::iter::successors(Some(note), next)
        .take(count)
        .collect()
}

/// `notes`, growing evenly from `first` times their loudness to all of it.
fn swelling(mut notes: Vec<Note>, first: f32) -> Vec<Note> {
    let last = (notes.len() - 1) as f32;
    for (index, note) in notes.iter_mut().enumerate() {
        note.loudness *= first + (1.0 - first) * index as f32 / last;
    }
    notes
}

/// Two dice bounce to rest.
fn dice() -> Vec<Note> {
    let die = |pitch| WOOD.plays(pitch).lasting(0.055).level(0.12);
    [
        swelling(repeated(die(G5), 4, 0.1, 0.7), 2.4),
        swelling(repeated(die(C6).at(0.035), 4, 0.11, 0.75), 2.0),
    ]
    .concat()
}

/// A roll of the drum, and a low bell.
fn epidemic() -> Vec<Note> {
    [
        swelling(
            repeated(DRUM.plays(A2).lasting(0.25).level(0.3), 6, 0.11, 0.88),
            0.4,
        ),
        vec![DRUM.plays(D2).at(0.5).lasting(1.5).level(0.36)],
        BELL.plays(D4)
            .at(0.52)
            .lasting(1.8)
            .level(0.16)
            .with(&[F4, A3]),
    ]
    .concat()
}

/// The marker is wound up by three notches.
fn rate_up() -> Vec<Note> {
    [
        WOOD.plays(D5)
            .lasting(0.06)
            .level(0.12)
            .then(&[F5, A5], 0.2),
        swelling(
            STRING
                .plays(D3)
                .lasting(0.8)
                .level(0.32)
                .then(&[F3, A3], 0.2),
            0.7,
        ),
    ]
    .concat()
}

/// A card is pulled from under the deck and slapped down.
fn strike() -> Vec<Note> {
    vec![
        PAPER.plays(D6).lasting(0.22).level(0.14),
        STAMP.plays(D3).at(0.22).lasting(0.2).level(0.28),
        DRUM.plays(D2).at(0.22).lasting(0.9).level(0.3),
        STRING.plays(A3).at(0.23).lasting(0.8).level(0.14),
    ]
}

/// A riffle, and the pile is put back on top.
fn shuffle() -> Vec<Note> {
    [
        swelling(
            repeated(PAPER.plays(D7).lasting(0.045).level(0.22), 16, 0.065, 0.95),
            0.5,
        ),
        vec![STAMP.plays(A2).at(0.85).lasting(0.2).level(0.24)],
        STRING
            .plays(D3)
            .at(0.86)
            .lasting(0.7)
            .level(0.17)
            .with(&[A3]),
    ]
    .concat()
}

/// A blow, and cubes that scatter: higher, louder and more of them at each `step` of a chain.
fn outbreak(step: usize) -> Vec<Note> {
    let pitch = CHAIN[step];
    let force = 1.0 + 0.05 * step as f32;
    let cube = WOOD
        .plays(pitch.octave_up().octave_up())
        .at(0.2)
        .lasting(0.07)
        .level(0.06);
    [
        vec![
            DRUM.plays(D2).lasting(0.8).level(0.2 * force),
            STRING
                .plays(pitch)
                .at(0.015)
                .lasting(1.2)
                .level(0.24 * force),
            MALLET
                .plays(pitch.octave_up())
                .at(0.09)
                .lasting(0.9)
                .level(0.13 * force),
        ],
        swelling(repeated(cube, 3 + step, 0.07, 1.05), 2.0),
    ]
    .concat()
}

/// Three heartbeats under a high bell, and a chord that is left hanging.
fn brink() -> Vec<Note> {
    let beat = DRUM.plays(D2).lasting(0.45);
    [
        repeated(beat.level(0.42), 3, 0.75, 1.0),
        repeated(beat.at(0.22).level(0.3), 3, 0.75, 1.0),
        repeated(BELL.plays(A5).lasting(1.1).level(0.14), 3, 0.75, 1.0),
        REED.plays(A3).lasting(2.8).level(0.08).with(&[D4, G4]),
    ]
    .concat()
}

/// The stamp comes down, and bells rise.
fn cure() -> Vec<Note> {
    [
        vec![STAMP.plays(F3).lasting(0.18).level(0.45)],
        BELL.plays(F4)
            .at(0.2)
            .lasting(1.5)
            .level(0.19)
            .then(&[C5, G5, A5], 0.13),
        vec![STRING.plays(F3).at(0.2).lasting(1.5).level(0.14)],
    ]
    .concat()
}

/// Two stamps, a sweep that wipes the map clean, and high bells.
fn eradicated() -> Vec<Note> {
    [
        STAMP.plays(F3).lasting(0.16).level(0.42).then(&[F3], 0.17),
        MALLET
            .plays(F4)
            .at(0.38)
            .lasting(0.5)
            .level(0.15)
            .then(&[G4, A4, C5, D5, F5, G5, A5], 0.055),
        BELL.plays(C6)
            .at(0.85)
            .lasting(1.7)
            .level(0.14)
            .with(&[F5, F6]),
        REED.plays(F3).at(0.3).lasting(2.2).level(0.08).with(&[C4]),
    ]
    .concat()
}

/// Three stamps, a climb, and a wide chord of F major with bells over it.
fn won() -> Vec<Note> {
    [
        STAMP
            .plays(F3)
            .lasting(0.16)
            .level(0.36)
            .then(&[F3, F3], 0.16),
        STRING
            .plays(F3)
            .at(0.5)
            .lasting(0.9)
            .level(0.2)
            .then(&[C4, G4, F4, A4, D5], 0.15),
        vec![DRUM.plays(F2).at(1.5).lasting(1.2).level(0.22)],
        BELL.plays(F5)
            .at(1.52)
            .lasting(2.6)
            .level(0.12)
            .then(&[A4, C5], 0.02),
        REED.plays(F3)
            .at(0.9)
            .lasting(4.0)
            .level(0.09)
            .with(&[C4, F4, A4]),
        BELL.plays(A5)
            .at(2.2)
            .lasting(1.8)
            .level(0.11)
            .then(&[G5, C6, F6], 0.28),
    ]
    .concat()
}

/// Every loss tells its `cause` in a second and a half, and ends on a low chord of D minor.
fn lost(cause: Vec<Note>) -> Vec<Note> {
    [
        cause,
        vec![DRUM.plays(D2).at(1.6).lasting(1.6).level(0.28)],
        STRING
            .plays(D3)
            .at(1.62)
            .lasting(2.4)
            .level(0.13)
            .then(&[A3, F4], 0.04),
        REED.plays(D3)
            .at(1.3)
            .lasting(3.0)
            .level(0.07)
            .with(&[F3, A3]),
    ]
    .concat()
}

/// Drums crowd in under a tolling bell.
fn overrun() -> Vec<Note> {
    [
        swelling(
            repeated(DRUM.plays(A2).lasting(0.35).level(0.3), 10, 0.28, 0.85),
            0.6,
        ),
        BELL.plays(A4).lasting(1.2).level(0.18).then(&[F4, D4], 0.5),
    ]
    .concat()
}

/// Cubes spill down, and there are two knocks on the empty box.
fn last_cubes() -> Vec<Note> {
    [
        WOOD.plays(D6)
            .lasting(0.12)
            .level(0.3)
            .then(&[A5, C6, G5, A5, F5, D5, F5, C5, A4, G4], 0.07),
        WOOD.plays(D4)
            .at(1.0)
            .lasting(0.3)
            .level(0.4)
            .then(&[D4], 0.25),
    ]
    .concat()
}

/// The last cards are dealt, each to a lower note.
fn last_cards() -> Vec<Note> {
    [
        PAPER
            .plays(D7)
            .lasting(0.2)
            .level(0.2)
            .then(&[A6, F6, D6], 0.38),
        MALLET
            .plays(D5)
            .at(0.1)
            .lasting(0.7)
            .level(0.2)
            .then(&[C5, G4, F4], 0.38),
    ]
    .concat()
}

/// The marker climbs off its track.
fn end_of_the_track() -> Vec<Note> {
    let climb = STRING
        .plays(D3)
        .lasting(0.6)
        .level(0.32)
        .then(&[F3, A3, D4, F4, A4, D5], 0.2);
    swelling(climb, 0.6)
}

/// The timer rings once and runs down.
fn stopped_clock() -> Vec<Note> {
    [
        vec![BELL.plays(D5).lasting(1.5).level(0.26)],
        repeated(
            WOOD.plays(D6).at(0.15).lasting(0.06).level(0.28),
            6,
            0.1,
            1.45,
        ),
    ]
    .concat()
}

fn tumbling_crates() -> Vec<Note> {
    [
        STAMP
            .plays(D4)
            .lasting(0.25)
            .level(0.3)
            .then(&[A3, C4, F3, G3, D3], 0.19),
        vec![PAPER.plays(D5).at(0.3).lasting(1.2).level(0.12)],
    ]
    .concat()
}
