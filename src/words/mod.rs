//! Everything that the game says, from the Fluent files in `assets/words`.

mod files;
mod journal;
mod names;
mod refusals;

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
pub use journal::{Line, Narrator, Tone};

const ENGLISH: [&str; 3] = [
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

/// One language.
#[derive(Clone, Copy)]
pub struct Words(&'static LazyLock<Bundle>);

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
    pub const ENGLISH: Self = Self(&ENGLISH_BUNDLE);

    /// Use [`say!`] instead. A missing message shows as its id, and fails the tests.
    pub fn message<const N: usize>(
        self,
        id: &str,
        arguments: [(&str, fluent_bundle::FluentValue); N],
    ) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let arguments: FluentArgs = arguments.into_iter().collect();
        self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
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

    /// A large number with its digits grouped.
    pub fn number(self, number: usize) -> String {
        match number / 1000 {
            0 => number.to_string(),
            high => say!(self, "thousands", high = self.number(high), low = format!("{:03}", number % 1000)),
        }
    }
}
