//! A file's text: decoded, checked against the limits, and able to say on which line a value is.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::{
    Cause, FORMAT_VERSION, FileError, MAX_BYTES,
    encoding::{Decoded, decode},
    header::Header,
    limits, outline, parse_error,
    tokens::{Located, tidy},
};
use crate::engine::{self, Fault, excerpt};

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
        let Decoded { text, is_lossy } =
            decode(bytes).map_err(|cause| FileError::new(file, None, cause))?;
        let mut source = Self {
            file: file.into(),
            text: tidy(text),
            header: Header::default(),
        };
        if is_lossy {
            source.check(outline::check_letters)?;
        }
        source.check(limits::check)?;
        source.header = Header::read(&source.text);
        source.check_version()?;
        // A save's texts were typed into boxes, where any quote is meant.
        if !source.is_save() {
            source.check(outline::check_swallowed_fields)?;
        }
        Ok(source)
    }

    fn check(&self, check: fn(&str) -> Result<(), Located>) -> Result<(), FileError> {
        check(&self.text).map_err(|located| self.error(located))
    }

    /// A newer file may have fields that this release lacks, so its version is judged first.
    fn check_version(&self) -> Result<(), FileError> {
        let Some(written) = &self.header.version else {
            return Ok(());
        };
        let quoted = excerpt(written.trim().get_ron());
        let cause = match ron_options().from_str::<Option<u32>>(written.get_ron()) {
            Ok(Some(1..=FORMAT_VERSION)) => return Ok(()),
            Ok(None | Some(0)) => Cause::BadVersion(quoted),
            Err(_) if !quoted.bytes().all(|byte| byte.is_ascii_digit()) => {
                Cause::BadVersion(quoted)
            }
            _ => Cause::NewerVersion(quoted),
        };
        Err(self.error_at(&engine::Path::of("version"), cause))
    }

    /// What the field `game` says. If a mistake hides that, it is the error, since the file's other
    /// fields may be of any game.
    pub fn game(&self) -> Result<Option<&str>, FileError> {
        match (&self.header.game, &self.header.error) {
            (None, Some(error)) if self.has(&engine::Path::of("game")) => {
                Err(self.error(parse_error::explain(&self.text, error.clone())))
            }
            (game, _) => Ok(game.as_deref()),
        }
    }

    pub fn is_save(&self) -> bool {
        self.header.is_save
    }

    /// Whether an error could point at `path`.
    pub fn has(&self, path: &engine::Path) -> bool {
        outline::find(&self.text, path.segments()).is_some()
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        ron_options()
            .from_str(&self.text)
            .map_err(|error| self.error(parse_error::explain(&self.text, error)))
    }

    /// An error on the line of the value at `path`, or of the nearest value around it.
    pub fn error_at(&self, path: &engine::Path, cause: Cause) -> FileError {
        let path = path.segments();
        let found = (0..=path.len())
            .rev()
            .find_map(|depth| outline::find(&self.text, &path[..depth]));
        self.error((found.unwrap_or(0), cause))
    }

    pub fn fault(&self, fault: Fault) -> FileError {
        self.error_at(&fault.at.clone(), Cause::Position(fault))
    }

    fn error(&self, (offset, cause): Located) -> FileError {
        let line = outline::line_of(&self.text, offset);
        FileError::new(&self.file, Some(line), cause)
    }
}

pub fn read_bytes(file: &Path) -> Result<Vec<u8>, Cause> {
    if file.metadata()?.is_dir() {
        return Err(Cause::NotAFile);
    }
    let mut bytes = Vec::new();
    File::open(file)?
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
