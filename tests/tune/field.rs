//! Fits what Fieldwork's pieces are worth. A board is played on into the same futures with one piece
//! and without it, and the weights are those that best explain the difference.

use cordon::testing::{bots::classic::*, engine::Game, *};
use rayon::prelude::*;

use crate::{FIRST_SEED, asset, field_network};

const ROUNDS: u64 = 3;
const BEAM: usize = 8;
const FUTURES: u64 = 2;
/// The turns played in each.
const DEPTH: usize = 5;
/// How firmly a weight that little is known of stays where it was, in squared chance per log-odds.
const STIFFNESS: f64 = 3.0;

/// How a difference in the measures should have changed the chance, and what is left to explain.
type Equation = (FieldMeasures, f32);

/// `only` is a challenge that it must have.
fn start(game: u64, only: Option<Challenge>) -> Model {
    let mut sampler = Sampler(game);
    let new = &Role::ALL[Role::IN_BASE_GAME..Role::WITH_FIELDWORK];
    let first = sampler.below(new.len());
    let second = (first + 1 + sampler.below(new.len() - 1)) % new.len();
    let conditions = Conditions {
        roles: vec![Some(new[first]), None, Some(new[second]), None],
        epidemics: 5,
        events: true,
        fieldwork: Fieldwork {
            events: true,
            challenges: Challenge::ALL
                .into_iter()
                .filter(|&challenge| sampler.below(5) == 0 || only == Some(challenge))
                .collect(),
            ..Fieldwork::default()
        },
    };
    let dealt = conditions.deal(FIRST_SEED + game).position().unwrap();
    Model::of(&Classic::unrecorded(&dealt, None).view())
}

/// For each weight, whether it is fitted: all are, or `only` those named after a challenge.
fn fitted(only: Option<Challenge>) -> impl Iterator<Item = bool> {
    FieldWeights::names().map(move |name| {
        let subject = name.split(':').next().unwrap_or(name);
        only.is_none_or(|challenge| challenge.name().to_lowercase().starts_with(subject))
    })
}

/// Spends the actions, and returns the judge's score.
fn act(advisor: &Advisor, model: &mut Model) -> f32 {
    let search = Search::run(advisor, model, BEAM);
    let best = search.judged(model, BEAM)[0];
    model.board = search.nodes[best.node].board;
    best.score
}

/// Returns whether another turn begins.
fn end_turn(advisor: &Advisor, model: &mut Model, sampler: &mut Sampler) -> bool {
    if model.outcome().is_none() {
        model.play(Move::End, sampler);
        advisor.finish_the_turn(model, sampler);
    }
    model.outcome().is_none()
}

fn play_on(advisor: &Advisor, mut model: Model, future: u64) -> f32 {
    let mut score = 0.0;
    for turn in 0..DEPTH as u64 {
        // Afresh each turn, so that one more draw in one of a pair does not part their futures.
        if !end_turn(advisor, &mut model, &mut Sampler(future << 8 | turn)) {
            return f32::from(model.outcome() == Some(Outcome::Won));
        }
        score = act(advisor, &mut model);
    }
    Network::chance(score)
}

/// The same board less one thing, for each kind of thing that it has.
fn lesser_boards(model: &Model, sampler: &mut Sampler) -> Vec<Model> {
    let mut boards = Vec::new();
    let mut without = |count: usize, remove: &dyn Fn(&mut Board, usize)| {
        if count > 0 {
            let mut lesser = *model;
            remove(&mut lesser.board, sampler.below(count));
            boards.push(lesser);
        }
    };
    let Board {
        field, turn, cards, ..
    } = model.board;
    without(field.vaccines.len(), &|board, index| {
        _ = board.field.vaccines.remove(index)
    });
    without(field.volunteers.len(), &|board, index| {
        _ = board.field.volunteers.remove(index)
    });
    without(field.traced.len(), &|board, index| {
        _ = board.field.traced.remove(index)
    });
    without(field.cordons.len(), &|board, index| {
        _ = board.field.cordons.remove(index)
    });
    let empty = field.barriers().checkpoints;
    without(empty.len(), &|board, index| {
        board.field.checkpoints.retain(|&link| link != empty[index])
    });
    without(field.held.len(), &|board, index| {
        let cube = board.field.held.remove(index);
        board.cubes.supply[cube.colour as usize] += 1;
    });
    for (index, card) in field.silent.into_iter().enumerate() {
        without((!card.is_tested && card.turns > 0).into(), &|board, _| {
            board.field.silent[index].is_tested = true
        });
        without((card.cubes > 1).into(), &|board, _| {
            board.field.silent[index].cubes -= 1
        });
    }
    without((field.forewarned > 0).into(), &|board, _| {
        board.field.forewarned = 0
    });
    let passes = model.table().actions_to_pass_on() > 0;
    without(passes.into(), &|board, _| board.turn.actions_left = 0);
    without(field.season.is_some().into(), &|board, _| {
        board
            .field
            .season
            .iter_mut()
            .for_each(|season| season.turns = season.turns % 4 + 1)
    });
    for seat in 0..model.board.pawns.count.into() {
        let events = cards.hands[seat].events().iter();
        for event in
            events.filter(|event| !event.is_in_base_game() && turn.number.is_multiple_of(2))
        {
            without(1, &|board, _| {
                board.cards.hands[seat].remove(Card::Event(event))
            });
        }
    }
    boards
}

