//! The save format. `docs/formats.md` defines its fields.

use jiff::Timestamp;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{FORMAT_VERSION, Notes, Record, source::ron_options};
use crate::classic::{Scenario, Snapshot};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    version: u32,
    game: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    pub saved: Timestamp,
    #[serde(default)]
    practice: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    branched_on_turn: Option<u8>,
    pub setup: Scenario,
    /// Where `moves` start, when that is not the setup.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resumed_from: Option<Snapshot>,
    pub moves: Vec<String>,
    pub snapshot: Snapshot,
}

impl Save {
    pub fn notes(&self) -> Notes {
        Notes {
            title: self.title.clone(),
            practice: self.practice,
            branched_on_turn: self.branched_on_turn,
            history_lost: self.resumed_from.is_some(),
        }
    }
}

impl Record {
    /// The text of this game's save as of now.
    pub fn to_save(&mut self) -> String {
        to_text(&Save {
            version: FORMAT_VERSION,
            game: "classic".into(),
            title: self.notes.title.clone(),
            saved: Timestamp::now(),
            practice: self.notes.practice,
            branched_on_turn: self.notes.branched_on_turn,
            setup: self.setup.clone(),
            resumed_from: self.notes.history_lost.then(|| self.history.start().into()),
            moves: self.history.moves().map(|made| made.to_string()).collect(),
            snapshot: Snapshot::from(&self.history.position()),
        })
    }
}

/// RON with a line for each move and each field of a position.
pub fn to_text(value: &impl Serialize) -> String {
    let layout = PrettyConfig::new().depth_limit(2).new_line("\n");
    ron_options().to_string_pretty(value, layout).expect("strings, numbers and lists always serialise") + "\n"
}
