//! The notes of the one key that everything is in: D minor, whose bright side is F major.
//!
//! The sounds keep to D, F, G, A and C, of which no two are a semitone apart, so they agree with
//! each other however they overlap. Only the music's bass adds a B flat.

/// A MIDI note number.
#[derive(Clone, Copy)]
pub struct Pitch(u8);

impl Pitch {
    pub fn hertz(self) -> f32 {
        440.0 * ((f32::from(self.0) - 69.0) / 12.0).exp2()
    }

    pub fn octave_up(self) -> Self {
        Self(self.0 + 12)
    }
}

pub const D2: Pitch = Pitch(38);
pub const F2: Pitch = Pitch(41);
pub const G2: Pitch = Pitch(43);
pub const A2: Pitch = Pitch(45);
pub const B_FLAT2: Pitch = Pitch(46);
pub const C3: Pitch = Pitch(48);
pub const D3: Pitch = Pitch(50);
pub const F3: Pitch = Pitch(53);
pub const G3: Pitch = Pitch(55);
pub const A3: Pitch = Pitch(57);
pub const C4: Pitch = Pitch(60);
pub const D4: Pitch = Pitch(62);
pub const F4: Pitch = Pitch(65);
pub const G4: Pitch = Pitch(67);
pub const A4: Pitch = Pitch(69);
pub const C5: Pitch = Pitch(72);
pub const D5: Pitch = Pitch(74);
pub const F5: Pitch = Pitch(77);
pub const G5: Pitch = Pitch(79);
pub const A5: Pitch = Pitch(81);
pub const C6: Pitch = Pitch(84);
pub const D6: Pitch = Pitch(86);
pub const F6: Pitch = Pitch(89);
pub const A6: Pitch = Pitch(93);
pub const D7: Pitch = Pitch(98);
