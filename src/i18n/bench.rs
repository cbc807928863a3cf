//! Experiments and their results, in words.

use super::{Words, say};
use crate::bench::{Estimate, Experiment, Measure, Model, Number, Protection, Results, Strategy};

/// A curve's name lists no more cities than this.
const MOST_NAMED: usize = 3;

impl Words {
    /// A number with as few decimal places as it needs, up to four.
    pub fn figure(self, number: f64) -> String {
        let digits = format!("{number:.4}");
        match digits.trim_end_matches('0').split_once('.') {
            _ if number != 0.0 && !(1e-4..1e7).contains(&number) => format!("{number:.1e}"),
            Some((_, fraction)) if !fraction.is_empty() => self.decimal(number, fraction.len()),
            _ => self.number(number.round() as usize),
        }
    }

    pub fn model(self, model: Model) -> String {
        say!(self, &format!("model-{}", model.name()))
    }

    pub fn rule_of(self, model: Model) -> String {
        match model {
            Model::Chain => say!(self, "bench-chain-rule"),
            Model::Sir => say!(self, "bench-sir-rule"),
        }
    }

    pub fn strategy(self, strategy: Strategy) -> String {
        say!(self, &format!("strategy-{}", strategy.name()))
    }

    pub fn quantity(self, number: Number) -> String {
        say!(self, &format!("quantity-{}", number.name()))
    }

    /// What is counted of each trial.
    pub fn measure(self, experiment: &Experiment) -> String {
        match (experiment.model, experiment.measure) {
            (Model::Chain, Measure::Size) => say!(self, "measure-outbreaks"),
            (Model::Chain, Measure::Peak) => say!(self, "measure-most-outbreaks"),
            (Model::Sir, Measure::Size) => say!(self, "measure-infected"),
            (Model::Sir, Measure::Peak) => say!(self, "measure-most-infected"),
        }
    }

    fn setting(self, experiment: &Experiment, number: Number) -> String {
        let value = self.figure(experiment.get(number));
        say!(
            self,
            "bench-setting",
            name = self.quantity(number),
            value = value
        )
    }

    /// With no `count`, how the cities are picked.
    fn protection(self, protection: &Protection, with_count: bool) -> String {
        let chosen = if with_count {
            protection.cities_chosen()
        } else {
            &protection.chosen
        };
        let strategy = self.strategy(protection.strategy);
        match protection.strategy {
            Strategy::None => say!(self, "bench-unprotected"),
            Strategy::Chosen if chosen.is_empty() => say!(self, "bench-unprotected"),
            Strategy::Chosen if chosen.len() <= MOST_NAMED => {
                say!(
                    self,
                    "bench-protecting",
                    how = self.cities(chosen.iter().copied())
                )
            }
            Strategy::Chosen => {
                let first = self.city(chosen[0]);
                say!(
                    self,
                    "bench-protecting",
                    how = say!(
                        self,
                        "notice-crates",
                        first = first,
                        more = chosen.len() - 1
                    )
                )
            }
            _ if with_count => say!(
                self,
                "bench-protecting-count",
                how = strategy,
                count = protection.count
            ),
            _ => say!(self, "bench-protecting", how = strategy),
        }
    }

    /// All that decides its results, but for the map.
    pub fn experiment(self, experiment: &Experiment) -> String {
        self.conditions(experiment, None)
    }

    /// The same, less a number that is `swept` and the protection, which each curve has its own of.
    pub fn conditions(self, experiment: &Experiment, swept: Option<Number>) -> String {
        let is_fixed = |&number: &Number| {
            number != Number::Count && Some(number) != swept && experiment.has(number)
        };
        let numbers = Number::ALL.into_iter().filter(is_fixed);
        let mut parts = vec![self.model(experiment.model)];
        parts.extend(numbers.map(|number| self.setting(experiment, number)));
        parts.extend(
            swept
                .is_none()
                .then(|| self.protection(&experiment.protection, true)),
        );
        let trials = self.number(experiment.trials as usize);
        say!(
            self,
            "bench-experiment",
            parts = parts.join(" · "),
            trials = trials,
            seed = experiment.seed.to_string()
        )
    }

    /// Its protection, and whatever else sets it apart from the `others` on its chart.
    pub fn curve(self, experiment: &Experiment, swept: Number, others: &[&Experiment]) -> String {
        let mut parts = vec![self.protection(&experiment.protection, swept != Number::Count)];
        let has_other_models = others.iter().any(|other| other.model != experiment.model);
        parts.extend(has_other_models.then(|| self.model(experiment.model)));
        for number in [Number::Density, Number::Transmission, Number::Recovery] {
            let differs = |other: &&Experiment| {
                other.has(number) && other.get(number) != experiment.get(number)
            };
            if number != swept && experiment.has(number) && others.iter().any(differs) {
                parts.push(self.setting(experiment, number));
            }
        }
        parts.join(" · ")
    }

    /// The cities, where they are the same in every trial.
    pub fn protected(self, experiment: &Experiment, results: &Results) -> Option<String> {
        let cities = say!(
            self,
            "bench-protected",
            cities = self.cities(results.protected)
        );
        let caveat = (experiment.protection.strategy == Strategy::Best)
            .then(|| say!(self, "bench-no-proof"));
        let sentences: Vec<_> = [cities].into_iter().chain(caveat).collect();
        (!results.protected.is_empty()).then(|| self.paragraph(&sentences))
    }

    pub fn estimate(
        self,
        experiment: &Experiment,
        Estimate { mean, low, high }: Estimate,
    ) -> String {
        let [mean, low, high] = [mean, low, high].map(|figure| self.decimal(figure, 2));
        say!(
            self,
            "bench-estimate",
            measure = self.measure(experiment),
            mean = mean,
            low = low,
            high = high
        )
    }
}
