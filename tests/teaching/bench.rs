//! The two models, against cases whose answers can be worked out on paper.

use cordon::testing::bench::*;

use super::*;

fn network(shape: Shape, size: usize) -> &'static Map {
    shape.draw(size, 1).read().unwrap().0
}

fn complete(size: usize) -> &'static Map {
    let mut map = Shape::Line.draw(size, 0);
    for (index, city) in map.cities.iter_mut().enumerate() {
        city.links = Some((0..index).map(short_name).collect());
    }
    map.read().unwrap().0
}

fn sir(map: &'static Map, transmission: f64, recovery: f64) -> Experiment {
    Experiment {
        model: Model::Sir,
        transmission,
        recovery,
        trials: 40_000,
        ..Experiment::on(map)
    }
}

fn chain(map: &'static Map, density: f64, transmission: f64) -> Experiment {
    Experiment {
        model: Model::Chain,
        density,
        ..sir(map, transmission, 1.0)
    }
}

fn protecting(mut experiment: Experiment, strategy: Strategy, count: usize) -> Experiment {
    (experiment.protection.strategy, experiment.protection.count) = (strategy, count);
    experiment
}

/// Each size's share of the trials is within four standard errors of its chance.
#[track_caller]
fn has_chances(experiment: &Experiment, chances: &[f64]) {
    let (histogram, trials) = (
        experiment.run_to_the_end().histogram,
        f64::from(experiment.trials),
    );
    assert_eq!(histogram.len(), chances.len());
    assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9);
    for (&count, chance) in histogram.iter().zip(chances) {
        let error = (chance * (1.0 - chance) / trials).sqrt();
        assert!(
            (f64::from(count) / trials - chance).abs() <= 4.0 * error,
            "{histogram:?} against {chances:?}"
        );
    }
}

#[track_caller]
fn has_mean(experiment: &Experiment, expected: f64) {
    let Estimate { mean, low, high } = experiment.run_to_the_end().estimate();
    assert!(
        (mean - expected).abs() <= high - low,
        "{mean} against {expected}"
    );
}

/// The mean number of cities reached on a line of `size`, when each link is crossed with `chance`.
fn along_a_line(size: i32, chance: f64) -> f64 {
    let pairs = (0..size).flat_map(|a| (0..size).map(move |b| chance.powi((a - b).abs())));
    pairs.sum::<f64>() / f64::from(size)
}

#[test]
fn on_a_line_each_city_is_reached_if_every_link_to_it_is_crossed() {
    let line = network(Shape::Line, 9);
    has_mean(&sir(line, 0.6, 1.0), along_a_line(9, 0.6));
    // A link is crossed before recovery with chance P / (1 - (1 - P)(1 - Q)).
    has_mean(
        &sir(line, 0.3, 0.25),
        along_a_line(9, 0.3 / (1.0 - 0.7 * 0.75)),
    );
    has_mean(&chain(line, 3.0, 0.6), along_a_line(9, 0.6));
    // A chain passes only through full cities.
    let full = (2.4_f64 / 3.0).powi(3);
    has_mean(&chain(line, 2.4, 0.9), full * along_a_line(9, 0.9 * full));
}

#[test]
fn a_star_spreads_through_its_hub_and_not_at_all_without_it() {
    let star = network(Shape::Star, 11);
    let (from_the_hub, from_a_leaf) = (1.0 + 10.0 * 0.4, 1.0 + 0.4 * (1.0 + 9.0 * 0.4));
    has_mean(
        &sir(star, 0.4, 1.0),
        (from_the_hub + 10.0 * from_a_leaf) / 11.0,
    );
    for strategy in [Strategy::Hubs, Strategy::Best] {
        let guarded = protecting(sir(star, 1.0, 1.0), strategy, 1);
        has_chances(
            &guarded,
            &[&[1.0 / 11.0, 10.0 / 11.0][..], &[0.0; 10]].concat(),
        );
        assert_eq!(
            guarded.run_to_the_end().protected,
            CitySet::of(star.find("A1").unwrap())
        );
    }
    // The one protected is the start, else the hub, else another leaf.
    let mut chances = [0.0; 12];
    (chances[0], chances[1], chances[10]) = (11.0 / 121.0, 10.0 / 121.0, 100.0 / 121.0);
    has_chances(
        &protecting(sir(star, 1.0, 1.0), Strategy::Random, 1),
        &chances,
    );
}

#[test]
fn a_triangle_follows_reed_and_frost() {
    let (p, q) = (0.3, 0.7);
    has_chances(
        &sir(complete(3), p, 1.0),
        &[0.0, q * q, 2.0 * p * q * q, p * p + 2.0 * p * p * q],
    );
}

#[test]
fn one_long_illness_makes_a_citys_links_fail_together() {
    // The mean of (1 - P)^(links x steps ill), which is the chance that so many links all fail.
    let all_fail = |links: i32| {
        let each_step = 0.8_f64.powi(links);
        0.3 * each_step / (1.0 - 0.7 * each_step)
    };
    let (one, two) = (all_fail(2), 2.0 * (all_fail(1) - all_fail(2)) * all_fail(1));
    has_chances(
        &sir(complete(3), 0.2, 0.3),
        &[0.0, one, two, 1.0 - one - two],
    );
}

#[test]
fn a_chain_in_a_triangle_can_fill_a_city_and_then_tip_it() {
    let (full, two) = (0.125, 0.375);
    let all = full * full + 2.0 * full * two;
    let pair = 2.0 * full * (1.0 - full - two);
    has_chances(
        &chain(complete(3), 1.5, 1.0),
        &[
            1.0 - full,
            full * (1.0 - all - pair),
            full * pair,
            full * all,
        ],
    );
}

