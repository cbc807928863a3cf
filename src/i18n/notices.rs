//! What each licence notice is for.

use super::{Words, say};
use crate::notices::Subject;

impl Words {
    /// In a few words.
    pub fn notice_title(self, subject: &Subject) -> String {
        match subject {
            Subject::Cordon => say!(self, "title"),
            Subject::Font => say!(self, "notice-font"),
            Subject::Icons => say!(self, "notice-icons"),
            Subject::Maps => say!(self, "notice-maps"),
            Subject::Crates(crates) => match &crates[..] {
                [first, rest @ ..] if !rest.is_empty() => say!(
                    self,
                    "notice-crates",
                    first = first.as_str(),
                    more = rest.len()
                ),
                _ => crates.concat(),
            },
        }
    }

    pub fn notice_covers(self, subject: &Subject) -> String {
        match subject {
            Subject::Cordon => say!(self, "notice-cordon-covers"),
            Subject::Font => say!(self, "notice-font-covers"),
            Subject::Icons => say!(self, "notice-icons-covers"),
            Subject::Maps => say!(self, "notice-maps-covers"),
            Subject::Crates(crates) => crates.join(", "),
        }
    }
}
