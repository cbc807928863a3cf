//! What stands between two linked cities, and stops only the cubes that an outbreak sends.

use tinyvec::ArrayVec;

use super::{City, CitySet, Link, Shield};

pub const MAX_CHECKPOINTS: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Barriers {
    /// No cube enters or leaves these by a link.
    pub cordons: CitySet,
    /// No cube enters these by a link.
    pub vaccines: CitySet,
    /// The empty ones. Each holds the first cube to come.
    pub checkpoints: ArrayVec<[Link; MAX_CHECKPOINTS]>,
}

impl Barriers {
    /// The first reason that keeps a cube from getting from one city to the next.
    #[inline]
    pub fn between(&self, from: City, to: City) -> Option<Shield> {
        if self.cordons.contains(from) || self.cordons.contains(to) {
            Some(Shield::Cordon)
        } else if self.vaccines.contains(to) {
            Some(Shield::Vaccine)
        } else {
            let stands = self.checkpoints.contains(&Link::between(from, to));
            stands.then_some(Shield::Checkpoint)
        }
    }
}
