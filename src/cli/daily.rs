//! `cordon daily`: a day's deal and its par.

use super::{Failure, named, print};
use crate::{
    bots::{classic::Advisor, par},
    classic::Classic,
    express::{self, Express},
    i18n::{Words, say},
    rapid::{self, Rapid},
    storage::{Daily, DealtDaily, Kind, to_text},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A date such as 2027-01-31, or a friend's line that has one [default: today]
    #[arg(value_parser = line)]
    date: Option<(Daily, Option<Kind>)>,
    /// classic, express or rapid [default: the one in a friend's line, or classic]
    #[arg(long, value_parser = |typed: &str| named(Kind::names(), typed))]
    game: Option<Kind>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn line(typed: &str) -> Result<(Daily, Option<Kind>), String> {
    let daily = Daily::named_in(typed).ok_or_else(|| say!(Words::ENGLISH, "daily-no-date"))?;
    Ok((daily, Daily::game_named_in(typed)))
}

fn scenario(kind: Kind, daily: Daily) -> String {
    let game = Some(kind.name().into());
    match kind {
        Kind::Classic => to_text(&Classic::deal(daily)),
        Kind::Express => to_text(&express::Scenario {
            game,
            ..Express::deal(daily)
        }),
        Kind::Rapid => to_text(&rapid::Scenario {
            game,
            ..Rapid::deal(daily)
        }),
    }
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (daily, named) = arguments.date.unwrap_or_else(|| (Daily::today(), None));
    let kind = arguments.game.or(named).unwrap_or(Kind::Classic);
    let par = par(kind, daily, &Advisor::strong()).expect("nothing tells it to stop");
    let date = daily.0.to_string();
    print(&if arguments.json {
        serde_json::json!({"date": date, "game": kind.name(), "seed": daily.seed(), "par": par})
            .to_string()
    } else {
        let heading = say!(Words::ENGLISH, "daily-heading", date = date, par = par);
        format!("// {heading}\n{}", scenario(kind, daily).trim_end())
    })
}
