//! The languages, and their Fluent files, embedded and parsed once.

use std::sync::LazyLock;

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

/// A language that the window speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Locale {
    #[default]
    English,
    Spanish,
    Japanese,
}

impl Locale {
    pub const ALL: [Self; 3] = [Self::English, Self::Spanish, Self::Japanese];

    /// Its folder in `assets/i18n`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::Japanese => "ja",
        }
    }

    /// The first that is spoken of a user's languages, given as tags such as "es-MX".
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        let spoken = |tag: String| {
            Self::ALL.into_iter().find(|locale| {
                tag.split(['-', '_', '.'])
                    .next()
                    .is_some_and(|language| language.eq_ignore_ascii_case(locale.tag()))
            })
        };
        tags.into_iter().find_map(spoken).unwrap_or_default()
    }
}

pub type Bundle = FluentBundle<FluentResource>;

macro_rules! files {
    ($tag:literal: $($name:literal),*) => { &[$(include_str!(concat!("../../assets/i18n/", $tag, "/", $name, ".ftl"))),*] };
    ($tag:literal $(+ $more:literal)?) => {
        files!($tag: "access", "bench", "daily", "express", "fieldwork", "files", "game", "learning", "pieces", "places", "rapid", "reference", "teaching", "teammates", "window" $(, $more)?)
    };
}

/// The lessons' English is in their own files.
pub fn sources(locale: Locale) -> &'static [&'static str] {
    match locale {
        Locale::English => files!("en"),
        Locale::Spanish => files!("es" + "lessons"),
        Locale::Japanese => files!("ja" + "lessons"),
    }
}

pub fn bundle(locale: Locale) -> &'static Bundle {
    static BUNDLES: LazyLock<[std::sync::OnceLock<Bundle>; Locale::ALL.len()]> =
        LazyLock::new(Default::default);
    BUNDLES[locale as usize].get_or_init(|| {
        let mut bundle =
            Bundle::new_concurrent(vec![locale.tag().parse().expect("a language tag")]);
        // The marks that isolate right-to-left text would show as boxes in a terminal.
        bundle.set_use_isolating(false);
        for &file in sources(locale) {
            let resource = FluentResource::try_new(file.into()).expect("the built-in words parse");
            bundle
                .add_resource(resource)
                .expect("no message is defined twice");
        }
        bundle
    })
}
