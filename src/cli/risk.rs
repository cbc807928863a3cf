//! `cordon risk FILE`: the chances of the next draw and infection step.

use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::{Failure, position_after, print};
use crate::{
    classic::{Outlook, Risk, world},
    words::{Words, say},
};

const WORDS: Words = Words::ENGLISH;

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario or a save
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let risk = Risk::new(&position_after(&arguments.file)?);
    if !arguments.json {
        return print(&for_people(&risk));
    }
    let mut figures = to_json(&risk.calm);
    figures["epidemic"] = json!(tidy(risk.epidemic));
    figures["if_epidemic"] = if risk.epidemic > 0.0 { to_json(&risk.stormy) } else { Value::Null };
    print(&figures.to_string())
}

/// Rounds away what summing millions of small terms adds, so that certainty prints as 1.
fn tidy(figure: f64) -> f64 {
    (figure * 1e10).round() / 1e10
}

fn to_json(outlook: &Outlook) -> Value {
    let city = |city| {
        (
            world().name(city).into(),
            json!({"drawn": tidy(outlook.drawn[city]), "outbreak": tidy(outlook.outbreak[city])}),
        )
    };
    let cities: Map<String, Value> = world().cities().iter().map(city).collect();
    json!({"any_outbreak": tidy(outlook.any_outbreak), "expected_outbreaks": tidy(outlook.expected_outbreaks), "cities": cities})
}

fn for_people(risk: &Risk) -> String {
    let summary = |id, outlook: &Outlook| {
        say!(
            WORDS,
            id,
            chance = WORDS.percent(outlook.any_outbreak),
            expected = format!("{:.2}", outlook.expected_outbreaks)
        )
    };
    let mut lines = vec![
        say!(WORDS, "risk-cli-epidemic", chance = WORDS.percent(risk.epidemic)),
        summary("risk-cli-calm", &risk.calm),
    ];
    lines.extend((risk.epidemic > 0.0).then(|| summary("risk-cli-stormy", &risk.stormy)));
    let row = |cells: [String; 4]| format!("{:18}{:>8}{:>10}{:>26}", cells[0], cells[1], cells[2], cells[3]);
    lines.extend([
        String::new(),
        row([
            String::new(),
            say!(WORDS, "risk-drawn"),
            say!(WORDS, "risk-outbreak"),
            say!(WORDS, "risk-cli-if-epidemic"),
        ]),
    ]);
    let figures =
        |city| [risk.calm.outbreak[city], risk.calm.drawn[city], risk.stormy.outbreak[city]].map(tidy);
    let mut cities: Vec<_> =
        world().cities().iter().filter(|&city| figures(city).iter().any(|&chance| chance > 0.0)).collect();
    cities.sort_by(|&a, &b| figures(b).partial_cmp(&figures(a)).unwrap_or(std::cmp::Ordering::Equal));
    lines.extend(cities.into_iter().map(|city| {
        let [outbreak, drawn, stormy] = figures(city).map(|chance| WORDS.percent(chance));
        row([WORDS.city(city), drawn, outbreak, stormy])
    }));
    lines.join("\n")
}
