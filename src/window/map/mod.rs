//! The map view: land, links, cities and pieces as sprites, showing whatever [`Scene`] says.
//!
//! One world unit is one egui point, with the origin at the window's top left, so panels and
//! pieces share their coordinates. [`MapCamera`] maps the board into them.

mod board;
mod bridges;
mod brush;
mod camera;
mod card;
mod chains;
mod cities;
mod cubes;
mod dimmer;
mod field;
mod glide;
mod labels;
mod land;
mod layout;
mod leg;
mod looks;
mod marks;
pub mod miniature;
mod pawns;
mod speech;
mod steering;

use bevy::{asset::RenderAssetUsages, prelude::*};
use bevy_egui::egui::Pos2;
pub use board::Board;
pub use camera::{Focus, MapCamera, Steer, bounds};
pub use card::{CityCard, Placing};
pub use field::checkpoint_rect;
pub use layout::{cubes_rect, pawn_rect};
pub use looks::Look;
pub use marks::Marks;
pub use steering::{sense_cities, steer};

use crate::{
    classic::{Field, Role, Ruleset},
    outbreak::{City, CitySet, Colour, FULL, LinkChanges, Map, PerCity, PerColour},
    teach::{ChainStart, MapGameView, Story},
    window::{
        theme,
        ui::{Character, Frame, Language, Outbox},
    },
};

pub fn plugin(app: &mut App) {
    let spawn = (
        clear_the_map,
        board::spawn_board,
        cities::spawn_cities,
        pawns::spawn_pawns,
        dimmer::spawn_dimmer,
    );
    let place = (
        cubes::spawn_cubes,
        dimmer::place_dimmer,
        dimmer::hide_the_map,
        cities::place_cities,
        field::place_field,
        cubes::send_cubes,
        pawns::send_pawns,
        glide::glide_pieces,
        labels::place_labels,
    );
    let is_seen = |scene: Res<Scene>, compositor: Option<Res<Compositor>>| {
        !scene.hidden && compositor.is_some()
    };
    let draw = (board::draw_board, looks::dress_sprites).run_if(is_seen);
    app.init_resource::<Scene>()
        .init_resource::<MapCamera>()
        .init_resource::<Outbox<Steer>>()
        .init_resource::<looks::Wardrobe>()
        .init_non_send::<board::Easel>()
        .add_systems(
            Update,
            (
                camera::move_camera,
                spawn.chain().run_if(map_changed),
                place.chain(),
                draw,
            )
                .chain()
                .in_set(Frame::Map),
        );
}

/// What puts the map's sprites on screen. With no graphics adapter there is none, and nothing is drawn.
#[derive(Resource, Clone, Copy, PartialEq)]
pub enum Compositor {
    GraphicsCard,
    /// For a software adapter, which would be several times slower.
    Processor,
}

