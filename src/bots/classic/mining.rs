//! Finds puzzles in the computer's own games, and proves each by trying every turn.

use std::collections::HashSet;

use super::{Advisor, Conditions, Model, Sampler, every_turn::Next};
use crate::{
    classic::{
        CARDS_PER_DRAW, Card, Classic, Goal, Move, Phase, Position, Scenario, Table, Target,
        Transport, View,
    },
    engine::Game,
    outbreak::City,
    storage::version_for,
    teach::SandboxPosition,
};

/// A position with more is given up, so that a proof or a hint takes a moment at most.
const MOST_POSITIONS: usize = 200_000;
/// A puzzle is solved by fewer than one in so many of its turns.
const LEAST_RARITY: f32 = 12.0;

/// What the exhaustive search makes of a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    /// The positions in which the actions can end, and those of them that meet the goal.
    pub turns: usize,
    pub solutions: usize,
    /// A solution with the fewest moves, and of those the fewest cards spent. Empty if there is none.
    pub shortest: Vec<Move>,
}

impl Proof {
    /// `None` if there are too many turns to try, or the goal depends on a card that is hidden.
    pub fn of(view: &View, goal: Goal) -> Option<Self> {
        let start = Model::of(view);
        (goal == Goal::Win || view.coming_infections().is_some()).then_some(())?;
        let mut proof = Self {
            turns: 0,
            solutions: 0,
            shortest: Vec::new(),
        };
        let mut best = None;
        let is_complete = start.every_turn(|model, moves| {
            if matches!(model.phase(), Some(Phase::Actions | Phase::Over)) {
                proof.turns += 1;
                let is_won = model.board.is_won();
                if is_won || goal == Goal::Survive && survives(*model) {
                    proof.solutions += 1;
                    let held: usize = model.board.cards.hands.iter().map(|hand| hand.len()).sum();
                    let merit = Some((std::cmp::Reverse(moves.len()), held));
                    if merit > best {
                        best = merit;
                        proof.shortest = moves.to_vec();
                        proof.shortest.extend((!is_won).then_some(Move::End));
                    }
                }
            }
            if proof.turns > MOST_POSITIONS {
                Next::Stop
            } else {
                Next::GoOn
            }
        });
        is_complete.then_some(proof)
    }

    fn rarity(&self) -> f32 {
        self.turns as f32 / self.solutions as f32
    }

    /// It grows with how unusual the solution's moves are, and with each doubling of its rarity.
    pub fn difficulty(&self) -> f32 {
        let weight = |chosen: &Move| match chosen {
            Move::End => 0.0,
            Move::Discard(_) => 0.5,
            Move::Treat(_) | Move::Cure { .. } => 1.0,
            Move::Travel(trip) if trip.dispatched.is_some() => 3.0,
            Move::Travel(trip) if trip.by == Transport::Drive => 1.0,
            Move::Travel(_) => 2.0,
            _ => 3.0,
        };
        self.shortest.iter().map(weight).sum::<f32>() + 0.4 * libm::log2f(self.rarity())
    }
}

/// With no event played between the cards.
fn survives(mut model: Model) -> bool {
    let (mut chosen, mut sampler) = (Move::End, Sampler(0));
    loop {
        model.play(chosen, &mut sampler);
        let table = model.table();
        chosen = match (model.phase(), table.over_the_limit().first()) {
            (Some(Phase::Window), _) => Move::Continue,
            (Some(Phase::Discard), Some(seat)) => {
                let mut hand = table.hand(seat).sorted(table.ruleset().map);
                Move::Discard(hand.next().expect("a hand over the limit has a card"))
            }
            _ => return model.outcome().is_none(),
        };
    }
}

#[derive(Clone)]
pub struct Mined {
    pub scenario: Scenario,
    pub goal: Goal,
    pub proof: Proof,
}

