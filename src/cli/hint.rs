//! `cordon hint FILE`: what the sensible player would do next.

use std::path::PathBuf;

use super::{Failure, open_game, print};
use crate::{
    bots::express::{advice, reason},
    library::{Kind, Played},
    words::{Words, say},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario or a save of Infection Express
    file: PathBuf,
    /// The player to ask
    #[arg(long, value_parser = ["quick"])]
    bot: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let words = Words::ENGLISH;
    let other = |kind| Err(Failure(say!(words, "hint-other-game", game = words.game(kind))));
    let record = match open_game(&arguments.file)? {
        Played::Express(record) => record,
        Played::Classic(_) => return other(Kind::Classic),
        Played::Rapid(_) => return other(Kind::Rapid),
    };
    let view = record.history.view();
    let moves = advice(&view);
    let why = if moves.is_empty() { say!(words, "hint-over") } else { reason(&view, &moves, words) };
    let moves = record.written(moves);
    print(&if arguments.json {
        serde_json::json!({"moves": moves, "why": why}).to_string()
    } else {
        [moves, vec![why]].concat().join("\n")
    })
}
