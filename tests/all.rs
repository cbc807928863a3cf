//! Every test, in one binary. None needs a display, a GPU or an extra package, except the
//! ignored ones in `real_window` and `packaged`.

mod bots;
mod commands;
mod corpus;
mod dice;
mod fieldwork;
mod files;
mod i18n;
#[cfg(feature = "window")]
mod interface;
mod layers;
mod notation;
mod notices;
#[cfg(feature = "window")]
mod packaged;
mod pieces;
mod properties;
#[cfg(feature = "window")]
mod real_window;
mod rules;
mod support;
mod teaching;
