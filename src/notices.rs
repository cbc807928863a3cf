//! The licences of what is inside the program, which have to go with every copy of it.

use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize, PartialEq)]
pub enum Subject {
    Cordon,
    Font,
    Icons,
    Maps,
    /// Each as its name and version.
    #[serde(rename = "crates")]
    Crates(Vec<String>),
}

#[derive(Debug, Deserialize)]
pub struct Notice {
    #[serde(flatten)]
    pub subject: Subject,
    pub licence: String,
    /// As its authors wrote it, so never translated.
    pub text: String,
}

impl Notice {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Notice>> = LazyLock::new(|| {
            let assets = [
                (Subject::Cordon, "MIT License", include_str!("../LICENSE")),
                (
                    Subject::Font,
                    "SIL Open Font License 1.1",
                    include_str!("../assets/fonts/LICENSE.txt"),
                ),
                (
                    Subject::Icons,
                    "MIT License",
                    include_str!("../assets/notices/icons.txt"),
                ),
                (
                    Subject::Maps,
                    "ISC License",
                    include_str!("../assets/notices/maps.txt"),
                ),
            ];
            let crates: Vec<Notice> =
                serde_json::from_str(include_str!("../assets/notices/crates.json"))
                    .expect("`cargo notices` wrote it, and a test reads it");
            let assets = assets.map(|(subject, licence, text)| Notice {
                subject,
                licence: licence.into(),
                text: text.into(),
            });
            assets.into_iter().chain(crates).collect()
        });
        &ALL
    }

    /// The text with its lines joined, to be wrapped again at any width.
    pub fn paragraphs(&self) -> Vec<String> {
        let lines: Vec<_> = self.text.lines().map(str::trim).collect();
        let is_a_gap = |line: &&str| !line.contains(char::is_alphanumeric);
        let paragraphs = lines.split(is_a_gap).filter(|lines| !lines.is_empty());
        paragraphs.map(|lines| lines.join(" ")).collect()
    }
}
