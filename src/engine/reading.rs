//! Checks on the values of a written position, each failing with the value's path.

use std::{
    ops::RangeInclusive,
    sync::{Mutex, PoisonError},
};

use super::{Fault, Flaw, Lexicon, Path, excerpt, fold};

/// Declares a struct whose fields may all be left out of a file, and are left out when unset.
macro_rules! optional_fields {
    ($(#[$doc:meta])* $name:ident { $($required:ident: $plain:ty;)* $([$field:ident]: $kind:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $(pub $required: $plain,)*
            $(#[serde(default, skip_serializing_if = "Option::is_none")] pub $field: Option<$kind>,)*
        }
    };
}

pub(crate) use optional_fields;

/// Returns a fault if any of these fields is given, since `deal` decides them.
macro_rules! not_with_deal {
    ($from:expr, $at:expr, $($field:ident),*) => {$(
        if $from.$field.is_some() {
            return Err($crate::engine::Flaw::NotWithDeal.at(&$at.field(stringify!($field))));
        }
    )*};
}
pub(crate) use not_with_deal;

pub fn name<T: Copy>(names: &Lexicon<T>, typed: &str, at: &Path) -> Result<T, Fault> {
    names
        .find(typed)
        .map_err(|unknown| Flaw::Unknown(unknown).at(at))
}

pub fn number(found: i64, range: RangeInclusive<u8>, at: &Path) -> Result<u8, Fault> {
    let (least, most) = ((*range.start()).into(), (*range.end()).into());
    let fitting = u8::try_from(found)
        .ok()
        .filter(|number| range.contains(number));
    fitting.ok_or_else(|| Flaw::OutOfRange { found, least, most }.at(at))
}

/// Each item of a list, with its own path.
pub fn items<'a, T>(list: &'a [T], at: &Path) -> impl Iterator<Item = (&'a T, Path)> + use<'a, T> {
    let at = at.clone();
    list.iter()
        .enumerate()
        .map(move |(index, item)| (item, at.item(index)))
}

/// A name at the top of the file, if it is given.
pub fn optional<T: Copy>(
    names: &Lexicon<T>,
    typed: &Option<String>,
    field: &'static str,
) -> Result<Option<T>, Fault> {
    typed
        .as_ref()
        .map(|typed| name(names, typed, &Path::of(field)))
        .transpose()
}

/// A number at the top of the file, from zero to `most`.
pub fn count(written: Option<i64>, unset: u8, most: u8, field: &'static str) -> Result<u8, Fault> {
    number(written.unwrap_or(unset.into()), 0..=most, &Path::of(field))
}

pub fn list<T>(field: &Option<Vec<T>>) -> &[T] {
    field.as_deref().unwrap_or_default()
}

pub fn names<T: Copy>(names: &Lexicon<T>, written: &[String], at: &Path) -> Result<Vec<T>, Fault> {
    items(written, at)
        .map(|(typed, at)| name(names, typed, &at))
        .collect()
}

/// The inverse of [`names`]. An empty list is left out of the file.
pub fn listed<T>(
    things: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> &'static str,
) -> Option<Vec<String>> {
    Some(
        things
            .into_iter()
            .map(|thing| name(thing).into())
            .collect::<Vec<_>>(),
    )
    .filter(|names| !names.is_empty())
}

pub fn length<T>(list: &[T], range: RangeInclusive<usize>, at: &Path) -> Result<(), Fault> {
    let flaw = Flaw::Length {
        found: list.len(),
        least: *range.start(),
        most: *range.end(),
    };
    ensure(range.contains(&list.len()), flaw, at)
}

pub fn ensure(holds: bool, otherwise: Flaw, at: &Path) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(otherwise.at(at)) }
}

/// Checks a name that a board gives to a place, after those in `earlier`.
pub fn new_name<'a>(
    name: &str,
    mut earlier: impl Iterator<Item = &'a String>,
    at: &Path,
) -> Result<(), Fault> {
    let usable = name.chars().count() <= 24
        && !fold(name).is_empty()
        && !name.contains(|c: char| c == ',' || c.is_control());
    ensure(usable, Flaw::BadName, at)?;
    ensure(
        !earlier.any(|other| fold(other) == fold(name)),
        Flaw::Twice(excerpt(name)),
        at,
    )
}

/// The boards read so far. Each is kept for the life of the process, so that views, which
/// refer to their board, stay `Copy`.
pub struct Interner<Written, Board: 'static>(Mutex<Vec<(Written, &'static Board)>>);

impl<Written: Clone + PartialEq, Board> Interner<Written, Board> {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub fn get(
        &self,
        written: &Written,
        read: fn(&Written) -> Result<Board, Fault>,
    ) -> Result<&'static Board, Fault> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, board)) = known.iter().find(|(other, _)| other == written) {
            return Ok(board);
        }
        let board = Box::leak(Box::new(read(written)?));
        known.push((written.clone(), board));
        Ok(board)
    }
}
