//! The save format. `docs/formats.md` defines its fields.

use std::collections::BTreeSet;

use jiff::Timestamp;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{
    FIRST_VERSION, Notes, Record, Savable, source::ron_options, version::HINTS_SINCE_VERSION,
    version_for,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct Save<G: Savable> {
    version: u32,
    game: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    pub saved: Timestamp,
    #[serde(default)]
    practice: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    branched_on_turn: Option<u16>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    computer_turns: BTreeSet<u16>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    hinted_turns: BTreeSet<u16>,
    pub setup: G::Setup,
    /// Where `moves` start, when that is not the setup.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resumed_from: Option<G::Snapshot>,
    pub moves: Vec<String>,
    pub snapshot: G::Snapshot,
}

impl<G: Savable> Save<G> {
    pub fn notes(&self) -> Notes {
        Notes {
            title: self.title.clone(),
            practice: self.practice,
            branched_on_turn: self.branched_on_turn,
            history_lost: self.resumed_from.is_some(),
            computer_turns: self.computer_turns.clone(),
            hinted_turns: self.hinted_turns.clone(),
        }
    }
}

impl<G: Savable> Record<G> {
    /// The text of this game's save as of now.
    pub fn to_save(&mut self) -> String {
        self.to_save_after(None)
    }

    /// The same, as if `last` had been made too. A running clock is saved this way, since a reading
    /// that stayed in the history would stand in the way of Undo.
    pub fn to_save_after(&mut self, last: Option<G::Move>) -> String {
        let now = self.history.position();
        let after = last.and_then(|last| {
            let mut game = G::start(&now);
            game.play(last).ok().map(|_| game.position())
        });
        let for_hints = if self.notes.hinted_turns.is_empty() {
            FIRST_VERSION
        } else {
            HINTS_SINCE_VERSION
        };
        to_text(&Save::<G> {
            version: version_for(&self.setup)
                .max(for_hints)
                .max(G::version_for(self)),
            game: G::KIND.name().into(),
            title: self.notes.title.clone(),
            saved: Timestamp::now(),
            practice: self.notes.practice,
            branched_on_turn: self.notes.branched_on_turn,
            computer_turns: self.notes.computer_turns.clone(),
            hinted_turns: self.notes.hinted_turns.clone(),
            setup: self.setup.clone(),
            resumed_from: self
                .notes
                .history_lost
                .then(|| G::snapshot(self.history.start())),
            moves: self.written(self.history.moves().chain(last.filter(|_| after.is_some()))),
            snapshot: G::snapshot(&after.unwrap_or(now)),
        })
    }
}

/// RON with a line for each move and each field of a position.
pub fn to_text(value: &impl Serialize) -> String {
    let layout = PrettyConfig::new().depth_limit(2).new_line("\n");
    ron_options()
        .to_string_pretty(value, layout)
        .expect("strings, numbers and lists always serialise")
        + "\n"
}
