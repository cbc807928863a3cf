//! Learns the computer players' weights by self-play, and writes them to `assets/bots/`.
//! `docs/computer.md` has the commands.

mod balance;
mod coach;
mod express;
mod field;
mod first;
mod first_fitting;
mod forecasts;
mod judge;
mod layers_fitting;
mod rapid;
mod schooling;

use std::path::{Path, PathBuf};

use cordon::testing::{bots::classic::*, engine::Game, *};

/// Far from any that a published figure uses.
const FIRST_SEED: u64 = 1 << 40;

fn start(game: u64) -> Model {
    let conditions = Conditions {
        fieldwork: Fieldwork::default(),
        roles: vec![None; [4, 2, 4, 3, 4][game as usize % 5]],
        epidemics: 4 + (game % 3) as u8,
        events: !game.is_multiple_of(31),
    };
    let dealt = conditions.deal(FIRST_SEED + game).position().unwrap();
    Model::of(&Classic::unrecorded(&dealt, None).view())
}

fn asset(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("assets/bots")
        .join(name)
}

/// The built-in one, with Fieldwork's weights as their file has them now.
fn field_network() -> Network {
    Network {
        field: FieldWeights::parse(&std::fs::read_to_string(asset("field.json")).unwrap()),
        ..Network::built_in().clone()
    }
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let amount = arguments.iter().find_map(|argument| argument.parse().ok());
    let resumed = arguments.iter().any(|argument| argument == "--resume");
    match (arguments.first().map(String::as_str), amount) {
        (Some("first"), Some(rounds)) => first::tune(rounds, resumed),
        (Some("judge"), Some(rounds)) => judge::tune(rounds, resumed),
        (Some("express"), Some(rounds)) => express::tune(rounds, resumed),
        (Some("rapid"), Some(rounds)) => rapid::tune(rounds, resumed),
        (Some("field"), Some(games)) => field::tune(games, &arguments),
        (Some("balance"), Some(games)) => balance::measure(games, &arguments[2..]),
        (Some("coach"), Some(games)) => coach::tune(games),
        (Some("check"), Some(games)) => coach::check(games),
        _ => eprintln!(
            "cargo tune first|judge|express|rapid ROUNDS [--resume], or cargo tune field|balance|coach|check GAMES"
        ),
    }
}
