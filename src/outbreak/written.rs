//! Cubes and cures as files write them.

use super::{City, Colour, FULL, Map, PerCity, PerColour};
use crate::engine::{
    Fault, Flaw, Lexicon, Path,
    reading::{ensure, items, name, names, number},
};

/// A city, a colour and a count.
pub type WrittenCubes = (String, String, i64);

/// One game's names, and the size of its supplies.
pub struct CubeReader<'a> {
    pub map: &'static Map,
    pub cities: &'a Lexicon<City>,
    pub colours: &'a Lexicon<Colour>,
    pub per_colour: u8,
}

impl CubeReader<'_> {
    pub fn colours(
        &self,
        written: &[String],
        field: &'static str,
    ) -> Result<PerColour<bool>, Fault> {
        let listed = names(self.colours, written, &Path::of(field))?;
        Ok(PerColour::from_fn(|colour| listed.contains(&colour)))
    }

    pub fn cubes(
        &self,
        written: &[WrittenCubes],
        eradicated: PerColour<bool>,
    ) -> Result<PerColour<PerCity<u8>>, Fault> {
        let mut cubes = PerColour::<PerCity<u8>>::default();
        for ((city, colour, count), at) in items(written, &Path::of("cubes")) {
            let place = name(self.cities, city, &at.item(0))?;
            let disease = name(self.colours, colour, &at.item(1))?;
            let city = self.map.name(place);
            let colour = disease.name();
            let held = &mut cubes[disease];
            ensure(
                count.saturating_add(held[place].into()) <= FULL.into(),
                Flaw::FourthCube { city, colour },
                &at,
            )?;
            held[place] += number(*count, 0..=FULL, &at)?;
            ensure(
                !eradicated[disease] || *count == 0,
                Flaw::EradicatedCubes { city, colour },
                &at,
            )?;
            ensure(
                held.values().sum::<u8>() <= self.per_colour,
                Flaw::TooManyCubes {
                    colour,
                    most: self.per_colour,
                },
                &at,
            )?;
        }
        Ok(cubes)
    }
}

pub fn written_cubes(map: &Map, cubes: &PerColour<PerCity<u8>>) -> Vec<WrittenCubes> {
    let everywhere = map
        .cities()
        .iter()
        .flat_map(|city| Colour::ALL.map(|colour| (city, colour)));
    let written = |(city, colour): (City, Colour)| {
        (
            map.name(city).into(),
            colour.name().into(),
            cubes[colour][city].into(),
        )
    };
    everywhere
        .filter(|&(city, colour)| cubes[colour][city] > 0)
        .map(written)
        .collect()
}
