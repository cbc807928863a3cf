//! The map view: land, links, cities and pieces as 2D entities, showing whatever [`Scene`] says.
//!
//! One world unit is one egui point, with the origin at the window's top left, so panels and
//! pieces share their coordinates. [`Lens`] maps the board into them.

mod board;
mod cities;
mod cubes;
mod glide;
mod ink;
mod labels;
mod land;
mod layout;
mod lens;
mod marks;
mod pawns;
mod stamps;
mod steering;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2};
pub use land::land_around;
pub use layout::{cubes_rect, pawn_rect};
pub use lens::{Lens, Steer};
pub use marks::Marks;
pub use steering::steer;

use super::{Frame, Outbox};
use crate::outbreak::{City, CitySet, PerCity, PerColour};

#[derive(Clone, Debug, PartialEq)]
pub struct PawnPiece {
    pub city: City,
    pub tint: Color32,
    pub letter: String,
    /// It is the one that a click on a city would move.
    pub raised: bool,
}

/// The pieces that the map should show. Its entities glide until they agree.
#[derive(Resource, Clone, Default)]
pub struct Scene {
    pub cubes: PerColour<PerCity<u8>>,
    pub stations: CitySet,
    pub pawns: Vec<PawnPiece>,
    /// Where on screen each colour's cubes come from and return to.
    pub supplies: PerColour<Pos2>,
    /// New cubes come from this city instead: it is breaking out.
    pub source: Option<City>,
    /// How long a piece takes to get to a new place.
    pub glide_seconds: f32,
    /// It is a game, not the picture behind the menus.
    pub in_play: bool,
}

/// What is drawn over what, from the bottom up.
#[derive(Clone, Copy)]
enum Layer {
    Land,
    Lines,
    Glow,
    Marker,
    Halo,
    Label,
    Station,
    Cube,
    Pawn,
}

impl Layer {
    /// The depth of the item at `order`, from 0 to 1, within this layer.
    fn depth(self, order: f32) -> f32 {
        f32::from(self as u8) * 10.0 + order * 9.0
    }
}

/// Something at a point on screen.
fn placed(at: Pos2, depth: f32) -> Transform {
    Transform::from_xyz(at.x, -at.y, depth)
}

fn shown(visible: bool) -> Visibility {
    if visible { Visibility::Inherited } else { Visibility::Hidden }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Scene>()
        .init_resource::<Lens>()
        .init_resource::<Outbox<Steer>>()
        .add_plugins(ink::plugin)
        .init_resource::<stamps::Stamps>()
        .init_resource::<labels::LabelFont>()
        .add_systems(
            Startup,
            (board::spawn_board, cities::spawn_cities, cubes::spawn_cubes, pawns::spawn_pawns),
        )
        .add_systems(
            Update,
            (
                lens::move_lens,
                stamps::redraw_stamps,
                board::place_board,
                cities::place_cities,
                cubes::send_cubes,
                pawns::send_pawns,
                glide::glide_pieces,
                pawns::letter_pawns,
                labels::place_labels,
            )
                .chain()
                .in_set(Frame::Map),
        );
}
