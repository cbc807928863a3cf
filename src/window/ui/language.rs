//! The language that the window is in.

use bevy::prelude::*;

use crate::i18n::Words;

#[derive(Resource, Clone, Copy, Deref)]
pub struct Language(pub Words);
