//! The colours, dark and light.

use bevy_egui::egui::Color32;

use super::appearance;
use crate::{classic::Role, express, outbreak::Colour, rapid};

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

fn either(dark: u32, light: u32) -> Color32 {
    hex(if appearance().light { light } else { dark })
}

macro_rules! colours {
    ($($(#[$doc:meta])* $name:ident: $dark:literal, $light:literal;)*) => {
        $($(#[$doc])* pub fn $name() -> Color32 { either($dark, $light) })*
    };
}

colours! {
    sea: 0x0b1622, 0xd2e3f2;
    land: 0x182a3c, 0xfffdf5;
    coast: 0x2a4a68, 0x8fa6bb;
    link: 0x55738f, 0x4a6078;
    panel: 0x111e2d, 0xffffff;
    inset: 0x16263a, 0xf0f4f8;
    raised: 0x1f344d, 0xe1e8f0;
    edge: 0x2b425b, 0x7d90a5;
    text: 0xe8eef5, 0x06101a;
    quiet: 0x9db0c4, 0x33455a;
    /// Text on a fill of one of the colours below, or of a role.
    ink: 0x08131d, 0xffffff;
    /// "You can do this."
    go: 0x4fe0b5, 0x00654c;
    danger: 0xff9838, 0xa03c00;
    /// An outbreak's cube that finds room.
    spill: 0xffd2a3, 0x7a4a10;
    doom: 0xff7070, 0xb00020;
    event: 0xb39bff, 0x5630b8;
    /// What stands for black on the ground.
    pale: 0xcfd8e3, 0x23272f;
}

/// Pieces look the same in both themes. These are the marks on them, and the rim of black ones.
pub const PIECE_INK: Color32 = hex(0x08131d);
pub const PIECE_WHITE: Color32 = hex(0xe8eef5);

/// The colour of a disease's pieces.
pub fn disease(colour: Colour) -> Color32 {
    match colour {
        Colour::Blue => hex(0x4da3ff),
        Colour::Yellow => hex(0xffd04d),
        Colour::Black => hex(0x23272f),
        Colour::Red => hex(0xff6161),
        // Pale, since a full green looks like red or yellow to the colour-blind.
        Colour::Green => hex(0xa9f2b5),
    }
}

/// A disease's colour for text and lines.
pub fn disease_light(colour: Colour) -> Color32 {
    match colour {
        Colour::Black => pale(),
        _ if !appearance().light => disease(colour),
        Colour::Blue => hex(0x0b57b0),
        Colour::Yellow => hex(0x7a5c00),
        Colour::Red => hex(0xb81d24),
        Colour::Green => hex(0x1c6b14),
    }
}

pub fn role(role: Role) -> Color32 {
    let [dark, light] = role.card().colours;
    either(dark, light)
}

pub fn express_role(held: Option<express::Role>) -> Color32 {
    match held {
        None => pale(),
        Some(express::Role::Scientist) => role(Role::Scientist),
        Some(express::Role::EmergencyResponse) => role(Role::ContingencyPlanner),
        Some(express::Role::Researcher) => role(Role::Researcher),
        Some(express::Role::Medic) => role(Role::Medic),
        Some(express::Role::Dispatcher) => role(Role::Dispatcher),
    }
}

/// The same seven colours as the classic roles have.
pub fn rapid_role(held: rapid::Role) -> Color32 {
    role(Role::ALL[held as usize])
}

/// `from`, moved a fraction of the way to `to`.
pub fn mix(from: Color32, to: Color32, fraction: f32) -> Color32 {
    from.lerp_to_gamma(to, fraction)
}

/// Behind a city that one more cube would tip.
pub fn glow() -> Color32 {
    either(0xff9838, 0xff5a00).gamma_multiply(if appearance().light { 1.0 } else { 0.55 })
}
