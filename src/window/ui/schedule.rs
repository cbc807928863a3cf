//! The order of a frame's work.

use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Frame::Settings, Frame::Stage, Frame::Map).chain())
        .configure_sets(
            EguiPrimaryContextPass,
            (Draw::Screen, Draw::Overlays).chain(),
        )
        .configure_sets(PostUpdate, Frame::Advance.after(EguiPostUpdateSet::EndPass));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Changes screen, and opens and stores games. It is in `PreUpdate`, just before Bevy's state
    /// transitions, so that the new screen is drawn in the same frame.
    Navigate,
    /// Applies the settings: language, colours and size.
    Settings,
    /// Says what the map should show.
    Stage,
    /// Brings the map's entities into line with that.
    Map,
    /// Does what the panels asked for, and lets time pass. It is in `PostUpdate`, straight after
    /// the panels, so that a move is on its way to the disk before the frame is drawn.
    Advance,
}

/// The order of drawing in the egui pass.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    Screen,
    Overlays,
}
