//! The meshes that pieces share, redrawn whenever pieces change size.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::egui::{Color32, Pos2, Shape};

use super::{
    MapCamera,
    layout::{CUBE_SIZE, MARKER_RADIUS, PAWN_HEIGHT, STATION_SIZE},
    material::mesh_of,
};
use crate::{
    outbreak::Colour,
    window::{theme, ui::art},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PieceMesh {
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

impl PieceMesh {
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
pub struct PieceMeshes {
    meshes: HashMap<PieceMesh, Handle<Mesh>>,
    /// The size of a piece and of a pixel, and the look, when they were drawn.
    drawn_for: Option<(f32, f32, theme::Appearance)>,
}

impl PieceMeshes {
    pub fn mesh(&mut self, piece_mesh: PieceMesh, meshes: &mut Assets<Mesh>) -> Handle<Mesh> {
        let (unit, pixels_per_point, _) = self.drawn_for.unwrap_or((1.0, 1.0, default()));
        self.meshes
            .entry(piece_mesh)
            .or_insert_with(|| meshes.add(mesh_of(piece_mesh.shape(unit), pixels_per_point)))
            .clone()
    }
}

pub fn redraw_piece_meshes(
    camera: Res<MapCamera>,
    mut piece_meshes: ResMut<PieceMeshes>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let size = (
        camera.unit(),
        camera.pixels_per_point(),
        theme::appearance(),
    );
    if piece_meshes.drawn_for.replace(size) != Some(size) {
        for (piece_mesh, mesh) in &piece_meshes.meshes {
            meshes.insert(mesh, mesh_of(piece_mesh.shape(size.0), size.1))?;
        }
    }
    Ok(())
}