#[test]
fn the_ends_of_each_range_are_certain() {
    let only = |size: usize| std::array::from_fn::<_, 49, _>(|at| f64::from(at == size));
    has_chances(&chain(world(), 0.0, 1.0), &only(0));
    has_chances(&chain(world(), 3.0, 1.0), &only(48));
    has_chances(&chain(world(), 3.0, 0.0), &only(1));
    has_chances(&sir(world(), 0.0, 1e-300), &only(1));
    has_chances(&sir(world(), 1e-9, 1e-300), &only(48));
    for strategy in [Strategy::Random, Strategy::Hubs, Strategy::Best] {
        has_chances(&protecting(sir(world(), 1.0, 1.0), strategy, 48), &only(0));
    }
}

#[test]
fn the_chain_model_is_the_games_own_rule() {
    let experiment = chain(world(), 2.3, 1.0);
    for number in 0..300 {
        let trial = experiment.trial(number, CitySet::EMPTY);
        let mut cubes = experiment.cubes_after(&trial, 0.0);
        cubes[trial.start] -= u8::from(trial.cases.is_empty());
        let context = SpreadContext {
            map: world(),
            links: LinkChanges::default(),
            capacity: FULL,
            barriers: Barriers::default(),
            cubes,
            shields: Shields::default(),
            supply: None,
            outbreaks_left: None,
        };
        let by_the_rules = spread(context, trial.start, 1).outbreaks;
        let causes: Vec<_> = by_the_rules
            .iter()
            .map(|outbreak| (outbreak.city, outbreak.caused_by))
            .collect();
        assert_eq!(
            Vec::from_iter(trial.cases.iter().map(|case| (case.city, case.caused_by))),
            causes
        );
    }
}

#[test]
fn on_a_ring_the_disease_goes_a_link_a_step_both_ways() {
    let mut experiment = sir(network(Shape::Ring, 7), 1.0, 1.0);
    let trial = experiment.trial(0, CitySet::EMPTY);
    let ill = [0.0, 1.0, 2.0, 3.0, 4.0].map(|step| trial.ill_after(step).len());
    assert_eq!(
        (ill, trial.over_after(2.0).len(), trial.last_step()),
        ([1, 2, 2, 2, 0], 3, 4.0)
    );
    let each: Vec<_> = experiment
        .run_to_the_end()
        .reproduction()
        .iter()
        .map(|generation| generation.1)
        .collect();
    assert_eq!(each, [2.0, 1.0, 1.0, 0.0]);
    experiment.measure = Measure::Peak;
    assert_eq!(
        experiment.run_to_the_end().estimate(),
        Estimate {
            mean: 2.0,
            low: 2.0,
            high: 2.0
        }
    );
}

#[test]
fn the_interval_holds_the_true_mean_nineteen_times_in_twenty() {
    let truth = along_a_line(9, 0.6);
    let holds = |&seed: &u64| {
        let experiment = Experiment {
            seed,
            trials: 400,
            ..sir(network(Shape::Line, 9), 0.6, 1.0)
        };
        let Estimate { low, high, .. } = experiment.run_to_the_end().estimate();
        (low..=high).contains(&truth)
    };
    let held = (0..1000).filter(holds).count();
    assert!((925..=975).contains(&held), "{held}");
}

#[test]
fn hubs_break_ties_by_name_and_the_search_cuts_a_line_evenly() {
    let protected = |experiment: Experiment| {
        let cities = experiment.run_to_the_end().protected.iter();
        cities
            .map(|city| experiment.map.name(city))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        protected(protecting(chain(world(), 2.0, 1.0), Strategy::Hubs, 3)),
        ["Baghdad", "Hong Kong", "Istanbul"]
    );
    let line = sir(network(Shape::Line, 11), 1.0, 1.0);
    assert_eq!(
        protected(protecting(line.clone(), Strategy::Best, 2)),
        ["A4", "A8"]
    );
    assert_eq!(
        protected(protecting(line, Strategy::Best, 3)),
        ["A3", "A6", "B1"]
    );
    // The bridge's ends have no more links than others, but one of them is the best.
    let villages = sir(network(Shape::Villages, 20), 1.0, 1.0);
    assert!(matches!(
        protected(protecting(villages, Strategy::Best, 1))[..],
        ["A1" | "B3"]
    ));
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads() {
    let experiment = Experiment {
        trials: 3000,
        ..protecting(sir(world(), 0.4, 0.7), Strategy::Best, 2)
    };
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| experiment.run_to_the_end())
    };
    assert_eq!(on(1), on(5));
    assert_ne!(
        on(1),
        Experiment {
            seed: 1,
            ..experiment.clone()
        }
        .run_to_the_end()
    );
}

#[test]
fn a_search_stops_when_it_is_told_to() {
    let experiment = protecting(chain(world(), 2.5, 1.0), Strategy::Best, 6);
    assert_eq!(experiment.run(&|done| done < 0.3), None);
}

#[test]
fn a_bars_trial_has_that_bars_size() {
    let experiment = Experiment {
        trials: 2000,
        ..protecting(chain(world(), 2.3, 0.9), Strategy::Random, 4)
    };
    let results = experiment.run_to_the_end();
    for (size, &trials) in (0..).zip(&results.histogram) {
        let found = results
            .next_with(size, 1990)
            .map(|number| experiment.trial(number, results.protected).cases.len());
        assert_eq!(found, (trials > 0).then_some(size.into()));
    }
}

#[test]
fn the_search_finds_cities_that_help_only_together() {
    let experiment = protecting(sir(world(), 1.0, 1.0), Strategy::Best, 2);
    // Cairo and São Paulo are Africa's only ways in, which leaves parts of 4 and 42 cities.
    assert_eq!(
        names(experiment.run_to_the_end().protected),
        ["Cairo", "São Paulo"]
    );
}
