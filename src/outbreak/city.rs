//! Cities as small values, sets of them, and tables indexed by them.

use std::ops::{Index, IndexMut};

use crate::engine::{BitSet, Indexed, SET_CAPACITY};

/// The most cities that a map may have.
pub const MAX_CITIES: usize = 64;
const _: () = assert!(MAX_CITIES <= SET_CAPACITY);

/// A city of some [`Map`](super::Map). Cities compare in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct City(pub(super) u8);

impl City {
    #[inline]
    pub fn index(self) -> usize {
        // The remainder changes nothing, and spares every table its bounds check.
        usize::from(self.0) % MAX_CITIES
    }
}

impl Indexed for City {
    #[inline]
    fn index(self) -> usize {
        self.index()
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }
}

/// A set of cities, visited in alphabetical order.
pub type CitySet = BitSet<City>;

/// One value for each city.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PerCity<T>([T; MAX_CITIES]);

impl<T> PerCity<T> {
    pub fn filled(value: T) -> Self
    where
        T: Copy,
    {
        Self([value; MAX_CITIES])
    }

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

    #[inline]
    fn index(&self, city: City) -> &T {
        &self.0[city.index()]
    }
}

impl<T> IndexMut<City> for PerCity<T> {
    #[inline]
    fn index_mut(&mut self, city: City) -> &mut T {
        &mut self.0[city.index()]
    }
}
