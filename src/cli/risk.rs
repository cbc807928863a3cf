//! `cordon risk FILE`: the chances of the next draw and infection step.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Failure, open_game, print};
use crate::{
    i18n::{Words, say},
    outbreak::{Map, Outlook, Risk},
    storage::AnyRecord,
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
    let (risk, map, by) = match open_game(&arguments.file)? {
        AnyRecord::Classic(record) => {
            let view = record.history.view();
            (view.risk(), view.map(), "card")
        }
        AnyRecord::Express(record) => {
            let view = record.history.view();
            (view.risk(), view.board.map, "roll")
        }
        AnyRecord::Rapid(_) => return Err(Failure(say!(WORDS, "no-map"))),
    };
    if !arguments.json {
        return print(&for_people(&risk, map, by));
    }
    let mut figures = to_json(&risk.calm, map);
    figures["epidemic"] = json!(tidy(risk.epidemic));
    figures["if_epidemic"] = if risk.epidemic > 0.0 {
        to_json(&risk.stormy, map)
    } else {
        Value::Null
    };
    print(&figures.to_string())
}

/// Rounds away what summing millions of small terms adds, so that certainty prints as 1.
fn tidy(figure: f64) -> f64 {
    (figure * 1e10).round() / 1e10
}

fn to_json(outlook: &Outlook, map: &Map) -> Value {
    let city = |city| {
        (
            map.name(city).into(),
            json!({"drawn": tidy(outlook.drawn[city]), "outbreak": tidy(outlook.outbreak[city])}),
        )
    };
    let cities: serde_json::Map<String, Value> = map.cities().iter().map(city).collect();
    json!({"any_outbreak": tidy(outlook.any_outbreak), "expected_outbreaks": tidy(outlook.expected_outbreaks), "cities": cities})
}

fn for_people(risk: &Risk, map: &'static Map, by: &str) -> String {
    let summary = |id, outlook: &Outlook| {
        say!(
            WORDS,
            id,
            chance = WORDS.percent(outlook.any_outbreak),
            expected = format!("{:.2}", outlook.expected_outbreaks)
        )
    };
    let when = if risk.calm_comes_first {
        "later"
    } else {
        "first"
    };
    let chance = WORDS.percent(risk.epidemic);
    let epidemic = say!(WORDS, "risk-cli-epidemic", when = when, chance = chance);
    let mut lines = if risk.calm_comes_first {
        vec![summary("risk-cli-this-turn", &risk.calm), epidemic]
    } else {
        vec![epidemic, summary("risk-cli-calm", &risk.calm)]
    };
    lines.extend((risk.epidemic > 0.0).then(|| summary("risk-cli-stormy", &risk.stormy)));
    // A city's name has at most 24 letters.
    let row = |[city, drawn, outbreak, stormy]: [String; 4]| {
        format!("{city:24} {drawn:>7} {outbreak:>10} {stormy:>25}")
    };
    lines.extend([
        String::new(),
        row([
            say!(WORDS, "risk-cli-city"),
            say!(WORDS, "risk-cli-drawn", by = by),
            say!(WORDS, "risk-cli-outbreak"),
            say!(WORDS, "risk-cli-if-epidemic"),
        ]),
    ]);
    let figures = |city| {
        [
            risk.calm.outbreak[city],
            risk.calm.drawn[city],
            risk.stormy.outbreak[city],
        ]
        .map(tidy)
    };
    let mut cities: Vec<_> = map
        .cities()
        .iter()
        .filter(|&city| figures(city).iter().any(|&chance| chance > 0.0))
        .collect();
    cities.sort_by(|&a, &b| {
        figures(b)
            .partial_cmp(&figures(a))
            .unwrap_or(std::cmp::Ordering::Equal)
    });
    lines.extend(cities.into_iter().map(|city| {
        let [outbreak, drawn, stormy] = figures(city).map(|chance| WORDS.percent(chance));
        row([WORDS.on(map).city(city), drawn, outbreak, stormy])
    }));
    lines.join("\n")
}
