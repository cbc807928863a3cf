//! The ways to spend the rest of a turn. Those that end in the same board are merged, and after each
//! action only the most promising go on.

use bevy::platform::{collections::HashSet, hash::NoOpHash};

use super::{
    Advisor, Board, BoardTable, Model, Moment,
    errands::Errands,
    evaluator::Evaluator,
    prospects::Prospects,
    pruning::{self, Reach},
    table::InfectionFacts,
};
use crate::classic::{Card, Move, Table, Target};

/// In log-odds, for each step by which a board falls short of a request: more than any turn gains.
const SHORTFALL: f32 = 20.0;

/// A wide beam has room for half-made journeys anyway.
const MOST_ON_PROMISE: usize = 24;

/// A beam this wide has room for a flight to every city.
const WIDE: usize = 200;

pub struct Node {
    pub board: Board,
    pub score: f32,
    /// The score less what it owes to requests, and the same as it may be by the end of the turn.
    standing: f32,
    promise: f32,
    parent: usize,
    /// A move that fills a hand is followed by a discard.
    moves: [Option<Move>; 2],
}

/// A way to end the turn, with the judge's score.
#[derive(Clone, Copy)]
pub struct Judged {
    pub node: usize,
    pub score: f32,
}

pub struct Search<'a> {
    advisor: &'a Advisor<'a>,
    evaluator: Evaluator<'a>,
    prospects: Prospects,
    errands: Errands,
    infections: InfectionFacts,
    pub nodes: Vec<Node>,
    seen: HashSet<u64, NoOpHash>,
    options: Vec<Move>,
}

impl<'a> Search<'a> {
    /// `beam` boards go on after each action.
    pub fn run(advisor: &'a Advisor, model: &Model, beam: usize) -> Self {
        let board = model.board;
        let mut evaluator = Evaluator::new(advisor.network, &board, &model.decks);
        let score = evaluator.score(&board);
        let prospects = Prospects::of(&model.table(), &mut evaluator, score);
        let root = Node {
            board,
            score,
            standing: score,
            promise: score,
            parent: 0,
            moves: [None; 2],
        };
        let room = 24 * (beam + 4);
        let mut search = Self {
            advisor,
            infections: model.table().infections,
            evaluator,
            prospects,
            errands: Errands::of(&advisor.requests, &model.table()),
            nodes: Vec::with_capacity(room),
            seen: HashSet::with_capacity_and_hasher(room, NoOpHash),
            options: Vec::new(),
        };
        search.nodes.push(root);
        search.is_new(&board);
        let reach = if beam >= WIDE {
            Reach::Anywhere
        } else {
            Reach::Landmarks
        };
        let mut level = vec![0];
        for actions in (0..=board.turn.actions_left).rev() {
            // An event costs no action, so its boards join the level that they came from.
            let events = search.expand(
                &level[..level.len().min(1 + beam / 16)],
                |table, found| {
                    pruning::list_events(table, Target::Board, reach, found);
                    pruning::list_events(table, Target::Disease, reach, found);
                },
                1 + beam / 4,
            );
            level.extend(events);
            if actions > 0 {
                level = search.expand(
                    &level,
                    |table, found| pruning::list_actions(table, reach, found),
                    beam,
                );
            }
        }
        search
    }

    /// A board that was reached with more actions to spare is not new.
    fn is_new(&mut self, board: &Board) -> bool {
        self.seen.insert(board.fingerprint())
    }

