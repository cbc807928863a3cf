//! The names that the window shows for things, where those are not their spellings in files.

use std::sync::LazyLock;

use super::{Locale, Noun, fold, locale};

/// The ids of the messages that name things: what stands before and after the file's spelling.
const NAME_IDS: [(&str, &str, &[Noun]); 13] = [
    ("place-", "", &[Noun::City, Noun::Card]),
    (
        "",
        "-name",
        &[Noun::Role, Noun::Event, Noun::Card, Noun::Challenge],
    ),
    ("card-", "", &[Noun::Card]),
    ("colour-", "", &[Noun::Colour, Noun::Face]),
    ("disease-", "", &[Noun::Colour]),
    ("game-", "", &[Noun::Game]),
    ("level-", "", &[Noun::Level]),
    ("express-role-", "", &[Noun::Role]),
    ("express-event-", "", &[Noun::Event]),
    ("rapid-role-", "", &[Noun::Role]),
    ("face-", "", &[Noun::Face, Noun::Supply]),
    ("room-", "", &[Noun::Room]),
    ("crisis-", "", &[Noun::Crisis]),
];

pub struct Translation {
    pub shown: String,
    pub(super) folded: String,
    /// The spelling in files, folded.
    original: String,
    nouns: &'static [Noun],
}

static TRANSLATIONS: LazyLock<Vec<Translation>> = LazyLock::new(|| {
    let in_language = |language| {
        let lines = locale::sources(language)
            .iter()
            .flat_map(|file| file.lines());
        let ids = lines.filter_map(|line| Some(line.split_once(" =")?.0));
        ids.filter_map(move |id| translation(language, id))
    };
    Locale::ALL.into_iter().flat_map(in_language).collect()
});

fn translation(language: Locale, id: &str) -> Option<Translation> {
    let (original, nouns) = NAME_IDS.iter().find_map(|&(before, after, nouns)| {
        Some((fold(id.strip_prefix(before)?.strip_suffix(after)?), nouns))
    })?;
    let bundle = locale::bundle(language);
    let pattern = bundle.get_message(id)?.value()?;
    let shown = bundle.format_pattern(pattern, None, &mut Vec::new());
    let folded = fold(&shown);
    (folded != original).then(|| Translation {
        shown: shown.into(),
        folded,
        original,
        nouns,
    })
}

/// Of the `noun` that files spell `name`.
pub fn of(noun: Noun, name: &str) -> impl Iterator<Item = &'static Translation> + use<> {
    let name = fold(name);
    TRANSLATIONS
        .iter()
        .filter(move |known| known.original == name && known.nouns.contains(&noun))
}

/// Whether `typed` is one, of anything.
pub fn is_translation(typed: &str) -> bool {
    let typed = fold(typed);
    TRANSLATIONS.iter().any(|known| known.folded == typed)
}
