//! Each game's position for `cordon replay`. The JSON keys are promised to stay.

mod classic;
mod express;
mod field;
mod rapid;

use serde_json::{Map as Object, Value};

use crate::{
    i18n::{Narrate, Words, say},
    outbreak::{Colour, Disease, Map, PerCity, PerColour},
};

const WORDS: Words = Words::ENGLISH;

pub trait Reported: Narrate {
    /// Every key but `move`, `outcome` and `legal`.
    fn state(view: &Self::View, position: &Self::Position) -> Value;

    /// For people, a line at a time.
    fn summary(view: &Self::View) -> Vec<String>;
}

fn by_colour<T: Into<Value>>(
    colours: impl IntoIterator<Item = Colour>,
    value: impl Fn(Colour) -> T,
) -> Object<String, Value> {
    colours
        .into_iter()
        .map(|colour| (colour.name().into(), value(colour).into()))
        .collect()
}

/// Without zeros.
fn cubes(map: &Map, cubes: &PerColour<PerCity<u8>>) -> Object<String, Value> {
    let counts = |city| {
        by_colour(
            Colour::ALL
                .into_iter()
                .filter(|&colour| cubes[colour][city] > 0),
            |colour| cubes[colour][city],
        )
    };
    map.cities()
        .iter()
        .filter(|&city| !counts(city).is_empty())
        .map(|city| (map.name(city).into(), counts(city).into()))
        .collect()
}

fn disease(map: &Map, colour: Colour, status: Disease, cubes: &PerCity<u8>) -> String {
    let infected = map.cities().iter().filter(|&city| cubes[city] > 0);
    let cubes = WORDS.list(infected.map(|city| format!("{} {}", map.name(city), cubes[city])));
    say!(
        WORDS,
        "replay-disease",
        disease = WORDS.disease(colour),
        status = status.name(),
        cubes = or_none(cubes)
    )
}

fn or_none(list: String) -> String {
    if list.is_empty() {
        say!(WORDS, "replay-none")
    } else {
        list
    }
}
