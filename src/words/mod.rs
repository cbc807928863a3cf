//! Everything that the game says, from the Fluent files in `assets/words`.

mod express;
mod files;
mod journal;
mod names;
mod rapid;
mod refusals;
mod spread;
mod told;

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
pub use journal::{Line, Narrator, Tone};
pub use told::Told;

use crate::outbreak::Map;

const ENGLISH: [&str; 6] = [
    include_str!("../../assets/words/en/express.ftl"),
    include_str!("../../assets/words/en/rapid.ftl"),
    include_str!("../../assets/words/en/teaching.ftl"),
    include_str!("../../assets/words/en/game.ftl"),
    include_str!("../../assets/words/en/files.ftl"),
    include_str!("../../assets/words/en/window.ftl"),
];

/// The message `id` with its arguments: `say!(words, "seat", number = 2)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let arguments = [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*];
        $words.message($id, arguments)
    }};
}
pub(crate) use say;

type Bundle = FluentBundle<FluentResource>;

/// One language, and the map whose cities it names.
#[derive(Clone, Copy)]
pub struct Words {
    bundle: &'static LazyLock<Bundle>,
    /// `None` is the classic game's.
    map: Option<&'static Map>,
}

static ENGLISH_BUNDLE: LazyLock<Bundle> = LazyLock::new(|| {
    let mut bundle = Bundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // The marks that isolate right-to-left text would show as boxes in a terminal.
    bundle.set_use_isolating(false);
    for file in ENGLISH {
        let resource = FluentResource::try_new(file.into()).expect("the built-in words parse");
        bundle.add_resource(resource).expect("no message is defined twice");
    }
    bundle
});

impl Words {
    pub const ENGLISH: Self = Self { bundle: &ENGLISH_BUNDLE, map: None };

    /// The same language, naming the cities of `map`.
    pub fn on(self, map: &'static Map) -> Self {
        Self { map: Some(map), ..self }
    }

    /// Use [`say!`] instead. A missing message shows as its id, and fails the tests.
    pub fn message<const N: usize>(
        self,
        id: &str,
        arguments: [(&str, fluent_bundle::FluentValue); N],
    ) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let arguments: FluentArgs = arguments.into_iter().collect();
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    /// "Lima, Paris and Tokyo".
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<_> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        match items.into_iter().reduce(|start, next| say!(self, "list-more", start = start, next = next)) {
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

    /// A large number with its digits grouped.
    pub fn number(self, number: usize) -> String {
        match number / 1000 {
            0 => number.to_string(),
            high => say!(self, "thousands", high = self.number(high), low = format!("{:03}", number % 1000)),
        }
    }
}
