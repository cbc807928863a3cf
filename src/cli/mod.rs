//! The command line.

#[cfg(windows)]
mod console;
mod daily;
mod experiment;
mod explain;
mod hint;
mod licences;
mod open;
mod puzzles;
mod replay;
mod reports;
mod risk;
mod simulate;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use crate::{
    engine::Lexicon,
    i18n::{Words, say},
    storage::{AnyRecord, Document, FileError, any_game},
};

const EXAMPLES: &str = "\
Examples:
  cordon                            Open the menu
  cordon lesson.ron                 Open a scenario or a save in the window
  cordon replay lesson.ron          Tell what its moves do
  cordon replay lesson.ron --json   The same for programs, a line per move
  cordon explain lesson.ron --city Cairo --svg chain.svg
  cordon risk lesson.ron
  cordon experiment --map school.csv --model sir --protect hubs --count 3
  cordon hint lesson.ron            Suggest a turn, and say why
  cordon puzzles more --count 5     Write five new puzzles to a folder
  cordon simulate classic --bot strong --games 20 --epidemics 5
  cordon simulate express --level standard

CORDON_HOME overrides the folder for saves and settings.";

/// An unofficial desktop game that plays Pandemic
#[derive(Parser)]
#[command(name = "cordon", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A scenario or a save to open in the window
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play the moves of a scenario or a save, without a window
    Replay(replay::Arguments),
    /// Show what one more cube in a city would do
    Explain(explain::Arguments),
    /// Give the chances of the next draw and infection step
    Risk(risk::Arguments),
    /// Run many trials of a model of spread, on any map
    Experiment(experiment::Arguments),
    /// Suggest the next moves
    Hint(hint::Arguments),
    /// Print a day's deal as a scenario, with its par
    Daily(daily::Arguments),
    /// Mine puzzles from the computer's own games
    Puzzles(puzzles::Arguments),
    /// Let a computer player play many games
    #[command(subcommand)]
    Simulate(simulate::Arguments),
    /// Print the licences of all that is inside the program
    #[command(alias = "licenses")]
    Licences,
}

/// A message for standard error. The exit status is 1.
struct Failure(String);

impl Failure {
    fn of_writing(place: &Path, error: &io::Error) -> Self {
        Self(Words::ENGLISH.cannot_write(place, error))
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self(Words::ENGLISH.file_error(&error))
    }
}

/// Runs the `cordon` command with the process's arguments.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    console::join_the_terminal();
    let arguments = Arguments::parse();
    let result = match arguments.command {
        Some(Command::Replay(arguments)) => replay::run(&arguments),
        Some(Command::Explain(arguments)) => explain::run(&arguments),
        Some(Command::Risk(arguments)) => risk::run(&arguments),
        Some(Command::Experiment(arguments)) => experiment::run(arguments),
        Some(Command::Hint(arguments)) => hint::run(&arguments),
        Some(Command::Daily(arguments)) => daily::run(&arguments),
        Some(Command::Puzzles(arguments)) => puzzles::run(&arguments),
        Some(Command::Simulate(arguments)) => simulate::run(&arguments),
        Some(Command::Licences) => licences::run(),
        None => open::run(arguments.file),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure(message)) => {
            warn(&message);
            ExitCode::FAILURE
        }
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn warn(message: &str) {
    writeln!(io::stderr(), "cordon: {message}").ok();
}

/// A file's game after its moves.
fn open_game(file: &Path) -> Result<AnyRecord, Failure> {
    let game = Document::read(file)?.into_game()?;
    warn_if_history_lost(any_game!(&game, record => &record.notes));
    Ok(game)
}

fn warn_if_history_lost(notes: &crate::storage::Notes) {
    if notes.history_lost {
        warn(&say!(Words::ENGLISH, "history-lost"));
    }
}

/// For what is found to be wrong only once the arguments are taken together, or a file is read.
fn bad_usage(problem: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, format!("{problem}\n")).exit()
}

/// Reads a name given as an argument.
fn named<T: Copy>(names: &Lexicon<T>, typed: &str) -> Result<T, String> {
    names
        .find(typed)
        .map_err(|unknown| Words::ENGLISH.unknown(&unknown))
}

fn print(text: &str) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{text}") {
        // A reader such as `head` has seen all that it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure(say!(
            Words::ENGLISH,
            "output-unwritable",
            reason = error.to_string()
        ))),
        _ => Ok(()),
    }
}
