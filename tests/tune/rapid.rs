//! Teaches Rapid Response's network by TD(λ), from games with time tokens to spare.

use cordon::testing::{
    bots::{Sampler, rapid::*},
    engine::{History, Outcome},
    rapid::{Handful, Level, Phase, Rapid, Scenario},
};

use crate::{
    layers_fitting::{Comparison, Example},
    schooling::Schooling,
};

const LAMBDA: f32 = 0.75;
/// In its first rounds it watches `quick`, since by itself it would hardly ever deliver.
const ROUNDS_WATCHED: u64 = 12;
/// One click in so many is one of the best few, to find out how good they are.
const CURIOSITY: usize = 14;

struct Click {
    /// The table that it led to, and what the network made of that.
    lesson: Option<([f32; FEATURES], f32)>,
    /// Of the best click that there was.
    best: f32,
    discount: f32,
}

/// The result is the clicks for each city.
fn self_play(weights: &Weights, round: u64, seed: u64) -> (Vec<Comparison<FEATURES>>, f32) {
    let crew = Crew { weights, throws: 0 };
    let mut sampler = Sampler(seed);
    let levels = [
        Level::Heroic,
        Level::Veteran,
        Level::Heroic,
        Level::Veteran,
        Level::Normal,
    ];
    let conditions = Conditions {
        level: levels[sampler.below(levels.len())],
        players: [3, 3, 3, 3, 2, 4][sampler.below(6)],
        crises: sampler.below(8) == 0,
        click: USUAL_CLICK,
    };
    let setup = Scenario {
        deal: None,
        tokens: Some(9),
        ..conditions.deal(seed)
    };
    let mut history = History::<Rapid>::new(setup.position().unwrap());
    let cities =
        |history: &History<Rapid>| history.view().face_up.len() + usize::from(history.view().deck);
    let at_first = cities(&history);
    let (mut clicks, mut made) = (Vec::new(), 0);
    while history.outcome().is_none() {
        let view = history.view();
        let plan = |gesture| view.plan(gesture, Handful::default()).unwrap();
        made += 1;
        if view.phase() != Some(Phase::Actions) {
            click(&mut history, USUAL_CLICK, &plan(quick::gesture(&view)));
            continue;
        }
        let (best, sequel) = if round < ROUNDS_WATCHED {
            let sequel = Sequel::of(&view, quick::gesture(&view)).unwrap();
            (crew.at_a_glance(&sequel), sequel)
        } else {
            let ranked = crew.ranked(&view);
            let among = match sampler.below(CURIOSITY * 5) {
                0 => ranked.len(),
                1..5 => ranked.len().min(4),
                _ => 1,
            };
            (ranked[0].0, ranked[sampler.below(among)].1)
        };
        if !click(&mut history, USUAL_CLICK, &plan(sequel.gesture)) {
            continue;
        }
        let (view, aloft) = match sequel.dice {
            Dice::Aloft(dice) => (sequel.view, dice),
            Dice::Waste(_) => (history.view(), 0),
        };
        let lesson = view.outcome().is_none().then(|| describe(&view, aloft));
        clicks.push(Click {
            lesson: lesson.map(|inputs| (inputs, weights.worth(&inputs))),
            best,
            discount: sequel.discount(),
        });
    }
    let lambda = if round < ROUNDS_WATCHED { 0.97 } else { LAMBDA };
    let mut comparisons = Vec::new();
    let mut next = None;
    for Click {
        lesson,
        best,
        discount,
    } in clicks.into_iter().rev()
    {
        let mut surprise = 0.0;
        if let (Some((inputs, own)), Some(target)) = (lesson, next) {
            surprise = target - own;
            comparisons.push(Comparison {
                examples: vec![Example {
                    inputs,
                    first_score: 0.0,
                    target,
                }],
                level: target,
            });
        }
        next = Some(best + lambda * discount * surprise);
    }
    let penalty = if history.outcome() == Some(Outcome::Waste) {
        50
    } else {
        0
    };
    (
        comparisons,
        (made + penalty) as f32 / (at_first - cities(&history)).max(1) as f32,
    )
}

pub fn tune(rounds: u64, resumed: bool) {
    let schooling = Schooling {
        file: "rapid.json",
        measure: "clicks a city",
        games_per_round: 60,
        comparisons_kept: 150_000,
        batch: 256,
        uses: 2,
        rate: 0.0006,
    };
    schooling.run(rounds, resumed, self_play);
}
