//! The limits on a file, which `docs/formats.md` states. They are checked before it is parsed.

use super::{
    Cause,
    tokens::{Kind, Located, Token, tokens},
};
use crate::engine::excerpt;

pub const MAX_BYTES: usize = 8 * 1024 * 1024;
pub const MAX_NESTING: usize = 32;
/// Characters in any one text.
pub const MAX_TEXT: usize = 20_000;
/// Entries in any list but `moves`.
pub const MAX_LIST: usize = 10_000;
pub const MAX_MOVES: usize = 100_000;

/// The bytes of `\u{10ffff}`, the longest way to write one character.
const LONGEST_ESCAPE: usize = 10;

/// A bracket that is open.
struct Bracket<'a> {
    /// The field that holds it.
    field: &'a str,
    /// The field being read inside it, or else the one that holds it.
    inner_field: &'a str,
    commas: usize,
}

pub fn check(text: &str) -> Result<(), Located> {
    let mut open: Vec<Bracket> = Vec::new();
    let mut previous = "";
    for token in tokens(text) {
        let refuse = |cause| Err((token.offset, cause));
        let field = open.last().map_or("", |bracket| bracket.inner_field);
        let depth = open.len();
        match (token.kind, open.last_mut()) {
            (Kind::Close(_), _) => drop(open.pop()),
            (Kind::Comma, Some(bracket)) => bracket.commas += 1,
            (Kind::Colon, Some(bracket)) => bracket.inner_field = previous,
            (_, Some(list)) if list.commas >= longest_list(list.field) => {
                return refuse(Cause::ListTooLong {
                    field: excerpt(list.field),
                    limit: longest_list(list.field),
                });
            }
            (Kind::Open(_), _) if depth == MAX_NESTING => return refuse(Cause::TooDeep),
            (Kind::Open(_), _) => open.push(Bracket {
                field,
                inner_field: field,
                commas: 0,
            }),
            (_, Some(_)) if is_too_long(token) => {
                return refuse(Cause::TextTooLong(excerpt(field)));
            }
            _ => {}
        }
        previous = token.text;
    }
    Ok(())
}

fn longest_list(field: &str) -> usize {
    if field == "moves" {
        MAX_MOVES
    } else {
        MAX_LIST
    }
}

/// An escape counts as the character that it stands for, so that whatever opens can be saved.
fn is_too_long(Token { text, .. }: Token) -> bool {
    let characters = || {
        let read = ron::from_str::<String>(text);
        read.as_deref().unwrap_or(text).chars().count()
    };
    text.len() > MAX_TEXT && (text.len() > LONGEST_ESCAPE * MAX_TEXT + 2 || characters() > MAX_TEXT)
}
