//! The promised library: a game driven by the text formats.

use std::{fmt, path::Path};

use crate::{
    engine::Outcome,
    i18n::Words,
    storage::{AnyRecord, Document, FileError, MoveError, any_game, play_typed},
};

/// A game in progress: the classic game, Express or Rapid Response, as its file says.
pub struct Game(AnyRecord);

/// A file that cannot be read, or a move that cannot be made. It displays as a sentence that
/// names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Game {
    /// Opens a scenario or a save, and makes its moves.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::resume(Document::read(path.as_ref()))
    }

    /// As [`open`](Self::open), from the text of such a file.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::resume(Document::parse(Path::new("<text>"), text.as_bytes()))
    }

    fn resume(document: Result<Document, FileError>) -> Result<Self, Error> {
        document
            .and_then(Document::into_game)
            .map(Self)
            .map_err(|error| Error(Words::ENGLISH.file_error(&error)))
    }

    /// Makes a move, such as `"drive Paris"`, and runs the rules until someone has a choice.
    /// A refused move changes nothing.
    pub fn play(&mut self, notation: &str) -> Result<(), Error> {
        let explain = |error: MoveError| Error(Words::ENGLISH.move_error(&error));
        any_game!(&mut self.0, record => play_typed(&mut record.history, notation).map(drop).map_err(explain))
    }

    /// Every move that [`play`](Self::play) would accept, in standard spelling. A cure appears
    /// once per set of cards, `order` once, and `clock` only at zero.
    pub fn legal_moves(&self) -> Vec<String> {
        any_game!(&self.0, record => record.written(record.history.legal_moves()))
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        any_game!(&self.0, record => record.history.outcome())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
