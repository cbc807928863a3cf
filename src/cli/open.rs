//! `cordon` and `cordon FILE`: the window.

use std::path::PathBuf;

use super::Failure;
use crate::storage::{Cause, Document};

pub fn run(file: Option<PathBuf>) -> Result<(), Failure> {
    let checked = file
        .as_deref()
        .map(|file| Document::read(file).and_then(Document::into_game));
    match checked.and_then(Result::err) {
        // A mistyped path or command comes from a terminal, and needs no window to say so.
        Some(error) if *error.cause == Cause::Missing => Err(error.into()),
        error => show(file, error.map(Failure::from)),
    }
}

/// A bad file is reported in the terminal and, for those who started without one, in the window.
#[cfg(feature = "window")]
fn show(file: Option<PathBuf>, bad_file: Option<Failure>) -> Result<(), Failure> {
    use crate::window;
    #[cfg(windows)]
    super::console::close_if_alone();
    let boxed = |message: String| {
        window::show_in_a_box(&message);
        Failure(message)
    };
    let graphics = match window::check_screen() {
        Ok(graphics) => graphics,
        Err(lack) => return Err(boxed(bad_file.map_or(lack, |Failure(message)| message))),
    };
    if let Some(Failure(message)) = &bad_file {
        super::warn(message);
    }
    window::run(file, graphics).map_err(boxed)?;
    bad_file.map_or(Ok(()), Err)
}

#[cfg(not(feature = "window"))]
fn show(_: Option<PathBuf>, bad_file: Option<Failure>) -> Result<(), Failure> {
    use crate::i18n::{Words, say};
    Err(bad_file.unwrap_or_else(|| Failure(say!(Words::ENGLISH, "start-no-window"))))
}
