//! The neural network that each game's strong player judges by. `cargo tune` learns its weights.

use serde::{Deserialize, Serialize};

/// The units of the first layer, and of the second.
pub const WIDE: usize = 96;
pub const NARROW: usize = 32;

/// Two layers of rectified units. Each matrix has a row for each of its inputs, which come in 32s.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Layers<const INPUTS: usize> {
    pub first: Vec<f32>,
    pub first_thresholds: Vec<f32>,
    pub second: Vec<f32>,
    pub second_thresholds: Vec<f32>,
    /// From the units of the first layer, and then those of the second.
    pub outward: Vec<f32>,
}

/// Adds `times` a row of weights to `sums`.
#[inline(always)]
pub fn add_row<const N: usize>(sums: &mut [f32; N], weights: &[f32], row: usize, times: f32) {
    let row = &weights.as_chunks::<N>().0[row];
    for unit in 0..N {
        sums[unit] += times * row[unit];
    }
}

/// In lanes, so that it is quick and every processor gives the same bits.
#[inline(always)]
pub fn dot(values: &[f32], weights: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (values, weights) in values
        .as_chunks::<8>()
        .0
        .iter()
        .zip(weights.as_chunks::<8>().0)
    {
        for lane in 0..8 {
            lanes[lane] += values[lane] * weights[lane];
        }
    }
    lanes.iter().sum()
}

/// Adds the rows of `weights`, each times its input. Most inputs are zero, and cost nothing.
#[inline(always)]
fn add_rows<const N: usize>(sums: &mut [f32; N], weights: &[f32], inputs: &[f32]) {
    let mut total = *sums;
    for (block, inputs) in inputs.as_chunks::<32>().0.iter().enumerate() {
        let mut used = 0_u32;
        for (bit, &input) in inputs.iter().enumerate() {
            used |= u32::from(input != 0.0) << bit;
        }
        while used != 0 {
            let bit = used.trailing_zeros() as usize;
            add_row(&mut total, weights, block * 32 + bit, inputs[bit]);
            used &= used - 1;
        }
    }
    *sums = total;
}

impl<const INPUTS: usize> Layers<INPUTS> {
    /// One that scores everything zero.
    pub fn blank() -> Self {
        Self {
            first: vec![0.0; INPUTS * WIDE],
            first_thresholds: vec![0.0; WIDE],
            second: vec![0.0; WIDE * NARROW],
            second_thresholds: vec![0.0; NARROW],
            outward: vec![0.0; WIDE + NARROW],
        }
    }

    /// The first layer, before it is rectified.
    #[inline(always)]
    pub fn sums(&self, inputs: &[f32; INPUTS]) -> [f32; WIDE] {
        let mut sums = [0.0; WIDE];
        add_row(&mut sums, &self.first_thresholds, 0, 1.0);
        add_rows(&mut sums, &self.first, inputs);
        sums
    }

    /// The sums of other inputs than those of `known`.
    #[inline(always)]
    pub fn sums_near(
        &self,
        known: &([f32; INPUTS], [f32; WIDE]),
        inputs: &[f32; INPUTS],
    ) -> [f32; WIDE] {
        let mut changes = *inputs;
        for (change, known) in changes.iter_mut().zip(&known.0) {
            *change -= known;
        }
        let mut sums = known.1;
        add_rows(&mut sums, &self.first, &changes);
        sums
    }

    /// The units of both layers.
    #[inline(always)]
    pub fn units(&self, sums: &[f32; WIDE]) -> [f32; WIDE + NARROW] {
        let mut units = [0.0; WIDE + NARROW];
        for unit in 0..WIDE {
            units[unit] = sums[unit].max(0.0);
        }
        let mut second = [0.0; NARROW];
        add_row(&mut second, &self.second_thresholds, 0, 1.0);
        add_rows(&mut second, &self.second, &units[..WIDE]);
        for unit in 0..NARROW {
            units[WIDE + unit] = second[unit].max(0.0);
        }
        units
    }
}

/// Log-odds as a share.
pub fn logistic(score: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-score))
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn score<const INPUTS: usize>(layers: &Layers<INPUTS>, inputs: &[f32; INPUTS]) -> f32 {
    dot(&layers.units(&layers.sums(inputs)), &layers.outward)
}

impl<const INPUTS: usize> Layers<INPUTS> {
    /// Weights that are built into the program.
    pub(super) fn parse(json: &str) -> Self {
        serde_json::from_str(json).expect("the built-in weights are sound")
    }

    /// From 0 to 1.
    pub fn worth(&self, inputs: &[f32; INPUTS]) -> f32 {
        logistic(score(self, inputs))
    }
}

/// A network's inputs, as they are filled in from the first.
pub struct Inputs<const INPUTS: usize> {
    pub values: [f32; INPUTS],
    next: usize,
}

impl<const INPUTS: usize> Default for Inputs<INPUTS> {
    fn default() -> Self {
        Self {
            values: [0.0; INPUTS],
            next: 0,
        }
    }
}

impl<const INPUTS: usize> Inputs<INPUTS> {
    #[inline]
    pub fn amount(&mut self, amount: f32) {
        self.values[self.next] = amount;
        self.next += 1;
    }

    /// Sets aside an input for each combination of some numbers, each of which has so many values.
    #[inline]
    pub fn table<const N: usize>(&mut self, sizes: [u8; N]) -> Table<N> {
        let first = self.next;
        self.next += sizes.map(usize::from).iter().product::<usize>();
        Table { first, sizes }
    }

    /// A number beyond its last value counts as that.
    #[inline]
    pub fn count<const N: usize>(&mut self, table: Table<N>, numbers: [u8; N]) {
        let place = |place, (number, size): (u8, u8)| {
            place * usize::from(size) + usize::from(number.min(size - 1))
        };
        self.values[table.first + numbers.into_iter().zip(table.sizes).fold(0, place)] += 1.0;
    }

    /// A table with one entry. Each pair is a number, and how many values it has.
    #[inline]
    pub fn one_of<const N: usize>(&mut self, numbers: [(u8, u8); N]) {
        let table = self.table(numbers.map(|(_, size)| size));
        self.count(table, numbers.map(|(number, _)| number));
    }
}

#[derive(Clone, Copy)]
pub struct Table<const N: usize> {
    first: usize,
    sizes: [u8; N],
}