impl Mined {
    /// The events that act on the infections leave the game, since any of them would answer a
    /// puzzle of survival. For one of those, the cards that did come next are stacked and shown.
    fn of(position: &Position, view: &View, goal: Goal) -> Option<Self> {
        let mut painted = SandboxPosition::of(view, position.seed());
        let events = view.ruleset.events.iter();
        let events = events.filter(|event| event.card().ability.target == Target::Infections);
        painted.take_out(events.map(Card::Event).collect());
        if goal == Goal::Survive {
            let drawn = position
                .player_deck()
                .into_iter()
                .filter(|card| card.city().is_some());
            let turned: Vec<City> = position.infection_deck();
            painted.foretell(
                drawn.take(CARDS_PER_DRAW).collect(),
                turned.get(..view.infection_rate().into())?,
            );
        }
        let mut scenario = Scenario {
            goal: Some(goal.name().into()),
            ..painted.scenario()
        };
        scenario.version = Some(version_for(&scenario));
        let start = Classic::unrecorded(&scenario.position().ok()?, None).view();
        let model = Model::of(&start);
        let can_win = model.winning_turn(Default::default()).is_some();
        (can_win == (goal == Goal::Win) && (can_win || !survives(model))).then_some(())?;
        let proof = Proof::of(&start, goal)?;
        let is_a_puzzle =
            proof.solutions > 0 && proof.shortest.len() > 1 && proof.rarity() >= LEAST_RARITY;
        is_a_puzzle.then_some(Self {
            scenario,
            goal,
            proof,
        })
    }

    /// The puzzles that come up in one game of the computer's.
    pub fn in_game(seed: u64) -> Vec<Self> {
        let conditions = Conditions {
            fieldwork: Default::default(),
            roles: vec![None; 2 + seed as usize % 3],
            epidemics: 6,
            events: true,
        };
        let dealt = conditions
            .deal(seed)
            .position()
            .expect("a dealt game is sound");
        let mut game = Classic::unrecorded(&dealt, None);
        let mut found = Vec::new();
        while let view = game.view()
            && view.turn.outcome().is_none()
        {
            let moves = Advisor::with_beam(40).advise(&view);
            if view.phase == Some(Phase::Actions) {
                let goal = match Model::of(&view).after(&moves).board.is_won() {
                    true => Some(Goal::Win),
                    false => {
                        (view.outbreaks + 3 >= view.ruleset.last_outbreak).then_some(Goal::Survive)
                    }
                };
                found.extend(goal.and_then(|goal| Self::of(&game.position(), &view, goal)));
            }
            for chosen in moves {
                game.play(chosen).expect("a player picks legal moves");
            }
        }
        found
    }

    /// The role on turn and the kinds of move that solve it, by which two puzzles are alike.
    fn theme(&self) -> (Option<String>, Vec<&'static str>) {
        let kind = |chosen: &Move| match *chosen {
            Move::Travel(trip) => trip.by.verb(),
            Move::Play(play) => play.source.name(),
            Move::Give { .. } | Move::Take { .. } => "share",
            Move::Build { .. } => "build",
            Move::Cure { .. } => "cure",
            _ => "other",
        };
        let mut kinds: Vec<_> = self.proof.shortest.iter().map(kind).collect();
        kinds.sort_unstable();
        kinds.dedup();
        let first = self.scenario.players.iter().flatten().next();
        (first.map(|player| player.role.clone()), kinds)
    }

    /// At most `count`, half of each goal and no two alike, spread from the easiest to the hardest.
    pub fn course(mut found: Vec<Self>, count: usize) -> Vec<Self> {
        let easier = |a: &Self, b: &Self| a.proof.difficulty().total_cmp(&b.proof.difficulty());
        let mut themes = HashSet::new();
        found.retain(|mined| themes.insert((mined.goal.name(), mined.theme())));
        found.sort_by(easier);
        let (wins, survivals): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|mined| mined.goal == Goal::Win);
        let spread = |all: Vec<Self>, wanted: usize| {
            let wanted = wanted.min(all.len());
            (0..wanted).map(move |place| all[place * (all.len() - 1) / (wanted - 1).max(1)].clone())
        };
        let mut course: Vec<_> = spread(survivals, count / 2).collect();
        course.extend(spread(wins, count - course.len()));
        course.sort_by(easier);
        course
    }
}
