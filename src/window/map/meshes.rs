//! The meshes that pieces share, redrawn whenever pieces change size.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::egui::{Pos2, Shape, Stroke};

use super::{
    MapCamera,
    layout::{CUBE_SIZE, MARKER_RADIUS},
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
    Danger(Danger),
    /// Its tip is at the origin.
    Pointer,
}

/// What lies behind a city's marker.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Danger {
    /// One cube short of full.
    Rising(Colour),
    /// One more cube would tip it.
    Full,
    /// It is full, but no cube can reach it.
    Guarded,
}

impl PieceMesh {
    fn shape(self, unit: f32) -> Shape {
        let origin = Pos2::ZERO;
        let outlined = |corners: &[(f32, f32)], fill, rim| {
            let corners = corners.iter().map(|&corner| Pos2::from(corner) * unit);
            Shape::convex_polygon(corners.collect(), fill, Stroke::new(1.6 * unit, rim))
        };
        match self {
            Self::Marker(colour) => art::marker(colour, origin, MARKER_RADIUS * unit),
            Self::Cube(colour) => art::cube(colour, origin, CUBE_SIZE * unit),
            Self::Danger(Danger::Rising(colour)) => {
                let stain = theme::in_theme(false, || theme::disease_light(colour));
                let strength = if theme::appearance().light { 0.9 } else { 0.3 };
                art::glow(origin, 32.0 * unit, stain.gamma_multiply(strength))
            }
            Self::Danger(Danger::Full) => Shape::Vec(vec![
                art::glow(origin, 54.0 * unit, theme::glow()),
                art::burst(origin, 23.0 * unit, theme::hex(0xff5a1f)),
                art::burst(origin, 17.5 * unit, theme::hex(0xffc14d)),
            ]),
            Self::Danger(Danger::Guarded) => outlined(
                &[
                    (0.0, -19.0),
                    (15.0, -14.0),
                    (15.0, 3.0),
                    (9.0, 13.0),
                    (0.0, 19.0),
                    (-9.0, 13.0),
                    (-15.0, 3.0),
                    (-15.0, -14.0),
                ],
                theme::mix(theme::sea(), theme::go(), 0.45),
                theme::go(),
            ),
            Self::Pointer => outlined(
                &[(-6.5, -9.0), (6.5, -9.0), (0.0, 0.0)],
                theme::go(),
                theme::sea(),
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
