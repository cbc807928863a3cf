//! A city in words, for a screen reader.

use super::Scene;
use crate::{
    i18n::{Words, say},
    outbreak::{City, Colour},
};

impl Scene {
    /// Its name, its cubes, its station and its pawns.
    pub fn describe(&self, city: City, words: Words) -> String {
        let cubes = Colour::ALL
            .into_iter()
            .filter(|&colour| self.cubes[colour][city] > 0)
            .map(|colour| {
                say!(
                    words,
                    "spoken-cubes",
                    count = self.cubes[colour][city],
                    colour = words.colour(colour)
                )
            });
        let station = self
            .stations
            .contains(city)
            .then(|| say!(words, "spoken-station"));
        let pawns = self.pawns.iter().filter(|pawn| pawn.city == city);
        let pawns = pawns.map(|pawn| {
            pawn.role
                .map_or_else(|| say!(words, "spoken-own-pawn"), |role| words.role(role))
        });
        let states = [
            (self.guarded, "spoken-protected"),
            (self.broke_out, "spoken-case"),
        ];
        // Elsewhere the cubes and the log say as much.
        let states = states
            .into_iter()
            .filter(|(cities, _)| !self.warns && cities.contains(city));
        let things: Vec<_> = cubes
            .chain(station)
            .chain(pawns)
            .chain(states.map(|(_, id)| say!(words, id)))
            .collect();
        let named = match things.is_empty() {
            true => words.city(city),
            false => say!(
                words,
                "spoken-city",
                city = words.city(city),
                things = words.list(things)
            ),
        };
        words.paragraph(&[vec![named], self.field_facts(city, words)].concat())
    }

    /// A sentence for each of Fieldwork's pieces that stands in a city, or on one of its links.
    pub fn field_facts(&self, city: City, words: Words) -> Vec<String> {
        let mut facts: Vec<_> = self
            .tokens(city)
            .map(|token| say!(words, token.fact()))
            .collect();
        let cordons = self
            .field
            .cordons
            .iter()
            .filter(|cordon| cordon.city == city);
        facts.extend(cordons.map(|cordon| say!(words, "fact-cordon", turns = cordon.turns)));
        for (id, links) in [
            ("fact-bridge", self.links.pairs()),
            ("fact-checkpoint", &self.field.checkpoints),
        ] {
            let others: Vec<_> = links.iter().filter_map(|link| link.beyond(city)).collect();
            facts.extend(
                (!others.is_empty()).then(|| say!(words, id, cities = words.cities(others))),
            );
        }
        let coming = self.field.held.iter().filter(|cube| cube.to == city);
        facts.extend(coming.map(|&cube| words.held_cube(cube)));
        facts
    }
}
