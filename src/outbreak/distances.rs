//! How far apart a map's cities are, by its printed links.

use super::{CitySet, Map, PerCity};

/// The distances for which [`Distances::within`] is kept.
pub const NEAR: usize = 5;
/// The links that make a city a hub.
const HUB_LINKS: usize = 5;

#[derive(Debug)]
pub struct Distances {
    /// In links. Between cities that nothing connects, the number of cities.
    pub between: PerCity<PerCity<u8>>,
    /// The cities within so many links.
    pub within: PerCity<[CitySet; NEAR]>,
    pub hubs: CitySet,
}

impl Distances {
    pub(super) fn of(map: &Map) -> Self {
        let cities = map.cities();
        let mut between = PerCity::<PerCity<u8>>::default();
        let mut within = PerCity::<[CitySet; NEAR]>::default();
        for from in cities {
            let mut reached = CitySet::of(from);
            for steps in 0..cities.len().max(NEAR) {
                if let Some(within) = within[from].get_mut(steps) {
                    *within = reached;
                }
                for to in cities - reached {
                    between[from][to] += 1;
                }
                for city in reached {
                    reached = reached | map.neighbours(city);
                }
            }
        }
        let is_hub = |&city: &_| map.neighbours(city).len() >= HUB_LINKS;
        Self {
            between,
            within,
            hubs: cities.iter().filter(is_hub).collect(),
        }
    }
}
