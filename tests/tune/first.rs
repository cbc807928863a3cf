//! Teaches the first network. Each round plays games with the present weights, gives every finished
//! turn a TD(λ) target, and fits the weights to the latest turns.

use std::{collections::VecDeque, sync::Mutex};

use cordon::testing::{
    bots::{Tally, classic::*, simulate},
    *,
};

use crate::{
    asset,
    first_fitting::{Example, Fitter},
    start,
};

const GAMES_PER_ROUND: u64 = 400;
const EXAMPLES_KEPT: usize = 200_000;
/// How far a turn's target looks past the next turn's score.
const LAMBDA: f32 = 0.7;
/// A narrow search plays nearly as well, and gives more games.
const BEAM: usize = 24;
/// What a lost game is worth for each cure, so that there is something to learn before the first win.
const CONSOLATION: f32 = 0.02;

fn self_play(network: &Network, game: u64) -> (Vec<Example>, Option<Outcome>) {
    let blank = Judge::blank();
    let advisor = Advisor {
        shortlist: 1,
        ..Advisor::new(network, &blank, BEAM)
    };
    let mut model = start(game);
    let mut sampler = Sampler(game);
    let mut turns = Vec::new();
    while model.outcome().is_none() {
        for chosen in advisor.choose(&model) {
            turns.extend((chosen == Move::End).then(|| model.features::<false>()));
            model.play(chosen, &mut sampler);
        }
    }
    let mut target = if model.board.is_won() {
        1.0
    } else {
        CONSOLATION
            * Colour::CLASSIC
                .into_iter()
                .filter(|&colour| model.board.cured[colour])
                .count() as f32
    };
    let example = |features: Features| {
        let example = Example { features, target };
        target = LAMBDA * target
            + (1.0 - LAMBDA) * Network::chance(network.conclude(&network.sums(&features)));
        example
    };
    (
        turns.into_iter().rev().map(example).collect(),
        model.outcome(),
    )
}

fn untrained() -> Network {
    let model = start(0);
    let mut sampler = Sampler(0);
    let mut small = |size: f32| {
        Units::default().map(|row| row.map(|_| size * (sampler.below(2001) as f32 / 1000.0 - 1.0)))
    };
    let inward = (0..FEATURES).map(|_| small(0.15)).collect();
    Network {
        field: FieldWeights::default(),
        bias: -4.5,
        direct: model.features::<true>().into(),
        inward,
        thresholds: small(0.1),
        outward: small(0.02),
    }
}

pub fn tune(rounds: u64, resumed: bool) {
    let file = asset("classic.ron");
    let network = if resumed {
        ron::from_str(&std::fs::read_to_string(&file).unwrap()).unwrap()
    } else {
        untrained()
    };
    let threads = rayon::ThreadPoolBuilder::new().build().unwrap();
    let mut fitter = Fitter::new(network);
    let mut kept = VecDeque::new();
    let mut lately = (0, 0);
    for round in 0..rounds {
        let fresh = Mutex::new(Vec::new());
        let network = fitter.network();
        let play = |number| {
            let game = (u64::from(resumed) << 30) + round * GAMES_PER_ROUND + number;
            let (examples, outcome) = self_play(network, game);
            fresh.lock().unwrap().push((number, examples));
            Ok::<_, ()>(Tally::of_game(outcome, 0))
        };
        let tally = simulate(GAMES_PER_ROUND, &threads, play).unwrap();
        let mut fresh = fresh.into_inner().unwrap();
        fresh.sort_by_key(|(number, _)| *number);
        kept.extend(fresh.into_iter().flat_map(|(_, examples)| examples));
        kept.drain(..kept.len().saturating_sub(EXAMPLES_KEPT));
        fitter.fit(
            &kept,
            0.0012 * (1.0 - round as f32 / rounds as f32) + 0.00005,
        );
        lately = (lately.0 + tally.won, lately.1 + tally.games);
        if (round + 1) % 10 == 0 || round + 1 == rounds {
            println!(
                "round {}: won {:.1}%, lost {:?}",
                round + 1,
                100.0 * lately.0 as f32 / lately.1 as f32,
                tally.lost
            );
            let text = ron::ser::to_string_pretty(
                &fitter.rounded(),
                ron::ser::PrettyConfig::new()
                    .depth_limit(2)
                    .compact_arrays(false),
            )
            .unwrap();
            std::fs::write(
                &file,
                format!(
                    "// Written by `cargo tune`. The features are in src/bots/classic/features.rs.\n{text}\n"
                ),
            )
            .unwrap();
            lately = (0, 0);
        }
    }
}
