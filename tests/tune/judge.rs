//! Teaches the judge. A turn's result depends far more on the cards than on the choice, so each
//! lesson is a comparison: a few ways to play one turn, each followed into the same future.
//! The differences teach it to choose, and the game's own TD(λ) target keeps its scores chances.

use std::collections::VecDeque;

use cordon::testing::{bots::classic::*, *};
use rayon::prelude::*;

use crate::{
    asset,
    layers_fitting::{self, Fitter},
    start,
};

type Comparison = layers_fitting::Comparison<DETAILS>;
type Example = layers_fitting::Example<DETAILS>;

/// The comparisons in a batch, and how often each is used.
const BATCH: usize = 64;
const USES: usize = 6;
const GAMES_PER_ROUND: u64 = 120;
const COMPARISONS_KEPT: usize = 300_000;
const LAMBDA: f32 = 0.7;
const BEAM: usize = 12;
/// Besides the best turn, one is tried from among so many of the best.
const RIVALS: [usize; 3] = [4, 12, 2 * BEAM];
/// One game in so many has careless turns, since the coach must judge those too.
const CARELESS: u64 = 7;

/// The ways to end a turn that are compared, the best first.
#[derive(Clone)]
struct Turn {
    start: Model,
    ends: Vec<Board>,
    /// After the best of them.
    chance: f32,
}

fn think(advisor: &Advisor, start: Model, sampler: &mut Sampler) -> Turn {
    let mut turn = Turn {
        start,
        ends: Vec::new(),
        chance: 0.0,
    };
    if start.outcome().is_some() {
        return turn;
    }
    if start.winning_turn(advisor.refused).is_some() {
        turn.chance = 1.0;
        return turn;
    }
    let search = Search::run(advisor, &start, advisor.beam);
    let judged = search.judged(&start, advisor.shortlist);
    turn.chance = Network::chance(judged[0].score);
    let mut nodes = vec![judged[0].node];
    for among in RIVALS {
        let fresh = judged.iter().take(among).map(|judged| judged.node);
        let fresh: Vec<_> = fresh.filter(|node| !nodes.contains(node)).collect();
        nodes.extend(fresh.get(sampler.below(fresh.len())));
    }
    if sampler.below(5) == 0 {
        nodes.pop_if(|last| *last != judged[0].node);
        nodes.push(sampler.below(search.nodes.len()));
    }
    let can_go_on = start.decks.player.size() >= CARDS_PER_DRAW;
    if can_go_on {
        turn.ends = nodes.iter().map(|&node| search.nodes[node].board).collect();
    }
    turn
}

fn example(advisor: &Advisor, model: &Model, moment: Moment, target: f32) -> Example {
    let details = advisor.hearing(model, moment).details(&model.board);
    Example {
        first_score: advisor.network.score_details(&details),
        inputs: details,
        target,
    }
}

/// The comparisons of one game, and whether it was won.
fn self_play(judge: &Judge, game: u64) -> (Vec<Comparison>, bool) {
    let advisor = Advisor::new(Network::built_in(), judge, BEAM);
    let mut sampler = Sampler(game);
    let mut turn = think(&advisor, start(game), &mut sampler);
    let mut played = Vec::new();
    let mut between = Vec::new();
    while !turn.ends.is_empty() {
        let careless = game.is_multiple_of(CARELESS) && sampler.below(3) == 0;
        if careless {
            turn.ends.reverse();
        }
        let future = Sampler(sampler.below(usize::MAX) as u64);
        let ended = |&board: &Board| Model {
            board,
            ..turn.start
        };
        let follow = |mut model: Model| {
            let mut future = future;
            model.play(Move::End, &mut future);
            advisor.finish_the_turn(&mut model, &mut future);
            think(&advisor, model, &mut sampler)
        };
        let nexts: Vec<_> = turn.ends.iter().map(ended).map(follow).collect();
        let after = turn.ends.iter().map(ended).zip(&nexts);
        let after =
            after.map(|(end, next)| example(&advisor, &end, Moment::AfterActions, next.chance));
        let after: Vec<_> = after.collect();
        if nexts.iter().all(|next| next.start.outcome().is_none()) && sampler.below(2) == 0 {
            let before =
                |next: &Turn| example(&advisor, &next.start, Moment::BetweenTurns, next.chance);
            between.push(Comparison {
                examples: nexts.iter().map(before).collect(),
                level: nexts[0].chance,
            });
        }
        // The game itself goes on with events between the cards.
        let (mut model, mut future) = (ended(&turn.ends[0]), future);
        let own = Network::chance(
            advisor
                .hearing(&model, Moment::AfterActions)
                .score(&model.board, None),
        );
        model.play(Move::End, &mut future);
        while !matches!(model.phase(), Some(Phase::Actions | Phase::Over)) {
            model.play(advisor.choose(&model)[0], &mut future);
        }
        played.push((after, own, turn.chance));
        turn = match nexts.into_iter().find(|next| next.start == model) {
            Some(next) => next,
            None => think(&advisor, model, &mut sampler),
        };
    }
    let mut level = turn.chance;
    for (examples, own, best) in played.into_iter().rev() {
        between.push(Comparison { examples, level });
        // What a careless turn threw away is not held against the turn before it.
        level = best + LAMBDA * (level - own);
    }
    (between, turn.chance > 0.5)
}

pub fn tune(rounds: u64, resumed: bool) {
    let file = asset("judge.json");
    let known = resumed.then(|| serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap());
    let mut fitter = Fitter::new(known);
    let mut kept = VecDeque::new();
    let (mut made, mut won) = (0, 0);
    let first_game = u64::from(resumed) << 30;
    for round in 0..rounds {
        let judge = fitter.steady();
        let games = (0..GAMES_PER_ROUND).into_par_iter();
        let games =
            games.map(|game| self_play(&judge, first_game + round * GAMES_PER_ROUND + game));
        let mut fresh = 0;
        for (comparisons, game_won) in games.collect::<Vec<_>>() {
            fresh += comparisons.len();
            won += u64::from(game_won);
            kept.extend(comparisons);
        }
        made += fresh;
        // Targets go stale as the judge improves, which it does fastest at first.
        let room = (50_000 + made / 4).min(COMPARISONS_KEPT);
        kept.drain(..kept.len().saturating_sub(room));
        let rate = 0.0006 * (1.0 - round as f32 / rounds as f32) + 0.00003;
        fitter.fit(&kept, (fresh.min(kept.len() / 10) * USES, BATCH), rate);
        if (round + 1) % 25 == 0 || round + 1 == rounds {
            let games = (round % 25 + 1) * GAMES_PER_ROUND;
            println!(
                "round {}: won {:.1}%",
                round + 1,
                100.0 * won as f32 / games as f32
            );
            std::fs::write(
                &file,
                serde_json::to_string(&fitter.steady()).unwrap() + "\n",
            )
            .unwrap();
            won = 0;
        }
    }
}
