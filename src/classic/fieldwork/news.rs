//! What Fieldwork's pieces do by themselves, as the journal keeps it.

use tinyvec::ArrayVec;

use super::{HeldCube, Season};
use crate::{
    classic::MAX_NEW_BRIDGES,
    outbreak::{City, CitySet, Colour, Exposure, Link},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    /// It is about to go on, and in the entry's view is still held.
    Released(HeldCube),
    /// A card that was drawn face down has had its time, and is about to be resolved.
    Surfaced(Exposure),
    DrewFaceDown(Colour),
    /// An untested card now brings so many cubes.
    Incubated {
        colour: Colour,
        cubes: u8,
    },
    /// An epidemic sent this city's vaccine back to the supply.
    Waned(City),
    Bridged(ArrayVec<[Link; MAX_NEW_BRIDGES]>),
    /// A cube set out on the bridge to each of some cities.
    Boarded {
        from: City,
        bound_for: CitySet,
    },
    /// A season or a mild spell begins.
    Weather(Season),
    CordonLifted(CitySet),
    /// Each of these cities lost a cube to a volunteer.
    Volunteered(CitySet),
    /// The same, to its vaccine.
    Recovered(CitySet),
}

impl News {
    /// Where it happens.
    pub fn cities(self) -> CitySet {
        match self {
            Self::Released(cube) => cube.link().ends().into_iter().collect(),
            Self::Surfaced(Exposure { city, .. }) | Self::Waned(city) => CitySet::of(city),
            Self::DrewFaceDown(_) | Self::Incubated { .. } | Self::Weather(_) => CitySet::EMPTY,
            Self::Bridged(links) => links.into_iter().flat_map(Link::ends).collect(),
            Self::Boarded { from, bound_for } => bound_for.with(from),
            Self::CordonLifted(cities) | Self::Volunteered(cities) | Self::Recovered(cities) => {
                cities
            }
        }
    }
}
