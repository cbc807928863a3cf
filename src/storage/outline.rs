//! Finds where in a file a value or a slip stands.
//!
//! The RON parser knows no line once it has produced a value, and meets a curly quote or a
//! cut-off file as "expected string". One linear pass over the tokens supplies both.

use super::{
    Cause,
    tokens::{CURLY_DOUBLE_QUOTES, Kind, Located, Token, scan, tokens, why_unclosed},
};
use crate::engine::Segment;

pub fn line_of(text: &str, offset: usize) -> usize {
    1 + text.as_bytes()[..offset]
        .iter()
        .filter(|&&byte| byte == b'\n')
        .count()
}

/// Of a file that the parser has refused: checks that there is something, that quotes are straight
/// and closed, and that brackets match.
pub fn check_punctuation(text: &str) -> Result<(), Located> {
    let mut open: Vec<(char, usize)> = Vec::new();
    let mut previous: Option<Token> = None;
    for next in scan(text) {
        // A quotation that misses its end runs on to the start of the next one.
        let runs_on = |_: &Token| {
            !next
                .as_ref()
                .is_ok_and(|next| matches!(next.kind, Kind::Comma | Kind::Close(_)))
        };
        if let Some(quotation) = previous.filter(|token| token.kind == Kind::Quotation)
            && runs_on(&quotation)
            && !text[quotation.end()..].starts_with('\n')
            && let Some(cause) = why_unclosed(quotation.text)
        {
            return Err((quotation.offset, cause));
        }
        let token = next?;
        previous = Some(token);
        match token.kind {
            Kind::Open(opener) => open.push((opener, token.offset)),
            Kind::Close(found) => {
                let stray = (token.offset, Cause::StrayBracket(found));
                let (opener, at) = open.pop().ok_or(stray)?;
                let wanted = match opener {
                    '(' => ')',
                    '[' => ']',
                    _ => '}',
                };
                if found != wanted {
                    let opened_on = line_of(text, at);
                    let cause = Cause::WrongBracket {
                        found,
                        wanted,
                        opened_on,
                    };
                    return Err((token.offset, cause));
                }
            }
            _ => {}
        }
    }
    match (open.pop(), previous) {
        (Some((opener, _)), _) => Err((text.trim_end().len(), Cause::CutOff { opener })),
        (None, None) => Err((0, Cause::Empty)),
        (None, Some(_)) => Ok(()),
    }
}

/// `"Al”, city: “Lima"` is one sound string to the parser, and never what was meant. In prose, the
/// first curly quote opens something.
pub fn check_swallowed_fields(text: &str) -> Result<(), Located> {
    for quotation in tokens(text).filter(|token| token.kind == Kind::Quotation) {
        let mut curly = quotation.text.match_indices(CURLY_DOUBLE_QUOTES);
        if let (Some((first, quote)), Some((last, _))) = (curly.next(), curly.next_back())
            && let between = quotation.text[first + quote.len()..last].trim()
            && between.starts_with([',', ')', ']'])
            && between.ends_with([':', ',', '(', '['])
            && let Some(quote) = quote.chars().next()
        {
            return Err((quotation.offset + first, Cause::CurlyQuote(quote)));
        }
    }
    Ok(())
}

/// Of text that was decoded with loss: checks that no more than comments and a cut-off last letter
/// were lost.
pub fn check_letters(text: &str) -> Result<(), Located> {
    const LOST: char = char::REPLACEMENT_CHARACTER;
    let text = text.strip_suffix(LOST).unwrap_or(text);
    let lost = scan(text).find_map(|token| {
        let (offset, part) = match token {
            Ok(token) => (token.offset, token.text),
            Err((offset, _)) => (offset, &text[offset..]),
        };
        part.find(LOST).map(|at| offset + at)
    });
    lost.map_or(Ok(()), |offset| Err((offset, Cause::NotUtf8)))
}

/// The offset of the value at `path`.
pub fn find(text: &str, path: &[Segment]) -> Option<usize> {
    let mut tokens = tokens(text).peekable();
    for &segment in path {
        tokens.find(|token| matches!(token.kind, Kind::Open(_)))?;
        let (mut depth, mut item) = (0_usize, 0);
        while segment != Segment::Item(item) {
            let token = tokens.next()?;
            match token.kind {
                Kind::Open(_) => depth += 1,
                Kind::Close(_) => depth = depth.checked_sub(1)?,
                Kind::Comma if depth == 0 => item += 1,
                Kind::Atom
                    if depth == 0
                        && matches!(segment, Segment::Field(name) if name == token.text)
                        && tokens.next_if(|next| next.kind == Kind::Colon).is_some() =>
                {
                    break;
                }
                _ => {}
            }
        }
    }
    let value = tokens.next()?;
    (!matches!(value.kind, Kind::Close(_))).then_some(value.offset)
}

/// The last token that ends by `offset`, and the one after it.
pub fn tokens_around(text: &str, offset: usize) -> [Option<Token<'_>>; 2] {
    let mut before = None;
    for token in tokens(text) {
        if token.end() > offset {
            return [before, Some(token)];
        }
        before = Some(token);
    }
    [before, None]
}
