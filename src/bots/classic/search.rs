//! The ways to spend the rest of a turn. Those that end in the same board are merged, and after each
//! action only the most promising go on.

use bevy::platform::{collections::HashSet, hash::NoOpHash};

use super::{
    Advisor, Board, BoardTable, Model, evaluator::Evaluator, pruning, table::InfectionFacts,
};
use crate::classic::{Card, Move, Table, Target};

pub struct Node {
    pub board: Board,
    pub score: f32,
    parent: usize,
    /// A move that fills a hand is followed by a discard.
    moves: [Option<Move>; 2],
}

pub struct Search<'a> {
    advisor: &'a Advisor<'a>,
    evaluator: Evaluator<'a>,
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
        let root = Node {
            board,
            score: evaluator.score(&board),
            parent: 0,
            moves: [None; 2],
        };
        let room = 24 * (beam + 4);
        let mut search = Self {
            advisor,
            infections: model.table().infections,
            evaluator,
            nodes: Vec::with_capacity(room),
            seen: HashSet::with_capacity_and_hasher(room, NoOpHash),
            options: Vec::new(),
        };
        search.nodes.push(root);
        search.is_new(&board);
        let mut level = vec![0];
        for actions in (0..=board.turn.actions_left).rev() {
            // An event costs no action, so its boards join the level that they came from.
            let events = search.expand(
                &level[..level.len().min(1 + beam / 16)],
                |table, found| pruning::list_events(table, Target::Board, found),
                1 + beam / 4,
            );
            level.extend(events);
            if actions > 0 {
                level = search.expand(&level, pruning::list_actions, beam);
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
        list: fn(&BoardTable, &mut Vec<Move>),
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
            for &chosen in options
                .iter()
                .filter(|&&chosen| self.advisor.allows(&table, chosen))
            {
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
                    self.nodes.push(Node {
                        board,
                        score: self.evaluator.score(&board),
                        parent,
                        moves: [Some(chosen), discard],
                    });
                }
            }
        }
        self.options = options;
        self.best_from(first, keep)
    }

    /// The best of the nodes from `first` on, best first. Of equals, the earliest.
    pub fn best_from(&self, first: usize, count: usize) -> Vec<usize> {
        let order = |a: &usize, b: &usize| {
            self.nodes[*b]
                .score
                .total_cmp(&self.nodes[*a].score)
                .then(a.cmp(b))
        };
        let mut best: Vec<_> = (first..self.nodes.len()).collect();
        if best.len() > count {
            best.select_nth_unstable_by(count, order);
            best.truncate(count);
        }
        best.sort_unstable_by(order);
        best
    }

    pub fn best(&self) -> usize {
        self.best_from(0, 1)[0]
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