/// Now and then it uses an ability at random, so that those that it thinks little of are still tried.
fn explore(model: &mut Model, sampler: &mut Sampler) {
    let mut legal = Vec::new();
    model.legal_moves(&mut legal);
    legal.retain(|chosen| chosen.is_action() && chosen.target() == Some(Target::Disease));
    if !legal.is_empty() && sampler.below(3) == 0 {
        model.preview(legal[sampler.below(legal.len())]);
    }
}

fn equations(network: &Network, game: u64, only: Option<Challenge>) -> Vec<Equation> {
    let advisor = Advisor::new(network, Judge::built_in(), BEAM);
    let (mut model, mut sampler) = (start(game, only), Sampler(!game));
    let mut found = Vec::new();
    loop {
        explore(&mut model, &mut sampler);
        act(&advisor, &mut model);
        let mut lesser = lesser_boards(&model, &mut sampler);
        lesser.retain(|other| {
            let mut pairs = fitted(only)
                .zip(model.field_measures())
                .zip(other.field_measures());
            only.is_none() || pairs.any(|((is_fitted, one), other)| is_fitted && one != other)
        });
        let score = |model: &Model| {
            advisor
                .hearing(model, Moment::AfterActions)
                .score(&model.board, None)
        };
        let chance = Network::chance(score(&model));
        if model.outcome().is_none() && !lesser.is_empty() && (0.2..0.9).contains(&chance) {
            let first = sampler.below(1 << 40) as u64;
            let result = |model: &Model| {
                let futures =
                    (first..first + FUTURES).map(|future| play_on(&advisor, *model, future));
                futures.sum::<f32>() / FUTURES as f32
            };
            let (with, measures, slope) = (
                result(&model),
                model.field_measures(),
                chance * (1.0 - chance),
            );
            found.extend(lesser.iter().map(|other| {
                let others = other.field_measures();
                let expected = chance - Network::chance(score(other));
                (
                    std::array::from_fn(|index| slope * (measures[index] - others[index])),
                    with - result(other) - expected,
                )
            }));
        }
        if !end_turn(&advisor, &mut model, &mut sampler) {
            return found;
        }
    }
}

/// The change in the weights that leaves the least squared error, by coordinate descent.
fn solve(equations: &[Equation], only: Option<Challenge>) -> FieldMeasures {
    let mut change = [0.0; FIELD_MEASURES];
    let mut errors: Vec<_> = equations
        .iter()
        .map(|(_, error)| f64::from(*error))
        .collect();
    let free: Vec<_> = (0..)
        .zip(fitted(only))
        .filter_map(|(index, is_fitted)| is_fitted.then_some(index))
        .collect();
    for &index in free.iter().cycle().take(100 * free.len()) {
        let column = || {
            equations
                .iter()
                .map(|(measures, _)| f64::from(measures[index]))
        };
        let pull: f64 = column()
            .zip(&errors)
            .map(|(measure, error)| measure * error)
            .sum();
        let step = (pull - STIFFNESS * change[index])
            / (column().map(|measure| measure * measure).sum::<f64>() + STIFFNESS);
        change[index] += step;
        errors
            .iter_mut()
            .zip(column())
            .for_each(|(error, measure)| *error -= step * measure);
    }
    change.map(|change| change as f32)
}

/// If one of `arguments` names a challenge, only its weights change, and so only its games.
pub fn tune(games: u64, arguments: &[String]) {
    let is_named = |challenge: &Challenge| arguments.iter().any(|word| word == challenge.name());
    let only = Challenge::ALL.into_iter().find(is_named);
    let mut network = field_network();
    for round in 0..ROUNDS {
        let games = (round * games / ROUNDS..(round + 1) * games / ROUNDS).into_par_iter();
        let equations: Vec<_> = games
            .flat_map_iter(|game| equations(&network, game, only))
            .collect();
        // Later rounds move less, so that the result is not the last one's noise.
        let rate = 1.0 / (1.0 + round as f32 / 2.0);
        let weights = network.field.0.iter_mut();
        weights
            .zip(solve(&equations, only))
            .for_each(|(weight, change)| *weight += rate * change);
        println!(
            "round {round}: {} pairs, {:.3?}",
            equations.len(),
            network.field.0
        );
    }
    let named = FieldWeights::names().zip(network.field.0);
    let lines: Vec<_> = named
        .map(|(name, weight)| format!("  {name:?}: {weight:.3}"))
        .collect();
    std::fs::write(
        asset("field.json"),
        format!("{{\n{}\n}}\n", lines.join(",\n")),
    )
    .unwrap();
}
