//! The speed of the classic players, and of random playouts on their model that list every legal move.

use std::time::{Duration, Instant};

use cordon::testing::{
    bots::classic::{Advisor, Conditions, Model, Sampler},
    engine::Game,
    *,
};

fn main() {
    let conditions = Conditions {
        fieldwork: Fieldwork::default(),
        roles: vec![None; 4],
        epidemics: 4,
        events: true,
    };
    let mut finished = None;
    let start = |seed| {
        let game = Classic::unrecorded(&conditions.deal(seed).position().unwrap(), finished.take());
        Model::of(finished.insert(game).table())
    };
    let starts: Vec<_> = (0..1000).map(start).collect();
    let mut sampler = Sampler(1);
    let mut legal = Vec::new();
    let mut decisions = 0_u64;
    let start = Instant::now();
    for mut model in starts.iter().copied().cycle().take(300_000) {
        while model.outcome().is_none() {
            model.legal_moves(&mut legal);
            model.play(legal[sampler.below(legal.len())], &mut sampler);
            decisions += 1;
        }
    }
    println!(
        "{decisions} decisions, {:.2} million a second",
        decisions as f64 / start.elapsed().as_secs_f64() / 1e6
    );
    time_the_players(&conditions);
}

/// Whole games through the rules, one at a time.
fn time_the_players(conditions: &Conditions) {
    for (name, advisor, games) in [
        ("quick", Advisor::quick(), 200),
        ("strong", Advisor::strong(), 12),
    ] {
        let start = Instant::now();
        let mut slowest = Duration::ZERO;
        for seed in 0..games {
            let mut game = Classic::unrecorded(&conditions.deal(seed).position().unwrap(), None);
            let mut turns = [Duration::ZERO; 40];
            while game.view().turn.outcome().is_none() {
                let view = game.view();
                let asked = Instant::now();
                advisor
                    .advise(&view)
                    .into_iter()
                    .for_each(|chosen| _ = game.play(chosen).unwrap());
                turns[usize::from(view.turn.number)] += asked.elapsed();
            }
            slowest = turns.into_iter().fold(slowest, Duration::max);
        }
        println!(
            "{name}: {:.3} s a game over {games}, slowest turn {:.3} s",
            start.elapsed().as_secs_f64() / games as f64,
            slowest.as_secs_f64()
        );
    }
}
