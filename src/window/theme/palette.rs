//! The colours, dark and light. `docs/look.md` gives their uses and contrasts.

use bevy_egui::egui::Color32;

use super::appearance;
use crate::{classic::Role, express, outbreak::Colour, rapid};

pub const fn hex(rgb: u32) -> Color32 {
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
    sea: 0x0a1d2b, 0xb4d8da;
    land: 0x2f4547, 0xfff8e4;
    /// Land shades into this towards the lamp.
    lit_land: 0x42442d, 0xf6e6b8;
    coast: 0x5c7a73, 0x6f8f8c;
    link: 0xa89f83, 0x5d5648;
    panel: 0x1f1a1c, 0xf8efdc;
    inset: 0x161315, 0xefe3c9;
    raised: 0x3a302e, 0xe6d6b6;
    edge: 0x65544a, 0x94805f;
    text: 0xf7eedb, 0x1e1a22;
    quiet: 0xc9bba3, 0x4d4339;
    /// Text on a fill of one of the colours below, or of a role.
    ink: 0x17131a, 0xfffaf0;
    /// "You can do this."
    go: 0x5fe0b7, 0x005842;
    danger: 0xffa347, 0x8a3200;
    /// An outbreak's cube that finds room.
    spill: 0xffd9ad, 0x6e420c;
    doom: 0xff958c, 0xa00f24;
    event: 0xc4adff, 0x5230ab;
    /// What stands for black on the ground.
    pale: 0xdcd8cf, 0x23272f;
    /// The face of a card. `PIECE_INK` is written on it.
    paper: 0xf3e7cc, 0xfffaf0;
}

/// Pieces look the same in both themes. These are the marks on them, and the rim of black ones.
pub const PIECE_INK: Color32 = hex(0x241d26);
pub const PIECE_WHITE: Color32 = hex(0xf7eedb);
/// What the lamp leaves unlit.
pub const SHADOW: Color32 = hex(0x0c0812);
/// The infection cards and the rate's marker.
pub const CRIMSON: Color32 = hex(0x6e1634);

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
        Colour::Blue => either(0x7dbbff, 0x0a4c9c),
        Colour::Yellow => either(0xffd04d, 0x654b00),
        Colour::Red => either(0xff9088, 0xa3161d),
        Colour::Green => either(0xa9f2b5, 0x175c10),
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
