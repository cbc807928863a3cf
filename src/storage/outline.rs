//! A file's brackets, fields and items, without their meaning.
//!
//! The RON parser knows no line once it has produced a value, and meets a curly quote or a
//! cut-off file as "expected string". One linear pass over the text supplies both.

use super::{Cause, MAX_NESTING};
use crate::engine::Segment;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Open(char),
    Close(char),
    Comma,
    Colon,
    /// A quotation, a number or a bare word.
    Atom,
}

#[derive(Clone, Copy)]
struct Token<'a> {
    kind: Kind,
    offset: usize,
    text: &'a str,
}

/// A cause, and the byte at which it stands.
pub type Located = (usize, Cause);

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

struct Tokens<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Tokens<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn skip_blanks(&mut self) -> Result<(), Located> {
        loop {
            self.offset = self.text.len() - self.rest().trim_start().len();
            let rest = self.rest();
            self.offset += if rest.starts_with("//") || rest.starts_with("#![") {
                rest.find(if rest.starts_with('#') { ']' } else { '\n' })
                    .map_or(rest.len(), |end| end + 1)
            } else if rest.starts_with("/*") {
                comment_length(rest).ok_or((self.offset, Cause::CutOff { opener: '*' }))?
            } else {
                return Ok(());
            };
        }
    }

    fn next_token(&mut self) -> Result<Option<Token<'a>>, Located> {
        self.skip_blanks()?;
        let offset = self.offset;
        let rest = self.rest();
        let Some(first) = rest.chars().next() else {
            return Ok(None);
        };
        let (kind, length) = match first {
            '(' | '[' | '{' => (Kind::Open(first), 1),
            ')' | ']' | '}' => (Kind::Close(first), 1),
            ',' => (Kind::Comma, 1),
            ':' => (Kind::Colon, 1),
            '"' => (
                Kind::Atom,
                quotation_length(rest).map_err(|cause| (offset, cause))?,
            ),
            '\'' => return Err((offset, Cause::SingleQuote)),
            _ if CURLY_QUOTES.contains(&first) => return Err((offset, Cause::CurlyQuote(first))),
            _ => {
                let ends = |c: char| {
                    c.is_whitespace() || "()[]{},:\"/".contains(c) || CURLY_QUOTES.contains(&c)
                };
                let start = first.len_utf8();
                (
                    Kind::Atom,
                    rest[start..]
                        .find(ends)
                        .map_or(rest.len(), |end| start + end),
                )
            }
        };
        self.offset += length;
        Ok(Some(Token {
            kind,
            offset,
            text: &rest[..length],
        }))
    }
}

/// Block comments nest, as they do in Rust.
fn comment_length(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let mut at = 0;
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}

fn quotation_length(text: &str) -> Result<usize, Cause> {
    let mut letters = text.char_indices().skip(1);
    let mut curly = None;
    while let Some((at, letter)) = letters.next() {
        match letter {
            '"' => return Ok(at + 1),
            '\\' => drop(letters.next()),
            '\n' if text[at..].trim_start().is_empty() => break,
            '\n' => return Err(curly.map_or(Cause::OpenQuote, Cause::CurlyQuote)),
            '“' | '”' => curly = Some(letter),
            _ => {}
        }
    }
    Err(curly.map_or(Cause::CutOff { opener: '"' }, Cause::CurlyQuote))
}

pub fn line_of(text: &str, offset: usize) -> usize {
    1 + text.as_bytes()[..offset]
        .iter()
        .filter(|&&byte| byte == b'\n')
        .count()
}

/// Checks that there is something, that quotes are straight and that brackets match and are
/// not too deep.
pub fn check(text: &str) -> Result<(), Located> {
    let mut tokens = Tokens { text, offset: 0 };
    let mut open: Vec<(char, usize)> = Vec::new();
    let mut empty = true;
    while let Some(Token {
        kind,
        offset,
        text: atom,
    }) = tokens.next_token()?
    {
        empty = false;
        match kind {
            Kind::Open(_) if open.len() == MAX_NESTING => return Err((offset, Cause::TooDeep)),
            Kind::Open(opener) => open.push((opener, offset)),
            Kind::Close(found) => {
                let (opener, at) = open.pop().ok_or((offset, Cause::StrayBracket(found)))?;
                let wanted = match opener {
                    '(' => ')',
                    '[' => ']',
                    _ => '}',
                };
                if found != wanted {
                    return Err((
                        offset,
                        Cause::WrongBracket {
                            found,
                            wanted,
                            opened_on: line_of(text, at),
                        },
                    ));
                }
            }
            // `"Lima”, "Paris"` reads as one quotation that swallows the comma.
            Kind::Atom if tokens.rest().starts_with(char::is_alphanumeric) => {
                if let Some(curly) = atom.chars().find(|letter| matches!(letter, '“' | '”')) {
                    return Err((offset, Cause::CurlyQuote(curly)));
                }
            }
            Kind::Atom | Kind::Comma | Kind::Colon => {}
        }
    }
    match open.pop() {
        Some((opener, _)) => Err((text.trim_end().len(), Cause::CutOff { opener })),
        None if empty => Err((0, Cause::Empty)),
        None => Ok(()),
    }
}

/// The offset and first token of the value at `path`, in text that has passed [`check`].
pub fn find<'a>(text: &'a str, path: &[Segment]) -> Option<(usize, &'a str)> {
    let mut lexer = Tokens { text, offset: 0 };
    let mut tokens = std::iter::from_fn(|| lexer.next_token().ok().flatten()).peekable();
    for &segment in path {
        tokens.find(|token| matches!(token.kind, Kind::Open(_)))?;
        let mut depth = 0_usize;
        let mut item = 0;
        while segment != Segment::Item(item) {
            let token = tokens.next()?;
            match token.kind {
                Kind::Open(_) => depth += 1,
                Kind::Close(_) => depth = depth.checked_sub(1)?,
                Kind::Comma if depth == 0 => item += 1,
                Kind::Atom
                    if depth == 0
                        && matches!(segment, Segment::Field(name) if name == token.text) =>
                {
                    if tokens.next_if(|next| next.kind == Kind::Colon).is_some() {
                        break;
                    }
                }
                Kind::Atom | Kind::Comma | Kind::Colon => {}
            }
        }
    }
    let value = tokens
        .next()
        .filter(|token| !matches!(token.kind, Kind::Close(_)))?;
    Some((value.offset, value.text))
}

/// The offset and text of the first token that ends after `offset`.
pub fn token_from(text: &str, offset: usize) -> Option<(usize, &str)> {
    let mut lexer = Tokens { text, offset: 0 };
    let mut tokens = std::iter::from_fn(|| lexer.next_token().ok().flatten());
    tokens
        .find(|token| token.offset + token.text.len() > offset)
        .map(|token| (token.offset, token.text))
}
