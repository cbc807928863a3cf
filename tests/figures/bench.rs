//! How long the bench takes on the world map. Its targets are for a release build.

use std::time::Instant;

use cordon::testing::{Ruleset, bench::*};

fn median_milliseconds(runs: usize, experiment: &Experiment) -> f64 {
    let time = |_| {
        let start = Instant::now();
        std::hint::black_box(experiment.run_to_the_end());
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<_> = (0..runs).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

pub fn measure() {
    let usual = Experiment::on(Ruleset::base().map);
    let sir = |transmission, recovery| Experiment {
        model: Model::Sir,
        transmission,
        recovery,
        ..usual.clone()
    };
    for (name, mut experiment) in [
        ("chain, density 2", usual.clone()),
        ("chain, density 3", usual.with(Number::Density, 3.0)),
        ("sir, 1 and 1", sir(1.0, 1.0)),
        ("sir, 0.2 and 0.05", sir(0.2, 0.05)),
    ] {
        let trials = median_milliseconds(9, &experiment);
        (experiment.protection.strategy, experiment.protection.count) = (Strategy::Best, 6);
        println!(
            "{name}: 10,000 trials {trials:.1} ms, best six {:.0} ms",
            median_milliseconds(3, &experiment)
        );
    }
}
