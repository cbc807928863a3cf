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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Risk {
    /// The chance of one at the next opportunity. One that is drawn and waiting is certain.
    pub epidemic: f64,
    /// That opportunity is next turn's, so this turn's infections are `calm` whatever it brings.
    pub calm_comes_first: bool,
    /// Exact, if no epidemic or event comes first.
    pub calm: Outlook,
    /// If there is an epidemic first. The epidemic's own outbreaks count.
    pub stormy: Outlook,
}

impl Outlook {
    /// Adds `other`, which has probability `weight`.
    pub fn blend(&mut self, other: &Self, weight: f64, cities: CitySet) {
        self.any_outbreak += weight * other.any_outbreak;
        self.expected_outbreaks += weight * other.expected_outbreaks;
        for city in cities {
            self.drawn[city] += weight * other.drawn[city];
            self.outbreak[city] += weight * other.outbreak[city];
        }
    }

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
