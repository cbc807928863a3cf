//! `cordon experiment`: many trials of a model on a map.

use std::{io::IsTerminal, path::PathBuf};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;

use super::{Failure, bad_usage, open_game, print};
use crate::{
    bench::{Estimate, Experiment, Measure, Results, Strategy, WrittenExperiment},
    classic::Ruleset,
    engine::{Lexicon, Path},
    i18n::{Words, say},
    outbreak::City,
    storage::AnyRecord,
    teach::Spreadsheet,
};

/// The longest bar of the histogram, in characters.
const BAR: f64 = 40.0;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// A CSV of links, or a scenario. A saved experiment also gives the defaults [default: the world]
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// chain or sir [default: chain]
    #[arg(long)]
    model: Option<String>,
    /// Cubes a city in the chain model, from 0 to 3 [default: 2]
    #[arg(long, value_name = "D")]
    density: Option<f64>,
    /// The chance of crossing a link, from 0 to 1 [default: 1]
    #[arg(long, value_name = "P")]
    transmission: Option<f64>,
    /// The chance of recovering in a step of sir, above 0 and up to 1 [default: 1]
    #[arg(long, value_name = "Q")]
    recovery: Option<f64>,
    /// How the protected cities are picked [default: none]
    #[arg(long, value_parser = ["none", "random", "hubs", "best"], ignore_case = true)]
    protect: Option<String>,
    /// How many are [default: 1]
    #[arg(long, value_name = "N")]
    count: Option<i64>,
    /// Protect these instead, such as "Cairo,Paris"
    #[arg(long, value_delimiter = ',', conflicts_with_all = ["protect", "count"])]
    cities: Option<Vec<String>>,
    /// Up to 10000000 [default: 10000]
    #[arg(long, value_name = "N")]
    trials: Option<i64>,
    /// [default: 0]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Print JSON
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print the histogram as CSV
    #[arg(long)]
    csv: bool,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let (usual, cities) = defaults(arguments.map.as_deref())?;
    let written = WrittenExperiment {
        model: arguments.model,
        density: arguments.density,
        transmission: arguments.transmission,
        recovery: arguments.recovery,
        protect: arguments.protect,
        count: arguments.count,
        cities: arguments.cities,
        trials: arguments.trials,
        seed: arguments.seed,
    };
    let words = Words::ENGLISH.on(usual.map);
    let experiment = written.read(&usual, cities, &Path::default());
    let experiment = experiment
        .unwrap_or_else(|fault| bad_usage(&format!("--{}: {}", fault.at, words.flaw(&fault.flaw))));
    let results = run_with_a_bar(&experiment);
    if experiment.protection.strategy == Strategy::Best
        && (arguments.json || arguments.csv)
        && std::io::stderr().is_terminal()
    {
        super::warn(&say!(words, "bench-no-proof"));
    }
    print(&if arguments.json {
        to_json(&experiment, &results).to_string()
    } else if arguments.csv {
        Spreadsheet::of_histogram(&experiment, &results)
            .to_csv()
            .trim_end()
            .into()
    } else {
        for_people(&experiment, &results, words)
    })
}

fn defaults(
    file: Option<&std::path::Path>,
) -> Result<(Experiment, &'static Lexicon<City>), Failure> {
    let plain = |ruleset: &'static Ruleset| (Experiment::on(ruleset.map), &ruleset.names.cities);
    Ok(match file.map(open_game).transpose()? {
        None => plain(Ruleset::base()),
        Some(AnyRecord::Classic(record)) => {
            let ruleset = record.history.view().ruleset;
            let (usual, cities) = plain(ruleset);
            let saved = record.setup.study(ruleset).ok().flatten();
            let saved = saved.map(|study| Experiment {
                measure: Measure::Size,
                ..study.experiment
            });
            (saved.unwrap_or(usual), cities)
        }
        Some(AnyRecord::Express(record)) => {
            let board = record.history.view().board;
            (Experiment::on(board.map), &board.cities)
        }
        Some(AnyRecord::Rapid(_)) => return Err(Failure(say!(Words::ENGLISH, "no-map"))),
    })
}

/// The bar is for the search, and is drawn only on a terminal.
fn run_with_a_bar(experiment: &Experiment) -> Results {
    if experiment.protection.strategy != Strategy::Best {
        return experiment.run_to_the_end();
    }
    let style = ProgressStyle::with_template("{bar:30} {percent}%").expect("the template is sound");
    let bar = ProgressBar::new(100).with_style(style.progress_chars("#-"));
    let bar = bar.with_finish(ProgressFinish::AndClear);
    let show = |done: f32| {
        bar.set_position((done * 100.0) as u64);
        true
    };
    experiment.run(&show).expect("nothing stops it")
}

fn to_json(experiment: &Experiment, results: &Results) -> serde_json::Value {
    let Estimate { mean, low, high } = results.estimate();
    let protected: Vec<_> = results
        .protected
        .iter()
        .map(|city| experiment.map.name(city))
        .collect();
    let reproduction: Vec<_> = results
        .reproduction()
        .into_iter()
        .map(|(_, each)| each)
        .collect();
    let mut json = json!({
        "trials": experiment.trials,
        "mean": mean,
        "interval": [low, high],
        "histogram": results.histogram,
        "protected": protected,
        "reproduction": reproduction,
    });
    if experiment.protection.strategy == Strategy::Best {
        json["note"] = say!(Words::ENGLISH, "bench-no-proof").into();
    }
    json
}

fn for_people(experiment: &Experiment, results: &Results, words: Words) -> String {
    let mut lines = vec![words.experiment(experiment)];
    lines.extend(words.protected(experiment, results));
    lines.push(words.estimate(experiment, results.estimate()));
    lines.push(String::new());
    let tallest = results.histogram.iter().copied().max().unwrap_or(1);
    let shown = results
        .histogram
        .iter()
        .rposition(|&trials| trials > 0)
        .unwrap_or(0);
    lines.push(say!(words, "experiment-columns"));
    for (size, &trials) in results.histogram[..=shown].iter().enumerate() {
        let bar = "#".repeat((BAR * f64::from(trials) / f64::from(tallest)).ceil() as usize);
        lines.push(format!("{size:>4} {trials:>8} {bar}").trim_end().into());
    }
    let each: Vec<_> = results
        .reproduction()
        .iter()
        .map(|(_, each)| format!("{each:.2}"))
        .collect();
    lines.extend((!each.is_empty()).then(|| {
        format!(
            "\n{}: {}",
            say!(words, "chart-reproduction"),
            each.join(" ")
        )
    }));
    lines.join("\n")
}
