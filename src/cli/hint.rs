//! `cordon hint FILE`: what the sensible player would do next.

use std::path::PathBuf;

use super::{Failure, bad_usage, open_game, print};
use crate::{
    bots::{
        classic::{self, Advisor},
        express,
    },
    i18n::{Words, say},
    storage::AnyRecord,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario or a save of the classic game or of Express
    file: PathBuf,
    /// The player to ask [default: strong, or quick for Express]
    #[arg(long, value_parser = ["quick", "strong"])]
    bot: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let words = Words::ENGLISH;
    let (moves, why) = match (open_game(&arguments.file)?, arguments.bot.as_deref()) {
        (AnyRecord::Classic(record), bot) => {
            let view = record.history.view();
            let advisor = if bot == Some("quick") {
                Advisor::quick()
            } else {
                Advisor::strong()
            };
            let requests = record.requests();
            let moves = Advisor {
                requests,
                ..advisor
            }
            .advise(&view);
            (
                record.written(moves.clone()),
                classic::reason(&view, &moves, &requests, words),
            )
        }
        (AnyRecord::Express(_), Some("strong")) => bad_usage(&say!(words, "strong-is-classic")),
        (AnyRecord::Express(record), _) => {
            let view = record.history.view();
            let moves = express::advice(&record.history.view());
            (
                record.written(moves.clone()),
                if moves.is_empty() {
                    say!(words, "hint-over")
                } else {
                    express::reason(&view, &moves, words)
                },
            )
        }
        (AnyRecord::Rapid(_), _) => return Err(Failure(say!(words, "hint-other-game"))),
    };
    print(&if arguments.json {
        serde_json::json!({"moves": moves, "why": why}).to_string()
    } else {
        [moves, vec![why]].concat().join("\n")
    })
}
