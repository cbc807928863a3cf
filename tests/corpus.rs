//! Whole games recorded with the release at commit `3bfa128`, which every later one must play alike.
//!
//! A line of a corpus file is three digests and then a scenario. Each digest is the start of a
//! SHA-256: of `cordon replay --json`, of `cordon replay`, and of [`refusals`].

use std::{collections::BTreeSet, process::Command};

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::support::project_file;

/// At each move, so many of the following games lend theirs to be refused.
const LENDERS: usize = 8;

/// Where that release wrongly denied the Researcher a second chance, after a roll with nothing to
/// keep: the line of the Express corpus, and the moves made by then.
const SECOND_CHANCES: [(usize, usize); 2] = [(17, 89), (46, 130)];

struct Recorded {
    digests: Vec<String>,
    scenario: String,
    /// The scenario without its moves.
    start: String,
    moves: Vec<String>,
}

fn corpus(kind: &str) -> Vec<Recorded> {
    let file = project_file(&format!("tests/fixtures/corpus/{kind}.txt"));
    let read = |line: &str| {
        let (digests, scenario) = line.split_at(line.find('(').unwrap());
        let (start, moves) = scenario.rsplit_once("moves: ").unwrap();
        Recorded {
            digests: digests.split_whitespace().map(String::from).collect(),
            scenario: scenario.into(),
            start: format!("{start})"),
            moves: ron::from_str(moves.strip_suffix(')').unwrap()).unwrap(),
        }
    };
    std::fs::read_to_string(file)
        .unwrap()
        .lines()
        .map(read)
        .collect()
}

fn digest(text: &str) -> String {
    Sha256::digest(text)[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

fn replay(scenario: &str, flags: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.ron");
    std::fs::write(&file, scenario).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_cordon"))
        .arg("replay")
        .arg(file)
        .args(flags)
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// What one game answers, before each of its moves, to illegal moves borrowed from other games.
fn refusals(games: &[Recorded], index: usize) -> String {
    let mut game = cordon::Game::parse(&games[index].start).unwrap();
    let mut answers = String::new();
    for (number, made) in games[index].moves.iter().enumerate() {
        let legal = game.legal_moves();
        for lender in games.iter().cycle().skip(index + 1).take(LENDERS) {
            let borrowed = &lender.moves[number % lender.moves.len()];
            // Only one of the many legal readings of the clock is listed.
            if !legal.contains(borrowed) && !borrowed.starts_with("clock") {
                answers += &format!("{borrowed}: {}\n", game.play(borrowed).expect_err(borrowed));
            }
        }
        game.play(made).unwrap();
    }
    answers
}

/// Checks that each of the [`SECOND_CHANCES`] is now offered, and takes it out again.
fn as_released(json: String, kind: &str, line: usize) -> String {
    let position = |(moves, position): (usize, &str)| {
        if kind != "express" || !SECOND_CHANCES.contains(&(line, moves)) {
            return position.to_owned();
        }
        assert!(position.contains(r#","reroll"]"#), "{position}");
        position.replace(r#","reroll"]"#, "]")
    };
    json.split_inclusive('\n')
        .enumerate()
        .map(position)
        .collect()
}

/// Replays every game of one kind, and returns how they ended.
fn replay_all(kind: &str) -> BTreeSet<String> {
    let games = corpus(kind);
    let ending = |(index, game): (usize, &Recorded)| {
        let json = as_released(replay(&game.scenario, &["--json"]), kind, index + 1);
        let digests = [
            &json,
            &replay(&game.scenario, &[]),
            &refusals(&games, index),
        ]
        .map(|text| digest(text));
        assert_eq!(
            digests[..],
            game.digests,
            "line {} of the {kind} corpus",
            index + 1
        );
        let last: serde_json::Value = serde_json::from_str(json.lines().last().unwrap()).unwrap();
        last["outcome"]
            .as_str()
            .expect("the game is whole")
            .to_owned()
    };
    games.par_iter().enumerate().map(ending).collect()
}

#[test]
fn classic_games_replay_as_they_were_recorded() {
    assert!(
        replay_all("classic")
            .iter()
            .eq(["cards", "cubes", "outbreaks", "won"])
    );
}

#[test]
fn express_games_replay_as_they_were_recorded() {
    assert!(
        replay_all("express")
            .iter()
            .eq(["cubes", "infection", "outbreaks", "won"])
    );
}

#[test]
fn rapid_games_replay_as_they_were_recorded() {
    assert!(replay_all("rapid").iter().eq(["time", "waste", "won"]));
}

#[test]
fn the_classic_corpus_has_every_role_event_and_kind_of_move() {
    let games = corpus("classic");
    assert!(games.len() >= 200);
    let roles = "Contingency Planner, Dispatcher, Medic, Operations Expert, Quarantine Specialist, Researcher, Scientist";
    let events = "Airlift, Forecast, Government Grant, One Quiet Night, Resilient Population";
    let verbs = "drive, direct, charter, shuttle, redeploy, dispatch, join, build, build from, treat, cure, give, take, store, discard, order, end, continue";
    for wanted in [roles, events, verbs]
        .into_iter()
        .flat_map(|list| list.split(", "))
    {
        assert!(
            games.iter().any(|game| game.scenario.contains(wanted)),
            "{wanted}"
        );
    }
}
