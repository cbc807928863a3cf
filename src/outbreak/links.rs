//! The links of a map as they stand in a game, which may differ from the printed ones.

use tinyvec::ArrayVec;

use super::{City, CitySet, Map};

/// The most links that may differ from the printed map at one time.
pub const MAX_LINK_CHANGES: usize = 15;

/// Two cities, in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Link(City, City);

impl Link {
    #[inline]
    pub fn between(one: City, other: City) -> Self {
        Self(one.min(other), one.max(other))
    }

    #[inline]
    pub fn ends(self) -> [City; 2] {
        [self.0, self.1]
    }

    /// If `city` is one end, the other.
    #[inline]
    pub fn beyond(self, city: City) -> Option<City> {
        (city == self.0)
            .then_some(self.1)
            .or((city == self.1).then_some(self.0))
    }
}

/// The pairs of cities that are linked and not so printed, or printed as linked and cut.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LinkChanges(ArrayVec<[Link; MAX_LINK_CHANGES]>);

impl LinkChanges {
    /// The cities linked to `city` now.
    #[inline]
    pub fn neighbours(&self, map: &Map, city: City) -> CitySet {
        let mut linked = map.neighbours(city);
        for other in self.0.iter().filter_map(|link| link.beyond(city)) {
            linked = if linked.contains(other) {
                linked.without(other)
            } else {
                linked.with(other)
            };
        }
        linked
    }

    /// Links two cities, or cuts the link between them. A rule must first ask whether it
    /// [`has_room`](Self::has_room).
    pub fn toggle(&mut self, a: City, b: City) {
        let pair = Link::between(a, b);
        match self.0.binary_search(&pair) {
            Ok(index) => _ = self.0.remove(index),
            Err(index) => self.0.insert(index, pair),
        }
    }

    pub fn has_room(&self) -> bool {
        self.0.len() < MAX_LINK_CHANGES
    }

    pub fn pairs(&self) -> &[Link] {
        &self.0
    }
}
