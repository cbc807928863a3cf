//! `cordon licences`: the notices of all that is inside the program.

use super::{Failure, print};
use crate::{
    i18n::{Words, say},
    notices::Notice,
};

pub fn run() -> Result<(), Failure> {
    let words = Words::ENGLISH;
    print(&say!(words, "menu-credit"))?;
    Notice::all().iter().try_for_each(|notice| {
        print(&format!(
            "\n{:=<80}\n{}\n{}\n\n{}",
            "",
            words.notice_covers(&notice.subject),
            notice.licence,
            notice.text.trim_matches('\n').trim_end()
        ))
    })
}
