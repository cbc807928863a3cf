//! `cordon daily`: a day's deal and its par.

use super::{Failure, print};
use crate::{
    bots::classic::{Advisor, par},
    i18n::{Words, say},
    storage::{Daily, to_text},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A date such as 2027-01-31, or a friend's line that has one [default: today]
    #[arg(value_parser = date)]
    date: Option<Daily>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn date(typed: &str) -> Result<Daily, String> {
    Daily::named_in(typed).ok_or_else(|| say!(Words::ENGLISH, "daily-no-date"))
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let daily = arguments.date.unwrap_or_else(Daily::today);
    let par = par(daily, &Advisor::strong()).expect("nothing tells it to stop");
    let date = daily.0.to_string();
    print(&if arguments.json {
        serde_json::json!({"date": date, "seed": daily.seed(), "par": par}).to_string()
    } else {
        let heading = say!(Words::ENGLISH, "daily-heading", date = date, par = par);
        format!("// {heading}\n{}", to_text(&daily.scenario()).trim_end())
    })
}
