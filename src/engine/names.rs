//! Names as people type them: any letter case, accents, full stops and spacing, and any language.

use std::sync::OnceLock;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::translations;

/// No real name is longer, so longer text is neither compared nor quoted whole.
const LONGEST_NAME: usize = 80;

/// The form in which names are compared and put in alphabetical order.
pub fn fold(name: &str) -> String {
    name.chars().flat_map(fold_char).collect()
}

pub(super) fn fold_char(typed: char) -> impl Iterator<Item = char> {
    let ignored = |c: char| {
        c.is_whitespace()
            || is_combining_mark(c)
            || matches!(
                c,
                '.' | '-' | '_' | '\u{ad}' | '\u{200b}'..='\u{2014}' | '\u{feff}'
            )
    };
    typed
        .nfkd()
        .filter(move |&c| !ignored(c))
        .flat_map(char::to_lowercase)
}

/// The start of `text`, fit to quote on one line of a message.
pub fn excerpt(text: &str) -> String {
    let mut letters = text
        .trim()
        .chars()
        .map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = letters.by_ref().take(LONGEST_NAME).collect();
    if letters.next().is_some() {
        start.push('…');
    }
    start
}

/// The candidate that `typed` most resembles, if any is close enough to be a slip.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(&excerpt(typed));
    let likeness = |candidate: &str| {
        let candidate = fold(candidate);
        let spelling = strsim::normalized_damerau_levenshtein(&typed, &candidate);
        let shortened =
            typed.len() >= 3 && (candidate.contains(&typed) || typed.contains(&candidate));
        if shortened {
            spelling.max(0.5) + 0.1
        } else {
            spelling
        }
    };
    candidates
        .into_iter()
        .map(|candidate| (likeness(candidate), candidate))
        .filter(|(likeness, _)| *likeness >= 0.5)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, candidate)| candidate)
}

/// The kind of thing that a name was meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noun {
    Card,
    Challenge,
    City,
    Colour,
    Event,
    Game,
    Goal,
    Move,
    Role,
    Crisis,
    Face,
    Land,
    Measure,
    Model,
    Number,
    Protection,
    Level,
    Outcome,
    Phase,
    Room,
    Supply,
    Time,
    Wish,
}

/// A name that matches nothing of its kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    pub noun: Noun,
    pub typed: String,
    pub nearest: Option<&'static str>,
}

/// Every name of one kind of thing.
#[derive(Debug)]
pub struct Lexicon<T> {
    noun: Noun,
    words: Vec<Word<T>>,
    translated: OnceLock<Vec<Word<T>>>,
}

#[derive(Debug)]
struct Word<T> {
    spelling: &'static str,
    folded: String,
    meaning: T,
}

impl<T: Copy> Lexicon<T> {
    pub fn new(noun: Noun, names: impl IntoIterator<Item = (&'static str, T)>) -> Self {
        let word = |(spelling, meaning)| Word {
            spelling,
            folded: fold(spelling),
            meaning,
        };
        Self {
            noun,
            words: names.into_iter().map(word).collect(),
            translated: OnceLock::new(),
        }
    }

    pub fn find(&self, typed: &str) -> Result<T, UnknownName> {
        // Files that the game wrote need no folding, which is slow.
        let exact = self.words.iter().find(|word| word.spelling == typed);
        let found = exact.or_else(|| {
            let folded = fold(typed);
            self.all_words().find(|word| word.folded == folded)
        });
        found
            .map(|word| word.meaning)
            .ok_or_else(|| self.unknown(typed))
    }

    pub(super) fn noun(&self) -> Noun {
        self.noun
    }

    /// Each name that `folded` starts with, and its length. Those of files come first.
    pub(super) fn prefixes(&self, folded: &str) -> impl Iterator<Item = (T, usize)> {
        self.all_words()
            .filter(move |word| folded.starts_with(&word.folded))
            .map(|word| (word.meaning, word.folded.len()))
    }

    /// The spellings of files, and then, only if they are asked for, the translations.
    fn all_words(&self) -> impl Iterator<Item = &Word<T>> {
        let translated = std::iter::once_with(|| self.translated()).flatten();
        self.words.iter().chain(translated)
    }

    fn translated(&self) -> &[Word<T>] {
        let translate = |word: &Word<T>| {
            let meaning = word.meaning;
            translations::of(self.noun, word.spelling).map(move |translation| Word {
                spelling: &translation.shown,
                folded: translation.folded.clone(),
                meaning,
            })
        };
        self.translated
            .get_or_init(|| self.words.iter().flat_map(translate).collect())
    }

    pub(super) fn unknown(&self, typed: &str) -> UnknownName {
        let among = |words: &[Word<T>]| nearest(typed, words.iter().map(|word| word.spelling));
        let nearest = among(&self.words).or_else(|| among(self.translated()));
        UnknownName {
            noun: self.noun,
            typed: excerpt(typed),
            nearest,
        }
    }
}

/// Declares an enum together with each variant's spelling in files and moves.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident: $noun:ident { $first:ident = $spelling:literal $(, $variant:ident = $other:literal)* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            #[default]
            $first,
            $($variant,)*
        }

        impl $name {
            pub const ALL: [Self; [$spelling $(, $other)*].len()] = [Self::$first $(, Self::$variant)*];

            /// The spelling in files and moves.
            pub fn name(self) -> &'static str {
                [$spelling $(, $other)*][self as usize]
            }

            pub fn names() -> &'static $crate::engine::Lexicon<Self> {
                use $crate::engine::{Lexicon, Noun};
                static NAMES: std::sync::LazyLock<Lexicon<$name>> =
                    std::sync::LazyLock::new(|| Lexicon::new(Noun::$noun, $name::ALL.map(|thing| (thing.name(), thing))));
                &NAMES
            }
        }
    };
}
pub(crate) use named;
