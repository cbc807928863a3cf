//! Which screen is showing, and which sheet is open over it.

use std::hash::{Hash, Hasher};

use bevy::prelude::*;

use crate::storage::{Daily, Kind};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Menu,
    Setup(Kind),
    Games,
    Playing,
    Theatre,
    Lessons,
    Lesson,
    Sandbox,
    Bench,
}

impl Screen {
    /// Whether it has the menus' picture behind it.
    pub fn is_a_menu(self) -> bool {
        matches!(
            self,
            Self::Menu | Self::Setup(_) | Self::Games | Self::Lessons
        )
    }
}

impl Hash for Screen {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(self).hash(state);
    }
}

/// A dialog that can open over any screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    Learn,
    Reference,
    Keys,
    Settings,
    Results,
    Daily(Kind, Daily),
    Puzzles,
    About,
    NewLesson,
    /// Quitting would lose moves.
    Unsaved,
}

#[derive(Resource, Default)]
pub struct OpenSheet(pub Option<Sheet>);
