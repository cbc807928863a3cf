//! Cuts RON text into tokens, so that spaces can be tidied and errors placed. What a token means
//! is the parser's business.

use super::Cause;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Open(char),
    Close(char),
    Comma,
    Colon,
    Quotation,
    /// A number, a bare word or a raw string.
    Atom,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub offset: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

/// A cause, and the byte at which it stands.
pub type Located = (usize, Cause);

const CURLY_QUOTES: [char; 10] = ['“', '”', '„', '‘', '’', '‚', '«', '»', '「', '＂'];
/// Those that a word processor puts for `"`.
pub const CURLY_DOUBLE_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];
const LINE_ENDS: [char; 4] = ['\n', '\u{85}', '\u{2028}', '\u{2029}'];

/// It ends after the first error.
pub fn scan(text: &str) -> impl Iterator<Item = Result<Token<'_>, Located>> {
    let mut from = Some(0);
    std::iter::from_fn(move || {
        let next = token_at(text, from?).transpose()?;
        from = next.as_ref().ok().map(Token::end);
        Some(next)
    })
}

/// As far as they can be made out.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    scan(text).map_while(Result::ok)
}

/// Outside strings, makes every kind of space a plain one, and every kind of line end too.
pub fn tidy(text: String) -> String {
    let is_unusual = |letter: char| letter.is_whitespace() && !letter.is_ascii();
    if !text.contains(is_unusual) {
        return text;
    }
    let plain = |letter| match letter {
        _ if LINE_ENDS.contains(&letter) => '\n',
        _ if is_unusual(letter) => ' ',
        other => other,
    };
    let mut tidied = String::with_capacity(text.len());
    let mut copied = 0;
    for token in tokens(&text) {
        tidied.extend(text[copied..token.offset].chars().map(plain));
        tidied.push_str(token.text);
        copied = token.end();
    }
    tidied.extend(text[copied..].chars().map(plain));
    tidied
}

fn token_at(text: &str, from: usize) -> Result<Option<Token<'_>>, Located> {
    let offset = skip_blanks(text, from)?;
    let rest = &text[offset..];
    let Some(first) = rest.chars().next() else {
        return Ok(None);
    };
    let here = |cause| (offset, cause);
    let (kind, length) = match first {
        '(' | '[' | '{' => (Kind::Open(first), 1),
        ')' | ']' | '}' => (Kind::Close(first), 1),
        ',' => (Kind::Comma, 1),
        ':' => (Kind::Colon, 1),
        '"' => (Kind::Quotation, quotation_length(rest).map_err(here)?),
        '\'' => return Err(here(Cause::SingleQuote)),
        _ if CURLY_QUOTES.contains(&first) => return Err(here(Cause::CurlyQuote(first))),
        _ => (Kind::Atom, atom_length(rest).map_err(here)?),
    };
    Ok(Some(Token {
        kind,
        offset,
        text: &rest[..length],
    }))
}

fn skip_blanks(text: &str, mut offset: usize) -> Result<usize, Located> {
    loop {
        let rest = text[offset..].trim_start();
        offset = text.len() - rest.len();
        offset += if rest.starts_with("//") {
            rest.find(LINE_ENDS).unwrap_or(rest.len())
        } else if rest.starts_with("#![") {
            rest.find(']').map_or(rest.len(), |end| end + 1)
        } else if rest.starts_with("/*") {
            comment_length(rest).ok_or((offset, Cause::CutOff { opener: '*' }))?
        } else {
            return Ok(offset);
        };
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

fn atom_length(text: &str) -> Result<usize, Cause> {
    let after_r = text.strip_prefix('r').unwrap_or_default();
    if let Some(raw) = after_r.trim_start_matches('#').strip_prefix('"') {
        let closer = format!("\"{}", &after_r[..after_r.len() - raw.len() - 1]);
        let length = raw.find(&closer).ok_or(Cause::CutOff { opener: '"' })?;
        return Ok(text.len() - raw.len() + length + closer.len());
    }
    let ends = |letter: char| {
        letter.is_whitespace() || "()[]{},:\"/".contains(letter) || CURLY_QUOTES.contains(&letter)
    };
    let end = text.char_indices().skip(1).find(|&(_, next)| ends(next));
    Ok(end.map_or(text.len(), |(end, _)| end))
}

fn quotation_length(text: &str) -> Result<usize, Cause> {
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'"' => return Ok(at + 1),
            b'\\' => drop(bytes.next()),
            _ => {}
        }
    }
    Err(why_unclosed(text).unwrap_or(Cause::CutOff { opener: '"' }))
}

/// What kept a `quotation` from ending on its own line, if it shows.
pub fn why_unclosed(quotation: &str) -> Option<Cause> {
    let mut lines = quotation.trim_end().lines();
    let curly = lines
        .next()?
        .chars()
        .rfind(|letter| CURLY_DOUBLE_QUOTES.contains(letter));
    curly
        .map(Cause::CurlyQuote)
        .or(lines.next().map(|_| Cause::OpenQuote))
}
