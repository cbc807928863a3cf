//! An experiment as people write it, in a file or as flags, and its one checked conversion.

use super::{
    Experiment, Goal, MAX_CURVES, MAX_TRIALS, Measure, Model, Number, Protection, Strategy, Study,
};
use crate::{
    engine::{
        Fault, Flaw, Lexicon, Path,
        reading::{ensure, items, length, list, listed, name, number, optional_fields},
    },
    outbreak::{City, FULL, Map},
};

optional_fields! {
    /// Unchecked. `docs/formats.md` defines the fields.
    WrittenExperiment {
        [model]: String,
        [density]: f64,
        [transmission]: f64,
        [recovery]: f64,
        [protect]: String,
        [count]: i64,
        [cities]: Vec<String>,
        [trials]: i64,
        [seed]: u64,
    }
}

optional_fields! {
    /// A scenario's `experiment`, unchecked. What a curve leaves out is as in `setup`.
    WrittenStudy {
        [setup]: WrittenExperiment,
        [measure]: String,
        [sweep]: String,
        [curves]: Vec<WrittenExperiment>,
        [most_protected]: i64,
        [most_mean]: f64,
    }
}

fn within(found: f64, most: u8, above: bool, at: &Path) -> Result<f64, Fault> {
    let fits = found <= most.into() && if above { found > 0.0 } else { found >= 0.0 };
    let flaw = Flaw::NotWithin {
        found: crate::engine::excerpt(&found.to_string()),
        most,
        above,
    };
    ensure(fits, flaw, at).map(|()| found)
}

impl WrittenExperiment {
    pub fn of(experiment: &Experiment) -> Self {
        let protection = &experiment.protection;
        let is_chosen = protection.strategy == Strategy::Chosen;
        let given = |number| experiment.has(number).then(|| experiment.get(number));
        let cities = listed(protection.cities_chosen().iter().copied(), |city| {
            experiment.map.name(city)
        });
        Self {
            model: Some(experiment.model.name().into()),
            density: given(Number::Density),
            transmission: given(Number::Transmission),
            recovery: given(Number::Recovery),
            protect: (!is_chosen).then(|| protection.strategy.name().into()),
            count: (!is_chosen).then_some(protection.count as i64),
            cities: is_chosen.then(|| cities.unwrap_or_default()),
            trials: Some(experiment.trials.into()),
            seed: Some(experiment.seed),
        }
    }

    /// What it leaves out is as in `usual`.
    pub fn read(
        &self,
        usual: &Experiment,
        cities: &Lexicon<City>,
        at: &Path,
    ) -> Result<Experiment, Fault> {
        let chance = |written: Option<f64>, unset, most, field| {
            within(
                written.unwrap_or(unset),
                most,
                field == "recovery",
                &at.field(field),
            )
        };
        let model = self.model.as_deref().unwrap_or(usual.model.name());
        let found = self.trials.unwrap_or(usual.trials.into());
        let (least, most) = (1, MAX_TRIALS.into());
        ensure(
            (least..=most).contains(&found),
            Flaw::OutOfRange { found, least, most },
            &at.field("trials"),
        )?;
        Ok(Experiment {
            model: name(Model::names(), model, &at.field("model"))?,
            density: chance(self.density, usual.density, FULL, "density")?,
            transmission: chance(self.transmission, usual.transmission, 1, "transmission")?,
            recovery: chance(self.recovery, usual.recovery, 1, "recovery")?,
            protection: self.protection(usual, cities, at)?,
            trials: found as u32,
            seed: self.seed.unwrap_or(usual.seed),
            ..usual.clone()
        })
    }

    fn protection(
        &self,
        usual: &Experiment,
        cities: &Lexicon<City>,
        at: &Path,
    ) -> Result<Protection, Fault> {
        if let Some(written) = &self.cities {
            ensure(
                self.protect.is_none(),
                Flaw::NotWith("protect"),
                &at.field("cities"),
            )?;
            ensure(
                self.count.is_none(),
                Flaw::NotWith("count"),
                &at.field("cities"),
            )?;
            let mut chosen = Vec::new();
            for (typed, at) in items(written, &at.field("cities")) {
                let city = name(cities, typed, &at)?;
                ensure(
                    !chosen.contains(&city),
                    Flaw::Twice(usual.map.name(city).into()),
                    &at,
                )?;
                chosen.push(city);
            }
            return Ok(Protection::of(chosen));
        }
        let mut protection = usual.protection.clone();
        if let Some(typed) = &self.protect {
            protection.strategy = name(Strategy::names(), typed, &at.field("protect"))?;
            let is_named = protection.strategy != Strategy::Chosen;
            ensure(is_named, Flaw::OnlyWith("cities"), &at.field("protect"))?;
        }
        if let Some(found) = self.count {
            let most = usual.map.cities().len() as u8;
            protection.count = number(found, 0..=most, &at.field("count"))?.into();
        }
        Ok(protection)
    }
}

impl WrittenStudy {
    pub fn of(study: &Study) -> Self {
        let curves = study.kept.iter().map(WrittenExperiment::of).collect();
        Self {
            setup: Some(WrittenExperiment::of(&study.experiment)),
            measure: Some(study.experiment.measure.name().into()),
            sweep: Some(study.sweep.name().into()),
            curves: (!study.kept.is_empty()).then_some(curves),
            most_protected: study.goal.map(|goal| goal.cities as i64),
            most_mean: study.goal.map(|goal| goal.mean),
        }
    }

    pub fn read(&self, map: &'static Map, cities: &Lexicon<City>) -> Result<Study, Fault> {
        let at = |field| Path::of("experiment").field(field);
        let mut usual = Experiment::on(map);
        if let Some(measure) = &self.measure {
            usual.measure = name(Measure::names(), measure, &at("measure"))?;
        }
        let setup = self.setup.clone().unwrap_or_default();
        let mut study = Study::of(setup.read(&usual, cities, &at("setup"))?);
        if let Some(sweep) = &self.sweep {
            study.sweep = name(Number::names(), sweep, &at("sweep"))?;
        }
        length(list(&self.curves), 0..=MAX_CURVES, &at("curves"))?;
        for (curve, at) in items(list(&self.curves), &at("curves")) {
            study.kept.push(curve.read(&study.experiment, cities, &at)?);
        }
        let most = map.cities().len() as u8;
        study.goal = match (self.most_protected, self.most_mean) {
            (None, None) => None,
            (Some(_), None) => return Err(Flaw::OnlyWith("most_mean").at(&at("most_protected"))),
            (None, Some(_)) => return Err(Flaw::OnlyWith("most_protected").at(&at("most_mean"))),
            (Some(cities), Some(mean)) => Some(Goal {
                cities: number(cities, 1..=most, &at("most_protected"))?.into(),
                mean: within(mean, most, false, &at("most_mean"))?,
            }),
        };
        Ok(study)
    }
}
