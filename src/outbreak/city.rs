//! Cities as small values, sets of them, and tables indexed by them.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

/// The most cities that a map may have, so that a set of them fits one word.
pub const MAX_CITIES: usize = 64;

/// A city of some [`Map`](super::Map). Cities compare in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct City(pub(super) u8);

impl City {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of cities, visited in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CitySet(u64);

impl CitySet {
    pub const EMPTY: Self = Self(0);

    pub fn of(city: City) -> Self {
        Self(1 << city.0)
    }

    pub fn contains(self, city: City) -> bool {
        self.0 >> city.0 & 1 == 1
    }

    pub fn with(self, city: City) -> Self {
        self | Self::of(city)
    }

    pub fn without(self, city: City) -> Self {
        self - Self::of(city)
    }

    pub fn insert(&mut self, city: City) {
        *self = self.with(city);
    }

    /// One bit for each city, by its index.
    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> Cities {
        Cities(self.0)
    }
}

/// The cities of a set.
#[derive(Clone)]
pub struct Cities(u64);

impl Iterator for Cities {
    type Item = City;

    fn next(&mut self) -> Option<City> {
        let first = (self.0 != 0).then(|| City(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl IntoIterator for CitySet {
    type Item = City;
    type IntoIter = Cities;

    fn into_iter(self) -> Cities {
        self.iter()
    }
}

impl FromIterator<City> for CitySet {
    fn from_iter<I: IntoIterator<Item = City>>(cities: I) -> Self {
        cities.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for CitySet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CitySet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CitySet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// One value for each city.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PerCity<T>([T; MAX_CITIES]);

impl<T> PerCity<T> {
    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}

impl<T: Default> Default for PerCity<T> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
    }
}

impl<T> Index<City> for PerCity<T> {
    type Output = T;

    fn index(&self, city: City) -> &T {
        &self.0[city.index()]
    }
}

impl<T> IndexMut<City> for PerCity<T> {
    fn index_mut(&mut self, city: City) -> &mut T {
        &mut self.0[city.index()]
    }
}
