//! Reading and writing files.

mod as_people_type;
mod fixtures;
mod fuzzing;
mod mistakes;
mod piles;
mod saves;
mod storage;
mod translated_names;

use std::path::Path;

use cordon::testing::*;

use crate::support::{players::*, table::*};

fn open(bytes: &[u8]) -> Result<Record, String> {
    let record =
        Document::parse(Path::new("lesson.ron"), bytes).and_then(Document::into_record::<Classic>);
    record.map_err(|error| Words::ENGLISH.file_error(&error))
}

#[track_caller]
fn message(text: &str) -> String {
    open(text.as_bytes()).err().expect("the file is refused")
}
