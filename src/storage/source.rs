//! A file's text: decoded, checked against the limits, and able to say on which line a value is.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use ron::{error::SpannedError, extensions::Extensions};
use serde::de::DeserializeOwned;
use unicode_normalization::UnicodeNormalization;

use super::{Cause, Expected, FORMAT_VERSION, FileError, MAX_BYTES, header::Header, outline};
use crate::engine::{self, excerpt, nearest};

/// Lets files write `title: "Lima"` for `title: Some("Lima")`.
pub fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

pub struct Source {
    file: PathBuf,
    text: String,
    header: Header,
}

impl Source {
    pub fn read(file: &Path) -> Result<Self, FileError> {
        let bytes = read_bytes(file).map_err(|cause| FileError::new(file, None, cause))?;
        Self::new(file, &bytes)
    }

    pub fn new(file: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let text = decode(bytes).map_err(|cause| FileError::new(file, None, cause))?;
        let mut source = Self {
            file: file.into(),
            text,
            header: Header::default(),
        };
        outline::check(&source.text).map_err(|(offset, cause)| source.error(offset, cause))?;
        source.header = Header::read(&source.text);
        source.check_version()?;
        Ok(source)
    }

    /// A newer file may have fields that this release lacks, so its version is judged first.
    fn check_version(&self) -> Result<(), FileError> {
        let Some(written) = &self.header.version else {
            return Ok(());
        };
        let at = engine::Path::of("version");
        let quoted = || excerpt(self.peek(&at).unwrap_or(written.get_ron()));
        let cause = match ron_options().from_str::<Option<u32>>(written.get_ron()) {
            Ok(Some(1..=FORMAT_VERSION)) => return Ok(()),
            Ok(None | Some(0)) => Cause::BadVersion(quoted()),
            Err(_) if !quoted().bytes().all(|byte| byte.is_ascii_digit()) => {
                Cause::BadVersion(quoted())
            }
            _ => Cause::NewerVersion(quoted()),
        };
        Err(self.error_at(&at, cause))
    }

    /// What the field `game` says. If a mistake hides that, it is the error, since the file's other
    /// fields may be of any game.
    pub fn game(&self) -> Result<Option<&str>, FileError> {
        match (&self.header.game, &self.header.error) {
            (None, Some(error)) if self.peek(&engine::Path::of("game")).is_some() => {
                Err(self.explain(error.clone()))
            }
            (game, _) => Ok(game.as_deref()),
        }
    }

    /// The first token of the value at `path`, if the file has one there.
    pub fn peek(&self, path: &engine::Path) -> Option<&str> {
        outline::find(&self.text, path.segments()).map(|(_, token)| token)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        ron_options()
            .from_str(&self.text)
            .map_err(|error| self.explain(error))
    }

    /// An error on the line of the value at `path`, or of the nearest value around it.
    pub fn error_at(&self, path: &engine::Path, cause: Cause) -> FileError {
        let path = path.segments();
        let found = (0..=path.len())
            .rev()
            .find_map(|depth| outline::find(&self.text, &path[..depth]));
        self.error(found.map_or(0, |(offset, _)| offset), cause)
    }

    fn error(&self, offset: usize, cause: Cause) -> FileError {
        FileError::new(
            &self.file,
            Some(outline::line_of(&self.text, offset)),
            cause,
        )
    }

    fn explain(&self, SpannedError { code, span }: SpannedError) -> FileError {
        use ron::Error as E;
        let line_start: usize = self
            .text
            .split_inclusive('\n')
            .take(span.end.line - 1)
            .map(str::len)
            .sum();
        let column: usize = self.text[line_start..]
            .chars()
            .take(span.end.col - 1)
            .map(char::len_utf8)
            .sum();
        let stopped = line_start + column;
        let what = match code {
            E::NoSuchStructField {
                expected, found, ..
            } => {
                let nearest = nearest(&found, expected.iter().copied());
                return self.error(
                    stopped,
                    Cause::UnknownField {
                        typed: excerpt(&found),
                        nearest,
                    },
                );
            }
            E::MissingStructField { field, .. } => {
                return self.error(stopped, Cause::MissingField(field));
            }
            E::DuplicateStructField { field, .. } => {
                return self.error(stopped, Cause::FieldTwice(field));
            }
            // The only tuples in any file are the entries of `cubes`.
            E::ExpectedDifferentLength { .. } => return self.error(stopped, Cause::BadCubes),
            E::ExpectedBoolean => Expected::Boolean,
            E::ExpectedMapColon => Expected::Colon,
            E::ExpectedComma | E::ExpectedArrayEnd | E::ExpectedStructLikeEnd => Expected::Comma,
            E::TrailingCharacters => Expected::End,
            E::ExpectedIdentifier | E::SuggestRawIdentifier(_) => Expected::Field,
            E::ExpectedArray => Expected::List,
            E::ExpectedInteger | E::IntegerOutOfBounds | E::InvalidIntegerDigit { .. } => {
                Expected::Number
            }
            E::ExpectedString => Expected::Quotes,
            E::ExpectedStructLike
            | E::ExpectedNamedStructLike(_)
            | E::ExpectedDifferentStructName { .. } => Expected::Round,
            other => return self.error(stopped, Cause::Syntax(excerpt(&other.to_string()))),
        };
        // The parser stops after a word or number that it has read, and before anything else.
        let inside =
            self.text[..stopped].ends_with(char::is_alphanumeric) && what != Expected::Comma;
        let (offset, found) =
            outline::token_from(&self.text, stopped - usize::from(inside)).unwrap_or((stopped, ""));
        self.error(
            offset,
            Cause::Expected {
                what,
                found: excerpt(found),
            },
        )
    }
}

fn read_bytes(file: &Path) -> Result<Vec<u8>, Cause> {
    if file.metadata()?.is_dir() {
        return Err(Cause::NotAFile);
    }
    let mut bytes = Vec::new();
    File::open(file)?
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Text in any encoding that Notepad saves, with plain line ends and composed accents.
fn decode(bytes: &[u8]) -> Result<String, Cause> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge);
    }
    // Every file starts with an ASCII character, so a zero beside it means UTF-16.
    let unmarked: &'static Encoding = match (bytes, str::from_utf8(bytes)) {
        ([1..=255, 0, ..], _) => UTF_16LE,
        ([0, 1..=255, ..], _) => UTF_16BE,
        (_, Err(error)) if error.error_len().is_some() => WINDOWS_1252,
        _ => UTF_8,
    };
    let (text, ..) = unmarked.decode(bytes);
    if text.contains('\0') {
        return Err(Cause::NotText);
    }
    let plain = |letter| match letter {
        '\r' => '\n',
        '\u{a0}' | '\u{feff}' | '\u{200b}' => ' ',
        other => other,
    };
    Ok(text.replace("\r\n", "\n").nfc().map(plain).collect())
}
