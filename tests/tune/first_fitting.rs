//! Gradient descent on the network's weights, by Adam with the cross-entropy loss.

use std::collections::VecDeque;

use cordon::testing::bots::classic::{FEATURES, Features, HIDDEN, Network, Sampler, Units};

const BATCH: usize = 256;
const BATCHES: usize = 120;
/// Keeps the hidden layer small, so that a search finds fewer of its quirks to exploit.
const DECAY: f32 = 0.03;

pub struct Example {
    pub features: Features,
    pub target: f32,
}

pub struct Fitter {
    network: Network,
    /// For each weight, the running means of its gradient and of that squared.
    moments: Vec<(f32, f32)>,
    steps: i32,
    sampler: Sampler,
}

fn weights(network: &mut Network) -> impl Iterator<Item = &mut f32> {
    let Network {
        bias,
        direct,
        inward,
        thresholds,
        outward,
        ..
    } = network;
    inward
        .iter_mut()
        .chain([outward, thresholds])
        .flatten()
        .flatten()
        .chain(direct)
        .chain([bias])
}

impl Fitter {
    pub fn new(mut network: Network) -> Self {
        Self {
            moments: vec![(0.0, 0.0); weights(&mut network).count()],
            network,
            steps: 0,
            sampler: Sampler(7),
        }
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// Four decimal places keep the file short, and change no choice that matters.
    pub fn rounded(&self) -> Network {
        let mut network = self.network.clone();
        weights(&mut network).for_each(|weight| *weight = (*weight * 1e4).round() / 1e4);
        network
    }

    pub fn fit(&mut self, examples: &VecDeque<Example>, rate: f32) {
        for _ in 0..BATCHES {
            let mut slope = Network {
                direct: vec![0.0; FEATURES],
                inward: vec![Units::default(); FEATURES],
                ..Network::default()
            };
            for _ in 0..BATCH {
                let Example { features, target } = &examples[self.sampler.below(examples.len())];
                let sums = self.network.sums(features);
                let hidden = sums.hidden.as_flattened();
                let outward = self.network.outward.as_flattened();
                let error = (Network::chance(self.network.conclude(&sums)) - target) / BATCH as f32;
                let blame: [f32; HIDDEN] = std::array::from_fn(|unit| {
                    if hidden[unit] > 0.0 {
                        error * outward[unit]
                    } else {
                        0.0
                    }
                });
                slope.bias += error;
                for unit in 0..HIDDEN {
                    slope.outward.as_flattened_mut()[unit] += error * hidden[unit].max(0.0);
                    slope.thresholds.as_flattened_mut()[unit] += blame[unit];
                }
                for ((value, direct), inward) in features
                    .iter()
                    .zip(&mut slope.direct)
                    .zip(&mut slope.inward)
                {
                    *direct += error * value;
                    inward
                        .as_flattened_mut()
                        .iter_mut()
                        .zip(&blame)
                        .for_each(|(weight, blame)| *weight += blame * value);
                }
            }
            self.steps += 1;
            let unbiased =
                (1.0 - 0.999_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
            for (index, ((weight, slope), (mean, square))) in weights(&mut self.network)
                .zip(weights(&mut slope))
                .zip(&mut self.moments)
                .enumerate()
            {
                *mean = 0.9 * *mean + 0.1 * *slope;
                *square = 0.999 * *square + 0.001 * *slope * *slope;
                let decay = if index < (FEATURES + 1) * HIDDEN {
                    DECAY * *weight
                } else {
                    0.0
                };
                *weight -= rate * (unbiased * *mean / (square.sqrt() + 1e-8) + decay);
            }
        }
    }
}
