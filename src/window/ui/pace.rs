//! How anything that moves keeps the window awake.

use bevy::prelude::*;

/// egui needs a frame to see a click, one to show its result and one to lay that out. With
/// fewer, clicks are lost.
const FRAMES_TO_SETTLE: u8 = 3;

/// How many more frames to draw.
#[derive(Resource, Default)]
pub struct Pace(u8);

impl Pace {
    /// Something on screen is changing.
    pub fn keep_drawing(&mut self) {
        self.0 = FRAMES_TO_SETTLE;
    }

    pub fn is_idle(&self) -> bool {
        self.0 == 0
    }

    pub fn count_a_frame(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }
}
