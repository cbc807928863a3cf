//! The order in which the cities in need are best supplied.

use tinyvec::ArrayVec;

use crate::rapid::{City, Crates, RING, View};

/// Making a crate takes about as long as flying past so many cities.
const CRATE: u8 = 2;

#[derive(Clone, Copy, Default)]
pub struct Stop {
    pub city: City,
    /// From the stop before, or from the plane: positive in the order of the flight path.
    pub way: i8,
    /// What is still to be made for it, once the stops before have taken theirs.
    pub missing: Crates,
}

/// Each stop is the one that takes least work from the last, counting the flying that it leaves.
pub fn route(view: &View) -> ArrayVec<[Stop; 3]> {
    let mut stops = ArrayVec::new();
    let (mut from, mut bay, mut left) = (view.plane, view.bay, view.face_up);
    while stops.len() < stops.capacity() {
        let work = |&city: &City| {
            let onward = flying(city, &left);
            2 * (from.distance(city) + CRATE * view.needs(city).without(bay).len()) + onward
        };
        let Some(city) = left.into_iter().min_by_key(work) else {
            break;
        };
        stops.push(Stop {
            city,
            way: from.way_to(city),
            missing: view.needs(city).without(bay),
        });
        (from, bay) = (city, bay.without(view.needs(city)));
        left.retain(|&other| other != city);
    }
    stops
}

/// The shortest flight from `from` that passes all of `cities`. It turns back at most once.
pub fn flying(from: City, cities: &[City]) -> u8 {
    let ahead = |city: &City| from.way_to(*city).rem_euclid(RING as i8);
    let mut places = cities
        .iter()
        .fold(0_u32, |places, city| places | 1 << ahead(city))
        & !1;
    let (mut forward, mut least) = (0, u8::MAX);
    loop {
        let next = (places | 1 << RING).trailing_zeros() as u8;
        let back = RING - next;
        least = least.min(forward + back + back.min(forward));
        if places == 0 {
            return least;
        }
        (forward, places) = (next, places & (places - 1));
    }
}
