//! Distances on the world map, worked out once.

use std::sync::LazyLock;

use crate::{
    classic::world,
    outbreak::{City, CitySet, Colour, Map, PerCity},
};

/// The distances for which [`Atlas::within`] is kept.
pub const NEAR: usize = 5;

pub struct Atlas {
    pub map: &'static Map,
    /// In drives.
    pub distance: PerCity<PerCity<u8>>,
    pub within: PerCity<[CitySet; NEAR]>,
    /// The cities with five links or more.
    pub hubs: CitySet,
    /// By colour.
    pub regions: [CitySet; 4],
    colours: PerCity<u8>,
}

impl Atlas {
    /// As an index into [`Colour::CLASSIC`].
    pub fn colour(&self, city: City) -> usize {
        self.colours[city].into()
    }
}

pub fn atlas() -> &'static Atlas {
    static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
        let map = world();
        let hubs = map
            .cities()
            .iter()
            .filter(|&city| map.neighbours(city).len() >= 5)
            .collect();
        let mut atlas = Atlas {
            map,
            distance: PerCity::default(),
            within: PerCity::default(),
            hubs,
            regions: Colour::CLASSIC.map(|colour| map.cities_of(colour)),
            colours: PerCity::default(),
        };
        for from in map.cities() {
            atlas.colours[from] = map.colour(from) as u8;
            let mut reached = CitySet::of(from);
            for steps in 0..map.cities().len() {
                atlas.within[from]
                    .get_mut(steps)
                    .into_iter()
                    .for_each(|within| *within = reached);
                (map.cities() - reached)
                    .iter()
                    .for_each(|to| atlas.distance[from][to] += 1);
                reached = reached
                    .iter()
                    .fold(reached, |reached, city| reached | map.neighbours(city));
            }
        }
        atlas
    });
    &ATLAS
}
