//! The players' record. Each finished game has a small file of its own, so that deleting the game
//! keeps its result, and two running copies never write over each other.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{
    AnyRecord, DailyResult, FIRST_VERSION, FileError, FileWriter, Home, Kind, Purpose, Savable,
    any_game, home::files_in, source::Source, to_text, version::HINTS_SINCE_VERSION,
};
use crate::{
    classic::{self, Table},
    engine::{self, Fault, Lexicon, Noun, Outcome, reading},
    express, rapid,
};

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
    /// The turns in which people were shown a hint, or in a daily deal left to the computer.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub aided_turns: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyResult>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// The parts into which the record is divided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ledger {
    #[default]
    Unaided,
    Aided,
    Practice,
}

impl GameResult {
    pub const CLASSIC_LEVELS: [&str; 4] = ["introductory", "standard", "heroic", "extreme"];

    /// `None` until the game is over.
    pub fn of(game: &AnyRecord) -> Option<Self> {
        let (outcome, practice) = any_game!(game, record => (record.history.outcome()?, record.notes.practice || record.setup.deal != Some(true)));
        let (kind, level) = any_game!(game, record => kind_and_level(record));
        let roles: Vec<_> = match game {
            AnyRecord::Classic(record) => {
                let view = record.history.view();
                let people = view.seats().filter(|&seat| record.people_played(seat));
                people
                    .map(|seat| view.player(seat).role.name().into())
                    .collect()
            }
            AnyRecord::Express(_) => Vec::new(),
            AnyRecord::Rapid(record) => {
                let view = record.history.view();
                let people = view.seats().filter(|&seat| record.people_played(seat));
                people
                    .map(|seat| view.players[seat.index()].role.name().into())
                    .collect()
            }
        };
        let is_on_its_own_map =
            matches!(game, AnyRecord::Classic(record) if record.setup.map.is_some());
        let practice = practice || is_on_its_own_map || (kind != Kind::Express && roles.is_empty());
        let notes = any_game!(game, record => &record.notes);
        let daily = any_game!(game, record => DailyResult::of(record));
        let aided_turns = match daily {
            Some(_) => notes.hinted_turns.union(&notes.computer_turns).count(),
            None => notes.hinted_turns.len(),
        };
        let is_expanded = |view: classic::View| {
            let has_a_new_role = view
                .players
                .iter()
                .any(|player| !player.role.is_in_base_game());
            has_a_new_role || view.epidemics > classic::PUBLISHED_EPIDEMICS
        };
        let version = match game {
            AnyRecord::Classic(record) if is_expanded(record.history.view()) => {
                classic::FIELDWORK_SINCE_VERSION
            }
            _ if aided_turns > 0 || daily.is_some() => HINTS_SINCE_VERSION,
            _ => FIRST_VERSION,
        };
        Some(Self {
            version,
            aided_turns,
            daily,
            game: kind.name().into(),
            level: level.into(),
            roles,
            outcome: outcome.name().into(),
            practice,
        })
    }

    pub fn ledger(&self) -> Ledger {
        match self.aided_turns {
            _ if self.practice => Ledger::Practice,
            0 => Ledger::Unaided,
            _ => Ledger::Aided,
        }
    }

    fn read(file: &Path) -> Result<Self, FileError> {
        let source = Source::read(file)?;
        let typed: Self = source.parse()?;
        typed.respelt().map_err(|fault| source.fault(fault))
    }

    /// With every name in its standard spelling, by which results are counted.
    fn respelt(self) -> Result<Self, Fault> {
        let at = engine::Path::of;
        let spellings = |noun, names: &[&'static str]| {
            Lexicon::new(noun, names.iter().map(|&name| (name, name)))
        };
        let kind = reading::name(Kind::names(), &self.game, &at("game"))?;
        let levels = spellings(Noun::Level, &Self::levels(kind));
        let roles = match kind {
            Kind::Classic => spellings(Noun::Role, &classic::Role::ALL.map(classic::Role::name)),
            Kind::Express => spellings(Noun::Role, &express::Role::ALL.map(express::Role::name)),
            Kind::Rapid => spellings(Noun::Role, &rapid::Role::ALL.map(rapid::Role::name)),
        };
        let outcomes = spellings(Noun::Outcome, &Outcome::ALL.map(Outcome::name));
        let roles = reading::names(&roles, &self.roles, &at("roles"))?;
        Ok(Self {
            game: kind.name().into(),
            level: reading::name(&levels, &self.level, &at("level"))?.into(),
            roles: roles.into_iter().map(Into::into).collect(),
            outcome: reading::name(&outcomes, &self.outcome, &at("outcome"))?.into(),
            ..self
        })
    }

    /// The easiest first.
    pub fn levels(kind: Kind) -> Vec<&'static str> {
        match kind {
            Kind::Classic => Self::CLASSIC_LEVELS.into(),
            Kind::Express => express::Level::ALL.map(express::Level::name).into(),
            Kind::Rapid => rapid::Level::ALL.map(rapid::Level::name).into(),
        }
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

fn kind_and_level<G: Savable>(record: &super::Record<G>) -> (Kind, &'static str) {
    (G::KIND, G::level(&record.history.view()))
}

#[derive(Clone, Debug, Default)]
pub struct Results {
    pub finishes: Vec<GameResult>,
    pub unreadable: Vec<FileError>,
}

impl Results {
    pub fn load(home: &Home) -> Self {
        let mut results = Self::default();
        for file in files_in(&home.results()) {
            match GameResult::read(&file) {
                Ok(finish) => results.finishes.push(finish),
                Err(error) => results.unreadable.push(error),
            }
        }
        results
    }

    /// The games won and lost, of those that are `wanted`.
    pub fn count(
        &self,
        kind: Kind,
        ledger: Ledger,
        wanted: impl Fn(&GameResult) -> bool,
    ) -> [usize; 2] {
        let games = self.finishes.iter().filter(|finish| {
            finish.game == kind.name() && finish.ledger() == ledger && wanted(finish)
        });
        [true, false].map(|won| {
            games
                .clone()
                .filter(|finish| (finish.outcome == Outcome::Won.name()) == won)
                .count()
        })
    }
}
