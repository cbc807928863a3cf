//! What storage needs to know of each game in order to read and store it.

use serde::{Serialize, de::DeserializeOwned};

use super::{
    FIRST_VERSION, GameResult, Glance, Lineup, Record, Refused, version::DICE_SINCE_VERSION,
};
use crate::{
    classic::{self, Classic},
    engine::{BadMove, Fault, Game, named},
    express::{self, Express},
    outbreak::Colour,
    rapid::{self, Rapid},
};

named! {
    Kind: Game { Classic = "classic", Express = "express", Rapid = "rapid" }
}

/// A game of any kind.
pub enum AnyRecord {
    Classic(Box<Record<Classic>>),
    Express(Box<Record<Express>>),
    Rapid(Box<Record<Rapid>>),
}

/// Does the same with the record of whichever game `$played` is.
macro_rules! any_game {
    ($played:expr, $record:pat => $body:expr) => {
        match $played {
            $crate::storage::AnyRecord::Classic($record) => $body,
            $crate::storage::AnyRecord::Express($record) => $body,
            $crate::storage::AnyRecord::Rapid($record) => $body,
        }
    };
}
pub(crate) use any_game;

/// Calls a function that is generic over the game, with the game that `$kind` names.
macro_rules! of_kind {
    ($kind:expr, $game:ident => $body:expr) => {
        match $kind {
            $crate::storage::Kind::Classic => {
                type $game = $crate::classic::Classic;
                $body
            }
            $crate::storage::Kind::Express => {
                type $game = $crate::express::Express;
                $body
            }
            $crate::storage::Kind::Rapid => {
                type $game = $crate::rapid::Rapid;
                $body
            }
        }
    };
}
pub(crate) use of_kind;

/// A game with a file format.
pub trait Savable: Game {
    const KIND: Kind;
    /// A scenario, unchecked.
    type Setup: Clone + PartialEq + Send + Sync + Serialize + DeserializeOwned;
    type Snapshot: Serialize + DeserializeOwned;

    /// Takes a scenario's title and moves, and embeds whatever a later release might retune.
    fn take_title_and_moves(setup: &mut Self::Setup) -> (Option<String>, Option<Vec<String>>);
    fn set_up(setup: &Self::Setup) -> Result<Self::Position, Fault>;
    fn snapshot(position: &Self::Position) -> Self::Snapshot;
    fn restore(snapshot: &Self::Snapshot, setup: &Self::Setup) -> Result<Self::Position, Fault>;
    fn read_move(typed: &str, view: &Self::View) -> Result<Self::Move, BadMove>;
    fn write_move(chosen: Self::Move, view: &Self::View) -> String;
    fn refused(refusal: Self::Refusal, view: &Self::View) -> Refused;
    fn lineup(position: &Self::Position) -> Lineup;
    /// As files spell it.
    fn level(view: &Self::View) -> &'static str;
    fn glance(view: &Self::View) -> Glance;
    fn into_any(record: Record<Self>) -> AnyRecord;

    /// The setup for playing `record` over again from `turn`.
    fn setup_from(record: &Record<Self>, _turn: u16) -> Self::Setup {
        record.setup.clone()
    }

    /// The format version that a save needs for what only this game has.
    fn version_for(_record: &Record<Self>) -> u32 {
        FIRST_VERSION
    }

    /// Whether a save's moves have `replayed` to the position that it `stored`.
    fn agree(replayed: &Self::Position, stored: &Self::Position) -> bool {
        replayed == stored
    }
}

impl Savable for Classic {
    const KIND: Kind = Kind::Classic;
    type Setup = classic::Scenario;
    type Snapshot = classic::Snapshot;

    fn setup_from(record: &Record<Self>, turn: u16) -> Self::Setup {
        Self::Setup {
            requests: None,
            ..record.seated_as_at(turn)
        }
    }

    fn take_title_and_moves(setup: &mut Self::Setup) -> (Option<String>, Option<Vec<String>>) {
        setup.embed_numbers();
        (setup.title.take(), setup.moves.take())
    }

    fn set_up(setup: &Self::Setup) -> Result<Self::Position, Fault> {
        setup.position()
    }

    fn snapshot(position: &Self::Position) -> Self::Snapshot {
        position.into()
    }

    fn restore(snapshot: &Self::Snapshot, setup: &Self::Setup) -> Result<Self::Position, Fault> {
        let ruleset = setup.ruleset()?;
        setup.requests(ruleset)?;
        snapshot.position(ruleset)
    }

    fn read_move(typed: &str, view: &Self::View) -> Result<Self::Move, BadMove> {
        classic::Move::read(typed, view.ruleset)
    }

    fn write_move(chosen: Self::Move, view: &Self::View) -> String {
        chosen.written(view.map())
    }

    fn refused(refusal: Self::Refusal, view: &Self::View) -> Refused {
        Refused::Classic(refusal, view.map())
    }

    fn lineup(position: &Self::Position) -> Lineup {
        Lineup::Classic(position.players().to_vec())
    }

