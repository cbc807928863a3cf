//! Teaches Express's network. As for the classic judge, each lesson compares a few eves of the city
//! rolls in one future, and the game's own TD(λ) target keeps its scores chances.

use cordon::testing::{
    PerColour,
    bots::{Sampler, express::*},
    engine::{Game, Outcome},
    express::{Express, Face, Happening, Level, Move, Role, Scenario, Step, View},
};

use crate::{
    layers_fitting::{Comparison, Example},
    schooling::Schooling,
};

const LAMBDA: f32 = 0.6;
/// In its first rounds it watches `quick`, since by itself it would hardly ever win.
const ROUNDS_WATCHED: u64 = 10;

fn any<T: Copy>(things: &[T], sampler: &mut Sampler) -> T {
    things[sampler.below(things.len())]
}

/// `eve` first, and then others that the turn could have come to.
fn compare(
    solver: Solver,
    start: &View,
    eve: Eve,
    sampler: &mut Sampler,
) -> Vec<Example<FEATURES>> {
    let at_a_glance = |end: TurnEnd| (solver.on_the_eve(&Eve::calm(end.view)), end.view);
    let mut ends: Vec<_> = TurnEnd::all(start)
        .into_iter()
        .filter(|end| !end.is_won())
        .map(at_a_glance)
        .collect();
    ends.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut eves = vec![eve];
    for among in [3, 8, 20, usize::MAX] {
        let mut rival = eve;
        if among <= 20 || sampler.below(5) == 0 {
            let end = any(&ends[..among.min(ends.len())], sampler).1;
            rival.view = View {
                pawn: end.pawn,
                cubes: end.cubes,
                ..eve.view
            };
            // No end that is tried leaves a cube for nothing, and the coach must judge those that do.
            if among > 20 {
                rival.view.cubes = start.cubes;
            }
            if end.cured != eve.view.cured {
                rival = Eve::calm(end);
            }
        } else {
            let keepable: Vec<_> = Face::ALL
                .into_iter()
                .filter(|&face| eve.view.can_keep(face))
                .collect();
            let pair = [(); 2].map(|()| any(&keepable, sampler));
            let cured = eve.view.cured;
            let research = PerColour::from_fn(|colour| {
                if cured[colour] {
                    0
                } else {
                    start.research[colour]
                }
            });
            let before = View {
                research,
                marker: start.marker,
                ..eve.view
            };
            rival = solver.settle(Eve::keeping(&before, pair).unwrap_or(eve)).1;
        }
        eves.push(rival);
    }
    let future = Sampler(sampler.below(usize::MAX) as u64);
    let role = Role::ALL
        .get(sampler.below(6))
        .copied()
        .unwrap_or(Role::Medic);
    let example = |eve: &Eve| Example {
        inputs: describe(eve).0,
        first_score: 0.0,
        target: solver
            .next_morning(eve, future, Some(role))
            .map_or(0.0, |(chance, _)| chance),
    };
    eves.iter().map(example).collect()
}

fn self_play(weights: &Weights, round: u64, seed: u64) -> (Vec<Comparison<FEATURES>>, f32) {
    let solver = Solver {
        weights,
        shortlist: 1,
        futures: 0,
    };
    let mut sampler = Sampler(seed);
    let levels = [Level::Introductory, Level::Standard, Level::Standard];
    let level = any(&levels, &mut sampler);
    let mut game = Express::start(&Scenario::dealt(seed, level).position().unwrap());
    // For each turn: the chance as it began, and the eve that it came to.
    let mut turns: Vec<(f32, View, Option<Eve>)> = Vec::new();
    while game.view().outcome().is_none() {
        let view = game.view();
        if view.turn.step == Step::Actions {
            turns.push((solver.chance(&view), view, None));
        }
        let is_careless = seed.is_multiple_of(7) && sampler.below(3) == 0;
        let moves = match round < ROUNDS_WATCHED || is_careless {
            true => quick::advice(&view),
            false => solver.advice(&view),
        };
        for chosen in moves {
            let before = game.view();
            game.take_journal();
            game.play(chosen).unwrap();
            let journal = game.take_journal();
            let rolls = journal
                .iter()
                .any(|entry| matches!(entry.what, Happening::CityRolled { .. } | Happening::Slept));
            let eve = &mut turns.last_mut().unwrap().2;
            *eve = match chosen {
                _ if !rolls || eve.is_some() => *eve,
                Move::Keep(faces) => {
                    let kept: Vec<_> = before.faces(true).chain(faces).collect();
                    let mut eve = Eve::keeping(&before, [kept[0], kept[1]]).unwrap();
                    eve.view.turn.quiet_night =
                        journal.iter().any(|entry| entry.what == Happening::Slept);
                    Some(solver.settle(eve).1)
                }
                _ => Some(Eve::calm(after(&before, chosen))),
            };
        }
    }
    let won = f32::from(game.view().outcome() == Some(Outcome::Won));
    let lambda = if round < ROUNDS_WATCHED { 0.9 } else { LAMBDA };
    let (mut comparisons, mut level) = (Vec::new(), won);
    for (chance, start, eve) in turns.into_iter().rev() {
        let mut surprise = 0.0;
        if let Some(eve) = eve {
            surprise = level - solver.on_the_eve(&eve);
            let examples = compare(solver, &start, eve, &mut sampler);
            comparisons.push(Comparison { examples, level });
        }
        level = (chance + lambda * surprise).clamp(-0.2, 1.2);
    }
    (comparisons, 100.0 * won)
}

pub fn tune(rounds: u64, resumed: bool) {
    let schooling = Schooling {
        file: "express.json",
        measure: "percent won",
        games_per_round: 200,
        comparisons_kept: 250_000,
        batch: 128,
        uses: 6,
        rate: 0.0006,
    };
    schooling.run(rounds, resumed, self_play);
}