    /// Returns the best of the new nodes, best first.
    fn expand(
        &mut self,
        parents: &[usize],
        list: impl Fn(&BoardTable, &mut Vec<Move>),
        keep: usize,
    ) -> Vec<usize> {
        let first = self.nodes.len();
        let mut options = std::mem::take(&mut self.options);
        for &parent in parents {
            let before = self.nodes[parent].board;
            let table = BoardTable {
                board: &before,
                infections: self.infections,
            };
            options.clear();
            if !before.is_won() {
                list(&table, &mut options);
            }
            let is_worth_trying = |&&chosen: &&Move| match chosen {
                Move::Build { from: Some(from) } => Some(from) == pruning::idlest_station(&before),
                _ => !self.advisor.refused.meet(&table, chosen),
            };
            for &chosen in options.iter().filter(is_worth_trying) {
                let mut board = table.after(chosen);
                let mut discard = None;
                if matches!(
                    chosen,
                    Move::Give { .. } | Move::Take { .. } | Move::Play(_)
                ) {
                    let full = table.with(&board).over_the_limit().first();
                    let spare = full.and_then(|seat| pruning::spare_card(&board, seat));
                    discard = spare.map(|card| Move::Discard(Card::City(card)));
                }
                if let Some(discard) = discard {
                    board = table.with(&board).after(discard);
                }
                if self.is_new(&board) {
                    let score = self.evaluator.score(&board);
                    let standing = score - SHORTFALL * self.errands.lateness(&board);
                    self.nodes.push(Node {
                        board,
                        score,
                        standing,
                        promise: standing + self.prospects.from(&board),
                        parent,
                        moves: [Some(chosen), discard],
                    });
                }
            }
        }
        self.options = options;
        if self.nodes.len() - first <= keep || self.nodes[first].board.turn.actions_left == 0 {
            return self.best_from(first, keep);
        }
        // Some go on for what they have done, and the rest for what they may yet do.
        let mut kept = self.best_from(first, keep - (2 * keep / 3).min(MOST_ON_PROMISE));
        for &node in &kept {
            self.nodes[node].promise = f32::MIN;
        }
        kept.extend(self.best_by(first, keep - kept.len(), |node| node.promise));
        kept
    }

    /// The best of the nodes from `first` on, best first. Of equals, the earliest.
    pub fn best_from(&self, first: usize, count: usize) -> Vec<usize> {
        self.best_by(first, count, |node| node.standing)
    }

    fn best_by(&self, first: usize, count: usize, worth: impl Fn(&Node) -> f32) -> Vec<usize> {
        let worth = |node: usize| worth(&self.nodes[node]);
        let order = |a: &usize, b: &usize| worth(*b).total_cmp(&worth(*a)).then(a.cmp(b));
        let mut best: Vec<_> = (first..self.nodes.len()).collect();
        if best.len() > count {
            best.select_nth_unstable_by(count, order);
            best.truncate(count);
        }
        best.sort_unstable_by(order);
        best
    }

    /// Of the nodes that do best by the requests, the `count` best, in the judge's order.
    pub fn judged(&self, model: &Model, count: usize) -> Vec<Judged> {
        let shortfall = |node: &Node| self.errands.shortfall(&node.board);
        let mut nodes = self.best_by(0, count, |node| node.score - SHORTFALL * shortfall(node));
        let least = shortfall(&self.nodes[nodes[0]]);
        nodes.retain(|&node| shortfall(&self.nodes[node]) <= least);
        let mut hearing = self.advisor.hearing(model, Moment::AfterActions);
        let judge = |node: usize| {
            let Node { board, score, .. } = &self.nodes[node];
            let score = hearing.score(board, Some(*score));
            Judged { node, score }
        };
        let mut judged: Vec<_> = nodes.into_iter().map(judge).collect();
        judged.sort_by(|a, b| b.score.total_cmp(&a.score));
        judged
    }

    /// The moves that lead to a node, and then the end of the turn.
    pub fn turn(&self, mut node: usize) -> Vec<Move> {
        let mut moves = Vec::from_iter((!self.nodes[node].board.is_won()).then_some(Move::End));
        while node != 0 {
            moves.extend(self.nodes[node].moves.into_iter().rev().flatten());
            node = self.nodes[node].parent;
        }
        moves.reverse();
        moves
    }
}
