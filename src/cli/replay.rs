//! `cordon replay FILE`: the game after each move, for people or as JSON lines.

use std::path::PathBuf;

use super::{Failure, print, reports::Reported, warn_if_history_lost};
use crate::{
    i18n::Words,
    storage::{Document, Record, of_kind},
};

const WORDS: Words = Words::ENGLISH;

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario or a save
    file: PathBuf,
    /// Print a line of JSON for the start and one after each move
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let document = Document::read(&arguments.file)?;
    of_kind!(document.kind(), G => replay::<G>(document, arguments.json))
}

fn replay<G: Reported>(document: Document, json: bool) -> Result<(), Failure> {
    let mut told = 0;
    let mut written = Ok(());
    let record = document.replay::<G>(|made, record| {
        if made.is_none() {
            warn_if_history_lost(&record.notes);
        }
        let made = record.written(made).pop();
        let text = if json {
            state(made, record)
        } else {
            tell(made, record, &mut told)
        };
        if written.is_ok() && !text.is_empty() {
            written = print(&text);
        }
    })?;
    written?;
    if json {
        Ok(())
    } else {
        print(&format!(
            "\n{}",
            G::summary(&record.history.view()).join("\n")
        ))
    }
}

fn state<G: Reported>(made: Option<String>, record: &mut Record<G>) -> String {
    let mut state = G::state(&record.history.view(), &record.history.position());
    state["move"] = made.into();
    state["outcome"] = record
        .history
        .outcome()
        .map(|outcome| outcome.name())
        .into();
    state["legal"] = record.written(record.history.legal_moves()).into();
    state.to_string()
}

/// `told` is how much of the journal has been.
fn tell<G: Reported>(made: Option<String>, record: &Record<G>, told: &mut usize) -> String {
    let heading = match made {
        Some(made) => Some(format!("{}. {made}", record.history.moves().len())),
        None => record.notes.title.as_deref().map(crate::engine::excerpt),
    };
    let fresh = &record.history.journal()[*told..];
    *told += fresh.len();
    let lines = fresh
        .iter()
        .filter_map(|entry| G::line(WORDS, record.history.start(), entry));
    heading
        .into_iter()
        .chain(lines.map(|line| format!("    {}", line.text)))
        .collect::<Vec<_>>()
        .join("\n")
}
