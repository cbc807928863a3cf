//! The chances of the next infection step.

use super::{Chain, CitySet, PerCity};

/// Probabilities, from 0 to 1, for one infection step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlook {
    pub any_outbreak: f64,
    pub expected_outbreaks: f64,
    pub drawn: PerCity<f64>,
    /// Chains that reach the city count too.
    pub outbreak: PerCity<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Risk {
    /// The chance of an epidemic before it.
    pub epidemic: f64,
    /// Exact, if no epidemic or event comes first.
    pub calm: Outlook,
    /// If there is an epidemic first. The epidemic's own outbreaks count.
    pub stormy: Outlook,
}

impl Outlook {
    /// Counts a chain that has probability `weight`, in a step in which some cities already `broke_out`.
    pub fn add(&mut self, chain: &Chain, weight: f64, broke_out: &mut CitySet) {
        for outbreak in &chain.outbreaks {
            self.expected_outbreaks += weight;
            self.any_outbreak += if broke_out.is_empty() { weight } else { 0.0 };
            self.outbreak[outbreak.city] += if broke_out.contains(outbreak.city) {
                0.0
            } else {
                weight
            };
            broke_out.insert(outbreak.city);
        }
    }
}
