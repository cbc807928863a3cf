//! The parts of a scenario that are people's own words, and no name of the game's.

use serde_json::Value;

use super::{AnyRecord, any_game};

pub const OWN_WORDS: [&str; 7] = [
    "leaves_out",
    "title",
    "name",
    "summary",
    "question",
    "explanation",
    "puzzle",
];

impl AnyRecord {
    /// Its title, the names of its players and places, and a lesson's texts.
    pub fn own_words(&self) -> Vec<String> {
        let (title, setup) =
            any_game!(self, record => (&record.notes.title, serde_json::to_value(&record.setup)));
        let mut found = Vec::from_iter(title.clone());
        gather(setup.unwrap_or_default(), &mut found);
        found
    }
}

fn gather(value: Value, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => items.into_iter().for_each(|item| gather(item, found)),
        Value::Object(fields) => {
            for (field, value) in fields {
                match value {
                    Value::String(text) if OWN_WORDS.contains(&field.as_str()) => found.push(text),
                    other => gather(other, found),
                }
            }
        }
        _ => {}
    }
}
