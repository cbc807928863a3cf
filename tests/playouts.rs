//! Random playouts on the classic players' model, listing every legal move at each step.

use std::time::Instant;

use cordon::testing::{
    bots::classic::{Conditions, Model, Sampler},
    table::Game,
    *,
};

fn main() {
    let conditions = Conditions { roles: vec![None; 4], epidemics: 4, events: true };
    let starts: Vec<_> = (0..1000)
        .map(|seed| Model::of(&Classic::unrecorded(&conditions.deal(seed).position().unwrap(), None).view()))
        .collect();
    let (mut sampler, mut legal, mut decisions, start) = (Sampler(1), Vec::new(), 0_u64, Instant::now());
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
}
