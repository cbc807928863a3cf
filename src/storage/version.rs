//! Format versions. A file is written in the oldest that can hold it, so that it opens in as many
//! releases as it can.

use serde::Serialize;
use serde_json::Value;

use super::own_words::OWN_WORDS;
use crate::{
    classic::{
        FIELDWORK_SINCE_VERSION, MAPS_SINCE_VERSION, PILES_SINCE_VERSION, PUBLISHED_EPIDEMICS,
        PUBLISHED_PLAYERS, REQUESTS_SINCE_VERSION,
    },
    engine::translations::is_translation,
};

/// The newest that this release reads.
pub const FORMAT_VERSION: u32 = 2;
pub const FIRST_VERSION: u32 = 1;

/// Of a save's `hinted_turns`, and a result's `aided_turns` and `daily`.
pub(super) const HINTS_SINCE_VERSION: u32 = 2;
/// Of computer crew in Rapid Response, and the Researcher's late second chance in Express.
pub(super) const DICE_SINCE_VERSION: u32 = 2;
const TRANSLATIONS_SINCE_VERSION: u32 = 2;

/// The version that a scenario of any game needs.
pub fn version_for(scenario: &impl Serialize) -> u32 {
    serde_json::to_value(scenario).map_or(FORMAT_VERSION, |value| needed_by(&value))
}

fn needed_by(value: &Value) -> u32 {
    let of_field = |(field, value): (&String, &Value)| match field.as_str() {
        "player_piles" | "infection_piles" => PILES_SINCE_VERSION,
        "map" | "experiment" | "leaves_out" => MAPS_SINCE_VERSION,
        "fieldwork" => FIELDWORK_SINCE_VERSION,
        "players"
            if value
                .as_array()
                .is_some_and(|seats| seats.len() > PUBLISHED_PLAYERS) =>
        {
            FIELDWORK_SINCE_VERSION
        }
        "epidemics" if value.as_u64() > Some(PUBLISHED_EPIDEMICS.into()) => FIELDWORK_SINCE_VERSION,
        "requests" | "goal" => REQUESTS_SINCE_VERSION,
        field if OWN_WORDS.contains(&field) => FIRST_VERSION,
        _ => needed_by(value),
    };
    let needed = match value {
        Value::String(name) => is_translation(name).then_some(TRANSLATIONS_SINCE_VERSION),
        Value::Array(items) => items.iter().map(needed_by).max(),
        Value::Object(fields) => fields.iter().map(of_field).max(),
        _ => None,
    };
    needed.unwrap_or(FIRST_VERSION)
}
