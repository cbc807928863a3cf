//! How long the risk figures take, and how near they come to real continuations.

use std::time::Instant;

use cordon::testing::{bots, express};

use crate::support::{
    continuations::{STOPS, compare_with_continuations, midgame, stopped},
    players::{mixed, random_deal},
};

pub fn measure() {
    let mut times = Vec::new();
    for seed in 0..60 {
        let mut history = random_deal(seed).history;
        let mut choose = mixed(seed, 100);
        while let Some(chosen) = choose(&history.view()) {
            let start = Instant::now();
            std::hint::black_box(history.view().risk());
            times.push(start.elapsed());
            history.play(chosen).unwrap();
        }
    }
    times.sort();
    println!(
        "{} positions: median {:.1?}, slowest {:.1?}",
        times.len(),
        times[times.len() / 2],
        times[times.len() - 1]
    );
    let games =
        (0..40).map(|seed| bots::express::play(seed, Default::default(), bots::Bot::Quick).0);
    let views: Vec<_> = games
        .flat_map(|record| {
            record
                .history
                .journal()
                .iter()
                .map(|entry| entry.view)
                .collect::<Vec<_>>()
        })
        .filter(|view| view.phase().is_some())
        .collect();
    let time = |view: &express::View| {
        let start = Instant::now();
        std::hint::black_box(view.risk());
        start.elapsed()
    };
    println!(
        "Express, {} positions: slowest {:.1?}",
        views.len(),
        views.iter().map(time).max().unwrap()
    );
    let starts = (1..=4).map(|seed| ("at the start of a turn", midgame(seed)));
    for (when, position) in starts.chain(STOPS.map(|(when, moment)| (when, stopped(moment)))) {
        let [calm, stormy] = compare_with_continuations(&position, 60_000).widest;
        println!(
            "{when}, 60,000 continuations: widest gap {calm:.2} points without an epidemic, {stormy:.2} with one"
        );
    }
}
