//! Gradient descent on a strong player's weights, by Adam.

use std::collections::VecDeque;

use cordon::testing::bots::{
    Sampler,
    layers::{Layers, NARROW, WIDE, add_row, dot, logistic},
};

/// How much more the differences within a comparison count than its level, being less noisy.
const CONTRAST: f32 = 8.0;
const DECAY: f32 = 0.05;
/// The network that plays is the mean of about so many steps.
const STEADIED: f32 = 1500.0;

pub struct Example<const N: usize> {
    pub inputs: [f32; N],
    /// What the network is to correct.
    pub first_score: f32,
    pub target: f32,
}

/// Boards that were followed into one future.
pub struct Comparison<const N: usize> {
    pub examples: Vec<Example<N>>,
    /// The first one's chance of winning, as its game went on.
    pub level: f32,
}

pub struct Fitter<const N: usize> {
    layers: Layers<N>,
    steady: Layers<N>,
    /// For each weight, the running means of its gradient and of that squared.
    moments: [Layers<N>; 2],
    steps: i32,
    sampler: Sampler,
}

fn parts<const N: usize>(layers: &mut Layers<N>) -> [&mut Vec<f32>; 5] {
    [
        &mut layers.first,
        &mut layers.first_thresholds,
        &mut layers.second,
        &mut layers.second_thresholds,
        &mut layers.outward,
    ]
}

fn untrained<const N: usize>(sampler: &mut Sampler) -> Layers<N> {
    let mut layers = Layers::blank();
    for (part, size) in parts(&mut layers)
        .into_iter()
        .zip([0.08, 0.1, 0.15, 0.1, 0.002])
    {
        part.fill_with(|| size * (sampler.below(2001) as f32 / 1000.0 - 1.0));
    }
    layers
}

#[inline(always)]
fn add_to_row<const N: usize>(slope: &mut [f32], row: usize, blame: &[f32; N], times: f32) {
    add_row(&mut slope.as_chunks_mut::<N>().0[row], blame, 0, times);
}

/// Adds the gradient of one comparison to `slope`.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn learn<const N: usize>(layers: &Layers<N>, comparison: &Comparison<N>, slope: &mut Layers<N>) {
    let examples = &comparison.examples;
    let known = (examples[0].inputs, layers.sums(&examples[0].inputs));
    let mut passes = Vec::with_capacity(examples.len());
    for example in examples {
        let units = layers.units(&layers.sums_near(&known, &example.inputs));
        let chance = logistic(example.first_score + dot(&units, &layers.outward));
        passes.push((units, chance, chance - example.target));
    }
    let mean = passes.iter().map(|pass| pass.2).sum::<f32>() / passes.len() as f32;
    // The examples share most of their inputs, so the first one's take the blame for all.
    let mut shared = [0.0; WIDE];
    for (index, (example, (units, chance, error))) in examples.iter().zip(&passes).enumerate() {
        let level = if index == 0 {
            chance - comparison.level
        } else {
            0.0
        };
        let error = level + CONTRAST * (error - mean);
        add_to_row(&mut slope.outward, 0, units, error);
        let mut second = [0.0; NARROW];
        for (unit, blame) in second.iter_mut().enumerate() {
            *blame = error * layers.outward[WIDE + unit] * f32::from(units[WIDE + unit] > 0.0);
        }
        add_to_row(&mut slope.second_thresholds, 0, &second, 1.0);
        let mut first = [0.0; WIDE];
        for unit in (0..WIDE).filter(|&unit| units[unit] > 0.0) {
            add_to_row(&mut slope.second, unit, &second, units[unit]);
            let onward = dot(&second, &layers.second[unit * NARROW..][..NARROW]);
            first[unit] = error * layers.outward[unit] + onward;
        }
        add_row(&mut shared, &first, 0, 1.0);
        for input in 0..if index == 0 { 0 } else { N } {
            let change = example.inputs[input] - known.0[input];
            if change != 0.0 {
                add_to_row(&mut slope.first, input, &first, change);
            }
        }
    }
    add_to_row(&mut slope.first_thresholds, 0, &shared, 1.0);
    for (input, &value) in known.0.iter().enumerate() {
        if value != 0.0 {
            add_to_row(&mut slope.first, input, &shared, value);
        }
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn descend<const N: usize>(fitter: &mut Fitter<N>, slope: &mut Layers<N>, rate: f32) {
    let steps = fitter.steps;
    let unbiased = (1.0 - 0.999_f32.powi(steps)).sqrt() / (1.0 - 0.9_f32.powi(steps));
    let follow = (4.0 / steps as f32).clamp(1.0 / STEADIED, 1.0);
    let [means, squares] = &mut fitter.moments;
    let mut all = [
        &mut fitter.layers,
        &mut fitter.steady,
        means,
        squares,
        slope,
    ]
    .map(parts);
    for part in 0..5 {
        let [weights, steady, means, squares, slopes] =
            all.each_mut().map(|parts| &mut parts[part][..]);
        let count = weights.len();
        let (steady, means) = (&mut steady[..count], &mut means[..count]);
        let (squares, slopes) = (&mut squares[..count], &mut slopes[..count]);
        for index in 0..count {
            // The small term keeps an idle weight's means out of the slow, subnormal numbers.
            let slope = std::mem::take(&mut slopes[index]) + 1e-12;
            means[index] = 0.9 * means[index] + 0.1 * slope;
            squares[index] = 0.999 * squares[index] + 0.001 * slope * slope;
            let step = unbiased * means[index] / (squares[index].sqrt() + 1e-6);
            weights[index] -= rate * (step + DECAY * weights[index]);
            steady[index] += follow * (weights[index] - steady[index]);
        }
    }
}

impl<const N: usize> Fitter<N> {
    pub fn new(known: Option<Layers<N>>) -> Self {
        let mut sampler = Sampler(7);
        let layers = known.unwrap_or_else(|| untrained(&mut sampler));
        Self {
            steady: layers.clone(),
            layers,
            moments: [Layers::blank(), Layers::blank()],
            steps: 0,
            sampler,
        }
    }

    /// To four decimal places, which keep the file short.
    pub fn steady(&self) -> Layers<N> {
        let mut layers = self.steady.clone();
        for weight in parts(&mut layers).into_iter().flatten() {
            *weight = (*weight * 1e4).round() / 1e4;
        }
        layers
    }

    /// Learns from `lessons` of the comparisons, picked at random, a `batch` at a time.
    pub fn fit(
        &mut self,
        comparisons: &VecDeque<Comparison<N>>,
        (lessons, batch): (usize, usize),
        rate: f32,
    ) {
        let mut slope = Layers::blank();
        for _ in 0..lessons / batch {
            for _ in 0..batch {
                let comparison = &comparisons[self.sampler.below(comparisons.len())];
                learn(&self.layers, comparison, &mut slope);
            }
            self.steps += 1;
            descend(self, &mut slope, rate);
        }
    }
}
