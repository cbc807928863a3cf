//! The world map and the numbers printed on the box.

use std::{ops::RangeInclusive, sync::LazyLock};

use crate::outbreak::Map;

pub const CUBES_PER_COLOUR: u8 = 24;
pub const STATIONS: usize = 6;
pub const HAND_LIMIT: usize = 7;
pub const ACTIONS_PER_TURN: u8 = 4;
pub const CARDS_PER_DRAW: usize = 2;
pub const FORECAST_CARDS: usize = 6;
/// The outbreak that loses the game.
pub const LAST_OUTBREAK: u8 = 8;
/// Infection cards per turn, by epidemics resolved.
pub const INFECTION_RATES: [u8; 7] = [2, 2, 2, 3, 3, 4, 4];
pub const PLAYERS: RangeInclusive<usize> = 2..=4;
pub const EPIDEMICS: RangeInclusive<u8> = 4..=6;
/// Where the pawns and the first station start.
pub const HOME: &str = "Atlanta";

/// The 48 cities and their links.
pub fn world() -> &'static Map {
    static WORLD: LazyLock<Map> = LazyLock::new(|| {
        Map::parse(include_str!("../../assets/maps/world.ron")).expect("the built-in map is sound")
    });
    &WORLD
}
