//! The ruleset for a scenario's own map, whose names must not be mistaken for anything in a move.

use crate::{
    classic::{Card, Event, Fault, Flaw, Role, Ruleset},
    engine::{Path, fold, reading::items},
    outbreak::{City, Map, WrittenMap},
};

/// What may stand between two names in a move.
const JOINING_WORDS: [&str; 4] = ["to", "from", "with", "and"];

impl Ruleset {
    /// The base one if `map` is the world.
    pub fn for_map(map: &'static Map, home: Option<City>) -> &'static Self {
        match map.is_ones_own() {
            true => Self::on(map, home.unwrap_or_default()),
            false => Self::base(),
        }
    }

    /// A scenario's `map` for it. The world needs none.
    pub fn written_map(&self) -> Option<WrittenMap> {
        self.map
            .is_ones_own()
            .then(|| WrittenMap::of(self.map, self.home))
    }

    pub fn of_map(written: &WrittenMap) -> Result<&'static Self, Fault> {
        let (map, home) = written.read()?;
        let cities = written.cities.iter().map(|city| city.name.as_str());
        let cards = Event::ALL
            .map(Event::name)
            .into_iter()
            .chain([Card::Epidemic.name(map)]);
        let cards: Vec<_> = cards.map(|name| (fold(name), name)).collect();
        let names = cities.chain(Role::ALL.map(Role::name));
        let names: Vec<_> = names.map(|name| (fold(name), name)).collect();
        for ((city, at), (folded, _)) in
            items(&written.cities, &Path::of("map").field("cities")).zip(&names)
        {
            let card = cards
                .iter()
                .find(|(card, _)| card == folded)
                .map(|(_, card)| card.to_string());
            let two_names = || {
                let mut starts = names
                    .iter()
                    .flat_map(|first| JOINING_WORDS.map(|word| (first, word)));
                starts.find_map(|((start, first), word)| {
                    let rest = folded.strip_prefix(start)?.strip_prefix(word)?;
                    let (_, second) = names.iter().find(|(name, _)| name == rest)?;
                    Some(format!("{first} + {word} + {second}"))
                })
            };
            if let Some(taken_for) = card.or_else(two_names) {
                let name = city.name.clone();
                return Err(Flaw::AmbiguousName { name, taken_for }.at(&at.field("name")));
            }
        }
        Ok(Self::on(map, home))
    }
}