impl Compositor {
    fn asset_usage(self) -> RenderAssetUsages {
        match self {
            Self::GraphicsCard => RenderAssetUsages::RENDER_WORLD,
            Self::Processor => RenderAssetUsages::MAIN_WORLD,
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct PawnPiece {
    pub city: City,
    pub character: Character,
    /// `None` in Express, which has one pawn.
    pub role: Option<Role>,
    /// It is the one that a click on a city would move.
    pub raised: bool,
}

/// The pieces that the map should show. Its entities glide until they agree.
#[derive(Resource, Clone)]
pub struct Scene {
    pub map: &'static Map,
    pub cubes: PerColour<PerCity<u8>>,
    /// So far in the chain on show.
    pub broke_out: CitySet,
    /// Full cities that cannot break out.
    pub guarded: CitySet,
    /// Whether a city that is full, or nearly, shows it. On the bench most are.
    pub warns: bool,
    /// What a city has room for.
    pub capacity: PerColour<u8>,
    pub stations: CitySet,
    pub links: LinkChanges,
    pub field: Field,
    /// Where epidemics are known to be coming.
    pub surveyed: CitySet,
    /// The cities that a face-down card may be.
    pub suspects: CitySet,
    pub pawns: Vec<PawnPiece>,
    /// Where on screen each colour's cubes come from and return to. With none, it is their city.
    pub supplies: Option<PerColour<Pos2>>,
    /// New cubes come from this city instead: it is breaking out.
    pub source: Option<City>,
    /// How long a piece takes to get to a new place.
    pub glide_seconds: f32,
    /// It is a game, not a lesson or the sandbox.
    pub in_play: bool,
    pub focus: Option<Focus>,
    /// Everything but these cities is dimmed.
    pub lit: Option<CitySet>,
    /// The title, or a game with a board of its own, is covering the map.
    pub hidden: bool,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            map: Ruleset::base().map,
            cubes: default(),
            broke_out: default(),
            guarded: default(),
            warns: true,
            capacity: PerColour::from_fn(|_| FULL),
            links: default(),
            field: default(),
            surveyed: default(),
            suspects: default(),
            stations: default(),
            pawns: default(),
            supplies: default(),
            source: None,
            glide_seconds: 0.0,
            in_play: false,
            focus: None,
            lit: None,
            hidden: false,
        }
    }
}

impl Scene {
    pub fn of(view: &impl MapGameView) -> Self {
        Self::of_setting(|colour| view.setting(colour))
    }

    /// The board of `story` after `step`.
    pub fn of_story(story: &Story, step: usize) -> Self {
        let cubes = story.cubes_after(step);
        let board = Self::of_setting(|colour| ChainStart {
            cubes,
            field: story.field_after(step),
            // A story knows the state of its own disease only.
            disease: match colour == story.colour {
                true => story.setting.disease,
                false => crate::outbreak::Disease::Active,
            },
            supply: None,
            outbreaks_left: None,
            ..story.setting.clone()
        });
        Self {
            broke_out: story.chain.first_cities(step),
            ..board
        }
    }

    fn of_setting(setting: impl Fn(Colour) -> ChainStart) -> Self {
        let board = setting(Colour::Blue);
        let team = board.pawns.iter();
        let team = team.map(|&(role, city)| (Character::classic(role), Some(role), city));
        let solo = board
            .solo
            .map(|solo| (Character::express(solo.role), None, solo.pawn));
        let pawn = |(character, role, city)| PawnPiece {
            role,
            city,
            character,
            raised: false,
        };
        Self {
            map: board.map,
            cubes: board.cubes,
            capacity: PerColour::from_fn(|colour| board.capacity(colour)),
            links: board.links,
            field: board.field,
            guarded: Story::guarded_cities(setting),
            stations: board.stations,
            pawns: team.chain(solo).map(pawn).collect(),
            ..default()
        }
    }

    /// What is added to the depth of a city's pieces, to bring them above the dimmer.
    fn lift(&self, city: City) -> f32 {
        if self.lit.is_some_and(|lit| lit.contains(city)) {
            Layer::Dimmer.depth(1.0)
        } else {
            0.0
        }
    }
}

/// Belongs to one map, and goes when another is shown.
#[derive(Component, Default)]
struct OfTheMap;

/// Its names and colours are set when it is spawned.
fn map_changed(
    scene: Res<Scene>,
    words: Res<Language>,
    mut shown: Local<Option<(&'static Map, crate::engine::Locale, bool)>>,
) -> bool {
    let wanted = (scene.map, words.locale, theme::appearance().light);
    shown.replace(wanted) != Some(wanted)
}

fn clear_the_map(mut commands: Commands, old: Query<Entity, With<OfTheMap>>) {
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
}

/// What is drawn over what, from the bottom up.
#[derive(Clone, Copy)]
enum Layer {
    Board,
    Danger,
    Marker,
    Label,
    Station,
    Cube,
    Pawn,
    Dimmer,
}

impl Layer {
    /// The depth of the item at `order`, from 0 to 1, within this layer.
    fn depth(self, order: f32) -> f32 {
        f32::from(self as u8) * 10.0 + order * 9.0
    }
}

fn shown(visible: bool) -> Visibility {
    if visible {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    }
}
