//! Reads a typed move word by word, however it is spaced.

use super::names::{Lexicon, Noun, UnknownName, excerpt, fold, fold_char};

/// Why some text is not a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadMove {
    Unknown(UnknownName),
    MissingName(Noun),
    MissingWord(&'static str),
    /// Text is left after a whole move.
    Trailing(String),
    TooMany(usize),
}

/// A move being read from left to right.
pub struct Phrase<'a> {
    typed: &'a str,
    folded: String,
    /// How much of `folded` has been read.
    read: usize,
}

impl<'a> Phrase<'a> {
    pub fn new(typed: &'a str) -> Self {
        Self {
            typed,
            folded: fold(typed),
            read: 0,
        }
    }

    /// Reads a word that anything may follow, such as a move's first.
    pub fn word<T: Copy>(&mut self, words: &Lexicon<T>) -> Result<T, BadMove> {
        let found = words
            .prefixes(self.rest())
            .max_by_key(|&(_, length)| length);
        self.advance(found, words, |rest| {
            rest.split_whitespace().next().unwrap_or(rest)
        })
    }

    /// Reads the longest name that runs to the end, to a comma or to one of the words in `until`.
    pub fn name<T: Copy>(&mut self, names: &Lexicon<T>, until: &[&str]) -> Result<T, BadMove> {
        let ends_here = |after: &str| {
            after.is_empty() || after.starts_with(',') || until.iter().any(|w| after.starts_with(w))
        };
        let rest = self.rest();
        let found = names
            .prefixes(rest)
            .filter(|&(_, length)| ends_here(&rest[length..]));
        // Nothing is longer than all that is left, and stopping there spares the translations.
        let mut longest: Option<(T, usize)> = None;
        for name in found {
            longest = longest.filter(|known| known.1 >= name.1).or(Some(name));
            if name.1 == rest.len() {
                break;
            }
        }
        let found = longest;
        self.advance(found, names, |rest| up_to(rest, until))
    }

    /// Reads a name, and then the word that must follow it.
    pub fn name_before<T: Copy>(
        &mut self,
        names: &Lexicon<T>,
        word: &'static str,
    ) -> Result<T, BadMove> {
        let name = self.name(names, &[word])?;
        self.expect(word).map(|()| name)
    }

    /// Reads names that are separated by commas, up to `most` of them.
    pub fn names<T: Copy>(&mut self, names: &Lexicon<T>, most: usize) -> Result<Vec<T>, BadMove> {
        let mut list = vec![self.name(names, &[])?];
        while self.accept(",") {
            if list.len() == most {
                return Err(BadMove::TooMany(most));
            }
            list.push(self.name(names, &[])?);
        }
        Ok(list)
    }

    /// Reads `word` if it is next.
    pub fn accept(&mut self, word: &str) -> bool {
        let next = self.rest().starts_with(word);
        if next {
            self.read += word.len();
        }
        next
    }

    pub fn expect(&mut self, word: &'static str) -> Result<(), BadMove> {
        self.accept(word)
            .then_some(())
            .ok_or(BadMove::MissingWord(word))
    }

    pub fn finish(self) -> Result<(), BadMove> {
        match self.rest() {
            "" => Ok(()),
            _ => Err(BadMove::Trailing(excerpt(self.rest_as_typed()))),
        }
    }

    fn advance<T: Copy>(
        &mut self,
        found: Option<(T, usize)>,
        names: &Lexicon<T>,
        culprit: impl FnOnce(&str) -> &str,
    ) -> Result<T, BadMove> {
        let Some((meaning, length)) = found else {
            return Err(match culprit(self.rest_as_typed()).trim() {
                "" => BadMove::MissingName(names.noun()),
                typed => BadMove::Unknown(names.unknown(typed)),
            });
        };
        self.read += length;
        Ok(meaning)
    }

    fn rest(&self) -> &str {
        &self.folded[self.read..]
    }

    fn rest_as_typed(&self) -> &'a str {
        let mut folded = 0;
        let unread = self.typed.char_indices().find(|&(_, typed)| {
            folded += fold_char(typed).map(char::len_utf8).sum::<usize>();
            folded > self.read
        });
        unread.map_or("", |(offset, _)| &self.typed[offset..])
    }
}

/// `text` up to its first comma or the first of the `words`.
fn up_to<'t>(text: &'t str, words: &[&str]) -> &'t str {
    let text = text.split(',').next().unwrap_or(text);
    let kept = text
        .split_inclusive(char::is_whitespace)
        .take_while(|word| !words.contains(&fold(word).as_str()));
    &text[..kept.map(str::len).sum()]
}
