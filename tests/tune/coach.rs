//! Fits the line that turns the judgement's estimates into chances, and tries it on other games.

use cordon::testing::bots::classic::Calibration;
use rayon::prelude::*;

use crate::{
    FIRST_SEED, asset,
    forecasts::{Forecast, forecasts, print_table},
};

/// No fit of the line has used the games from this seed on.
const UNSEEN: u64 = 4_000_000;

fn gather(first: u64, games: u64) -> Vec<Forecast> {
    (first..first + games)
        .into_par_iter()
        .flat_map(forecasts)
        .collect()
}

/// Logistic regression, by gradient descent.
pub fn tune(games: u64) {
    let forecasts = gather(FIRST_SEED + (1 << 36), games);
    let mut line = Calibration {
        shift: 0.0,
        slope: 1.0,
    };
    let rate = 1.0 / forecasts.len() as f32;
    for _ in 0..500 {
        let before = line;
        for forecast in &forecasts {
            let error = before.chance(forecast.estimate) - f32::from(u8::from(forecast.won));
            line.shift -= rate * error;
            line.slope -= rate * error * Calibration::log_odds(forecast.estimate);
        }
    }
    print_table(&forecasts, |forecast| line.chance(forecast.estimate));
    let Calibration { shift, slope } = line;
    let text =
        format!("// Written by `cargo tune coach`.\n(shift: {shift:.3}, slope: {slope:.3})\n");
    std::fs::write(asset("coach.ron"), text).unwrap();
}

/// Writes nothing.
pub fn check(games: u64) {
    let forecasts = gather(UNSEEN, games);
    println!("The coach");
    print_table(&forecasts, |forecast| forecast.chance);
    println!("The first network alone");
    print_table(&forecasts, |forecast| forecast.glance);
}
