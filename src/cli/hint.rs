//! `cordon hint FILE`: what a computer player would do next.

use std::path::PathBuf;

use super::{Failure, open_game, print};
use crate::{
    bots::{
        classic::{self, Advisor},
        express, rapid,
    },
    i18n::{Words, say},
    storage::AnyRecord,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario or a save
    file: PathBuf,
    /// The player to ask [default: strong]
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
        (AnyRecord::Express(record), bot) => {
            let view = record.history.view();
            let moves = match bot {
                Some("quick") => express::quick::advice(&view),
                _ => express::Solver::strong().advice(&view),
            };
            let why = match moves.is_empty() {
                true => say!(words, "hint-over"),
                false => express::reason(&view, &moves, words),
            };
            (record.written(moves), why)
        }
        (AnyRecord::Rapid(record), bot) => {
            let view = record.history.view();
            let advice = match bot {
                Some("quick") => rapid::Advice::of(&view, rapid::quick::gesture(&view)),
                _ => rapid::Advice::strong(&view),
            };
            match advice {
                Some(advice) => (
                    record.written(advice.moves),
                    advice.purpose.told(&view, words),
                ),
                None => (Vec::new(), say!(words, "hint-over")),
            }
        }
    };
    print(&if arguments.json {
        serde_json::json!({"moves": moves, "why": why}).to_string()
    } else {
        [moves, vec![why]].concat().join("\n")
    })
}