    fn level(view: &Self::View) -> &'static str {
        let levels = GameResult::CLASSIC_LEVELS;
        levels[usize::from(view.epidemics - view.ruleset.epidemics.start()).min(levels.len() - 1)]
    }

    fn glance(view: &Self::View) -> Glance {
        Glance::Map {
            map: view.map(),
            cubes: view.cubes.into(),
            cures: Colour::CLASSIC.map(|colour| (colour, view.cured[colour])),
        }
    }

    fn into_any(record: Record<Self>) -> AnyRecord {
        AnyRecord::Classic(record.into())
    }
}

impl Savable for Express {
    const KIND: Kind = Kind::Express;
    type Setup = express::Scenario;
    type Snapshot = express::Scenario;

    /// Version 1 gave the Researcher no second chance after a roll with nothing to keep.
    fn version_for(record: &Record<Self>) -> u32 {
        let has_a_chance =
            |entry: &express::Entry| entry.view.dice.iter().any(|die| die.second_chance);
        let is_late = |pair: &[express::Entry]| {
            pair[0].view.turn.step == express::Step::Roll
                && has_a_chance(&pair[1])
                && matches!(pair[0].what, express::Happening::Rolled(_))
        };
        match record.history.journal().windows(2).any(is_late) {
            true => DICE_SINCE_VERSION,
            false => FIRST_VERSION,
        }
    }

    fn agree(replayed: &Self::Position, stored: &Self::Position) -> bool {
        replayed == stored || replayed.without_second_chances() == *stored
    }

    fn take_title_and_moves(setup: &mut Self::Setup) -> (Option<String>, Option<Vec<String>>) {
        setup.board = Some(setup.board.take().unwrap_or_default().complete());
        (setup.title.take(), setup.moves.take())
    }

    fn set_up(setup: &Self::Setup) -> Result<Self::Position, Fault> {
        setup.position()
    }

    fn snapshot(position: &Self::Position) -> Self::Snapshot {
        position.into()
    }

    fn restore(snapshot: &Self::Snapshot, setup: &Self::Setup) -> Result<Self::Position, Fault> {
        express::Scenario {
            board: setup.board.clone(),
            ..snapshot.clone()
        }
        .position()
    }

    fn read_move(typed: &str, view: &Self::View) -> Result<Self::Move, BadMove> {
        express::Move::read(typed, view.board)
    }

    fn write_move(chosen: Self::Move, view: &Self::View) -> String {
        chosen.written(view.board)
    }

    fn refused(refusal: Self::Refusal, _: &Self::View) -> Refused {
        Refused::Express(refusal)
    }

    fn lineup(_: &Self::Position) -> Lineup {
        Lineup::Express
    }

    fn level(view: &Self::View) -> &'static str {
        view.level.name()
    }

    fn glance(view: &Self::View) -> Glance {
        Glance::Map {
            map: view.board.map,
            cubes: view.cubes.into(),
            cures: Colour::EXPRESS.map(|colour| (colour, view.cured[colour])),
        }
    }

    fn into_any(record: Record<Self>) -> AnyRecord {
        AnyRecord::Express(record.into())
    }
}

impl Savable for Rapid {
    const KIND: Kind = Kind::Rapid;
    type Setup = rapid::Scenario;
    type Snapshot = rapid::Scenario;

    fn setup_from(record: &Record<Self>, turn: u16) -> Self::Setup {
        record.seated_as_at(turn)
    }

    fn version_for(record: &Record<Self>) -> u32 {
        let mut players = record.setup.players.iter().flatten();
        match players.any(|player| player.computer.is_some()) {
            true => DICE_SINCE_VERSION,
            false => FIRST_VERSION,
        }
    }

    fn take_title_and_moves(setup: &mut Self::Setup) -> (Option<String>, Option<Vec<String>>) {
        setup.kit.get_or_insert_default();
        (setup.title.take(), setup.moves.take())
    }

    fn set_up(setup: &Self::Setup) -> Result<Self::Position, Fault> {
        setup.position()
    }

    fn snapshot(position: &Self::Position) -> Self::Snapshot {
        position.into()
    }

    fn restore(snapshot: &Self::Snapshot, setup: &Self::Setup) -> Result<Self::Position, Fault> {
        rapid::Scenario {
            kit: setup.kit.clone(),
            ..snapshot.clone()
        }
        .position()
    }

    fn read_move(typed: &str, view: &Self::View) -> Result<Self::Move, BadMove> {
        rapid::Move::read(typed, view.kit)
    }

    fn write_move(chosen: Self::Move, view: &Self::View) -> String {
        chosen.written(view.kit)
    }

    fn refused(refusal: Self::Refusal, _: &Self::View) -> Refused {
        Refused::Rapid(refusal)
    }

    fn lineup(position: &Self::Position) -> Lineup {
        let view = position.view();
        Lineup::Rapid(
            view.timer,
            view.players
                .iter()
                .map(|player| player.role)
                .zip(position.names().to_vec())
                .collect(),
        )
    }

    fn level(view: &Self::View) -> &'static str {
        view.level.name()
    }

    fn glance(view: &Self::View) -> Glance {
        Glance::Flight {
            cities_left: view.face_up.len() + usize::from(view.deck),
        }
    }

    fn into_any(record: Record<Self>) -> AnyRecord {
        AnyRecord::Rapid(record.into())
    }
}
