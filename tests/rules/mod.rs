//! The classic rules, line by line, with exact results.

mod actions;
mod cards;
mod ending;
mod events;
mod outbreaks;
mod roles;
mod routes;
mod rulesets;
mod setup;
mod tricky_positions;
mod view;

use cordon::testing::{Colour::*, Refusal as No, *};

use crate::support::table::*;

const SIX_STATIONS: &str = r#"stations: ["Atlanta", "Cairo", "Delhi", "Lima", "Paris", "Tokyo"]"#;
const SEVEN_CARDS: &str = r#""Atlanta", "Essen", "London", "Lagos", "Lima", "Cairo", "Delhi""#;

/// A game of `first`, with these further fields for that player, and the Scientist in Atlanta.
fn playing(first: &str, about: &str, fields: &str) -> TestGame {
    let second = if first == "Scientist" {
        "Researcher"
    } else {
        "Scientist"
    };
    table(&format!(
        r#"players: [(role: "{first}", {about}), (role: "{second}")], {fields}"#
    ))
}

/// 24 blue cubes less `spare`, none of them in or beside Atlanta.
fn blue_cubes_but(spare: usize) -> String {
    let cities = [
        "Essen",
        "London",
        "Madrid",
        "Milan",
        "Paris",
        "St Petersburg",
        "New York",
        "Moscow",
    ];
    let count = |index| if index == 0 { 3 - spare } else { 3 };
    cities
        .iter()
        .enumerate()
        .map(|(index, city)| format!(r#"("{city}", "blue", {}),"#, count(index)))
        .collect()
}
