//! The meshes that pieces share, redrawn whenever pieces change size.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::egui::{Color32, Pos2, Shape};

use super::{
    Lens,
    ink::mesh_of,
    layout::{CUBE_SIZE, MARKER_RADIUS, PAWN_HEIGHT, STATION_SIZE},
};
use crate::{
    outbreak::Colour,
    window::{art, theme},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stamp {
    Marker(Colour),
    Cube(Colour),
    Station,
    /// Behind a city that one more cube would tip.
    Glow,
    Pawn {
        tint: Color32,
        raised: bool,
    },
}

impl Stamp {
    fn shape(self, unit: f32) -> Shape {
        let origin = Pos2::ZERO;
        match self {
            Self::Marker(colour) => art::marker(colour, origin, MARKER_RADIUS * unit),
            Self::Cube(colour) => art::cube(colour, origin, CUBE_SIZE * unit),
            Self::Station => art::station(origin, STATION_SIZE * unit),
            Self::Glow => art::glow(origin, 36.0 * unit, theme::glow()),
            Self::Pawn { tint, raised } => art::pawn(
                tint,
                origin,
                PAWN_HEIGHT * unit,
                if raised { theme::go() } else { theme::sea() },
            ),
        }
    }
}

#[derive(Resource, Default)]
pub struct Stamps {
    meshes: HashMap<Stamp, Handle<Mesh>>,
    /// The size of a piece and of a pixel, and the look, when they were drawn.
    drawn_for: Option<(f32, f32, theme::Look)>,
}

impl Stamps {
    pub fn mesh(&mut self, stamp: Stamp, meshes: &mut Assets<Mesh>) -> Handle<Mesh> {
        let (unit, pixels_per_point, _) = self.drawn_for.unwrap_or((1.0, 1.0, default()));
        self.meshes
            .entry(stamp)
            .or_insert_with(|| meshes.add(mesh_of(stamp.shape(unit), pixels_per_point)))
            .clone()
    }
}

pub fn redraw_stamps(
    lens: Res<Lens>,
    mut stamps: ResMut<Stamps>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let size = (lens.unit(), lens.pixels_per_point(), theme::look());
    if stamps.drawn_for.replace(size) != Some(size) {
        for (stamp, mesh) in &stamps.meshes {
            meshes.insert(mesh, mesh_of(stamp.shape(size.0), size.1))?;
        }
    }
    Ok(())
}
