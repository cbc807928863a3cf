//! Everything that the game says, from the Fluent files in `assets/i18n`.

mod bench;
mod express;
mod fieldwork;
mod files;
mod journal;
mod names;
mod narrate;
mod notices;
mod pieces;
mod plans;
mod rapid;
mod recap;
mod reference;
mod refusals;
mod spread;

use fluent_bundle::FluentArgs;
pub use journal::{Line, Narrator, Tone};
pub use narrate::Narrate;
pub use reference::{Article, ArticleKind};

use crate::{
    engine::{Locale, locale},
    outbreak::Map,
};

/// The message `id` with its arguments: `say!(words, "seat", number = 2)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let arguments = [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*];
        $words.message($id, arguments)
    }};
}
pub(crate) use say;

/// One language, and the map whose cities it names.
#[derive(Clone, Copy)]
pub struct Words {
    pub locale: Locale,
    /// `None` is the base ruleset's.
    map: Option<&'static Map>,
}

impl Words {
    pub const ENGLISH: Self = Self::of(Locale::English);

    pub const fn of(locale: Locale) -> Self {
        Self { locale, map: None }
    }

    /// The same language, naming the cities of `map`.
    pub fn on(self, map: &'static Map) -> Self {
        Self {
            map: Some(map),
            ..self
        }
    }

    /// Use [`say!`] instead. A missing message shows as its id, and fails the tests.
    pub fn message<const N: usize>(
        self,
        id: &str,
        arguments: [(&str, fluent_bundle::FluentValue); N],
    ) -> String {
        self.look_up(id, &arguments.into_iter().collect())
            .unwrap_or_else(|| id.into())
    }

    fn look_up(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let bundle = locale::bundle(self.locale);
        Some(
            bundle
                .format_pattern(
                    bundle.get_message(id)?.value()?,
                    Some(arguments),
                    &mut Vec::new(),
                )
                .into_owned(),
        )
    }

    /// The translation `id` of something that a file spells in English, or else that spelling.
    pub fn translated(self, id: impl FnOnce() -> String, written: &str) -> String {
        let translation =
            (self.locale != Locale::English).then(|| self.look_up(&id(), &FluentArgs::new()));
        translation.flatten().unwrap_or_else(|| written.into())
    }

    /// Sentences one after another.
    pub fn paragraph(self, sentences: &[String]) -> String {
        sentences.join(if self.locale == Locale::Japanese {
            ""
        } else {
            " "
        })
    }

    /// "Lima, Paris and Tokyo".
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<_> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        match items
            .into_iter()
            .reduce(|start, next| say!(self, "list-more", start = start, next = next))
        {
            Some(start) => say!(self, "list-last", start = start, last = last),
            None => last,
        }
    }

    /// A probability, never rounded to impossible or to certain.
    pub fn percent(self, chance: f64) -> String {
        match (chance * 100.0).round() {
            0.0 if chance > 1e-9 => say!(self, "percent-under", percent = 1),
            100.0 if chance < 1.0 - 1e-9 => say!(self, "percent-over", percent = 99),
            percent => say!(self, "percent", percent = percent),
        }
    }

    /// A number to one or more decimal `places`.
    pub fn decimal(self, number: f64, places: usize) -> String {
        let digits = format!("{number:.places$}");
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, "0"));
        say!(self, "decimal", whole = whole, fraction = fraction)
    }

    /// A large number with its digits grouped.
    pub fn number(self, number: usize) -> String {
        match number / 1000 {
            0 => number.to_string(),
            high => say!(
                self,
                "thousands",
                high = self.number(high),
                low = format!("{:03}", number % 1000)
            ),
        }
    }
}
