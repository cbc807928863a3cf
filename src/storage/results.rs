//! The players' record. Each finished game has a small file of its own, so that deleting the game
//! keeps its result, and two running copies never write over each other.

use std::{fs, path::Path};

use serde::{Deserialize, Serialize};

use super::{
    AnyRecord, FORMAT_VERSION, FileWriter, Home, Kind, Purpose, any_game, source::Source, to_text,
};
use crate::{classic::Table, engine::Outcome};

/// How one game ended. Names are spelt as in scenarios.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameResult {
    version: u32,
    pub game: String,
    pub level: String,
    /// Those that people played.
    pub roles: Vec<String>,
    pub outcome: String,
    pub practice: bool,
}

impl GameResult {
    pub const CLASSIC_LEVELS: [&str; 3] = ["introductory", "standard", "heroic"];

    /// `None` until the game is over.
    pub fn of(game: &AnyRecord) -> Option<Self> {
        let (outcome, practice) = any_game!(game, record => (record.history.outcome()?, record.notes.practice || record.setup.deal != Some(true)));
        let (kind, level, roles): (_, _, Vec<_>) = match game {
            AnyRecord::Classic(record) => {
                let view = record.history.view();
                let people = view.seats().filter(|&seat| record.people_played(seat));
                (
                    Kind::Classic,
                    Self::CLASSIC_LEVELS
                        [usize::from(view.epidemics - view.ruleset.epidemics.start())],
                    people
                        .map(|seat| view.player(seat).role.name().into())
                        .collect(),
                )
            }
            AnyRecord::Express(record) => (
                Kind::Express,
                record.history.view().level.name(),
                Vec::new(),
            ),
            AnyRecord::Rapid(record) => {
                let view = record.history.view();
                (
                    Kind::Rapid,
                    view.level.name(),
                    view.players
                        .iter()
                        .map(|player| player.role.name().into())
                        .collect(),
                )
            }
        };
        let practice = practice || (kind == Kind::Classic && roles.is_empty());
        Some(Self {
            version: FORMAT_VERSION,
            game: kind.name().into(),
            level: level.into(),
            roles,
            outcome: outcome.name().into(),
            practice,
        })
    }

    /// It takes the name of the game's `autosave`, so a game that ends twice, after Undo, counts once.
    pub fn store(&self, autosave: &Path, home: &Home, writer: &FileWriter) {
        writer.write(
            Purpose::GameResult,
            home.results()
                .join(autosave.file_name().unwrap_or_default()),
            to_text(self),
        );
    }
}

#[derive(Clone, Debug, Default)]
pub struct Results {
    pub finishes: Vec<GameResult>,
    pub unreadable: usize,
}

impl Results {
    pub fn load(home: &Home) -> Self {
        let mut results = Self::default();
        let files = fs::read_dir(home.results())
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        for file in
            files.filter(|file| file.extension().is_some_and(|extension| extension == "ron"))
        {
            match Source::read(&file).and_then(|source| source.parse()) {
                Ok(finish) => results.finishes.push(finish),
                Err(_) => results.unreadable += 1,
            }
        }
        results
    }

    /// The games won and lost, of those that are `wanted`.
    pub fn count(
        &self,
        kind: Kind,
        practice: bool,
        wanted: impl Fn(&GameResult) -> bool,
    ) -> [usize; 2] {
        let games = self.finishes.iter().filter(|finish| {
            finish.game == kind.name() && finish.practice == practice && wanted(finish)
        });
        [true, false].map(|won| {
            games
                .clone()
                .filter(|finish| (finish.outcome == Outcome::Won.name()) == won)
                .count()
        })
    }
}
