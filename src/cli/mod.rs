//! The command line.

mod open;
mod replay;
mod state;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use crate::{library::FileError, words::Words};

const EXAMPLES: &str = "\
Examples:
  cordon                            Open the menu
  cordon lesson.ron                 Open a scenario or a save in the window
  cordon replay lesson.ron          Tell what its moves do
  cordon replay lesson.ron --json   The same for programs, a line per move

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
}

/// A message for standard error. The exit status is 1.
struct Failure(String);

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self(Words::ENGLISH.file_error(&error))
    }
}

/// Runs the `cordon` command with the process's arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let result = match arguments.command {
        Some(Command::Replay(arguments)) => replay::run(&arguments),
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
