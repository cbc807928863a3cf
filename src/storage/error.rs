//! Why a file cannot be opened. `i18n` turns these into sentences.

use std::{io, path::PathBuf};

use crate::{
    classic,
    engine::{BadMove, Fault, Flaw, UnknownName},
    express,
    outbreak::Map,
    rapid,
};

#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    pub file: PathBuf,
    /// Counted from one. `None` when the cause concerns the file as a whole.
    pub line: Option<usize>,
    pub cause: Box<Cause>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Missing,
    /// The system's own reason.
    Unreadable(String),
    NotAFile,
    TooLarge,
    TooDeep,
    /// In the field named.
    TextTooLong(String),
    ListTooLong {
        field: String,
        limit: usize,
    },
    NotText,
    RichText,
    /// It is in a legacy encoding other than Windows-1252, or has a stray byte.
    NotUtf8,
    Empty,
    /// The file ends while this bracket, quotation mark or comment is open.
    CutOff {
        opener: char,
    },
    /// A quotation runs past the end of its line.
    OpenQuote,
    CurlyQuote(char),
    SingleQuote,
    WrongBracket {
        found: char,
        wanted: char,
        opened_on: usize,
    },
    StrayBracket(char),
    NewerVersion(String),
    BadVersion(String),
    UnknownGame(UnknownName),
    UnknownField {
        typed: String,
        nearest: Option<&'static str>,
    },
    UnknownWord {
        typed: String,
        choices: &'static [&'static str],
    },
    /// After this value.
    MissingComma(String),
    BadEscape,
    HashComment,
    /// These four are of a CSV of links.
    NotTwoNames {
        row: String,
        found: usize,
    },
    BadRow {
        row: String,
        flaw: Flaw,
    },
    NoLinks,
    TooManyCities,
    MissingField(&'static str),
    FieldTwice(&'static str),
    BadCubes,
    Expected {
        what: Expected,
        found: String,
    },
    /// The parser's own account of anything rarer.
    Syntax(String),
    Position(Fault),
    /// Moves are numbered from one.
    Move {
        number: usize,
        typed: String,
        error: MoveError,
    },
}

/// What should have stood at some place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Boolean,
    Colon,
    Comma,
    End,
    Field,
    List,
    Number,
    Quotes,
    Round,
    Word,
}

/// Why a typed move was not made.
#[derive(Clone, Debug, PartialEq)]
pub enum MoveError {
    Unreadable(BadMove),
    Refused(Refused),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refused {
    Classic(classic::Refusal, &'static Map),
    Express(express::Refusal),
    Rapid(rapid::Refusal),
}

impl FileError {
    pub(super) fn new(file: impl Into<PathBuf>, line: Option<usize>, cause: Cause) -> Self {
        Self {
            file: file.into(),
            line,
            cause: Box::new(cause),
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}
