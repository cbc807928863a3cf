//! Puts the RON parser's errors in terms that someone who typed the file can act on.

use ron::error::{Position, SpannedError};

use super::{
    Cause, Expected, outline,
    tokens::{Kind, Located},
};
use crate::engine::{excerpt, nearest};

pub fn explain(text: &str, SpannedError { code, span }: SpannedError) -> Located {
    use ron::Error as E;
    if let Err(slip) = outline::check_punctuation(text) {
        return slip;
    }
    let stopped = offset_of(text, span.end);
    let cause = match code {
        E::NoSuchStructField {
            expected, found, ..
        } => Cause::UnknownField {
            nearest: nearest(&found, expected.iter().copied()),
            typed: excerpt(&found),
        },
        E::NoSuchEnumVariant {
            expected, found, ..
        } => Cause::UnknownWord {
            typed: excerpt(&found),
            choices: expected,
        },
        E::MissingStructField { field, .. } => Cause::MissingField(field),
        E::DuplicateStructField { field, .. } => Cause::FieldTwice(field),
        // The only tuples in any file are the entries of `cubes`.
        E::ExpectedDifferentLength { .. } => Cause::BadCubes,
        E::InvalidEscape(_) => Cause::BadEscape,
        E::ExpectedAttribute => Cause::HashComment,
        other => match expected(&other) {
            Some(what) => return instead_of(what, text, stopped),
            None => Cause::Syntax(excerpt(&other.to_string())),
        },
    };
    (stopped, cause)
}

fn offset_of(text: &str, Position { line, col }: Position) -> usize {
    let lines = text.split_inclusive('\n').take(line - 1);
    let start: usize = lines.map(str::len).sum();
    let letters = text[start..].chars().take(col - 1);
    start + letters.map(char::len_utf8).sum::<usize>()
}

fn expected(error: &ron::Error) -> Option<Expected> {
    use ron::Error as E;
    Some(match error {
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
        _ => return None,
    })
}

/// Names what stands where the parser `stopped`.
fn instead_of(what: Expected, text: &str, stopped: usize) -> Located {
    // The parser stops after a word or number that it has read, and before anything else.
    let inside = text[..stopped].ends_with(char::is_alphanumeric) && what != Expected::Comma;
    let [before, found] = outline::tokens_around(text, stopped - usize::from(inside));
    let (offset, found) = found.map_or((stopped, ""), |token| (token.offset, token.text));
    if found.starts_with('#') {
        return (offset, Cause::HashComment);
    }
    let starts_a_value = offset >= stopped
        && found.starts_with(|first: char| first.is_alphanumeric() || "\"([".contains(first));
    let what = match (what, before) {
        (Expected::Comma, Some(before)) if starts_a_value => {
            return (before.end(), Cause::MissingComma(excerpt(before.text)));
        }
        (Expected::Field, Some(before)) if before.kind == Kind::Colon => Expected::Word,
        _ => what,
    };
    let found = excerpt(found);
    (offset, Cause::Expected { what, found })
}
