//! The ways to spend the rest of a turn. Those that end in the same board are merged, and after each
//! action only the most promising go on.

use bevy::platform::{collections::HashSet, hash::NoOpHash};

use super::{Advisor, Board, evaluator::Evaluator, model::Decks};
use crate::classic::{Card, Move};

pub struct Node {
    pub board: Board,
    pub score: f32,
    parent: usize,
    /// A share can be followed by a discard.
    moves: [Option<Move>; 2],
}

pub struct Search<'a> {
    advisor: &'a Advisor<'a>,
    evaluator: Evaluator<'a>,
    pub nodes: Vec<Node>,
    seen: HashSet<u64, NoOpHash>,
    options: Vec<Move>,
}

impl<'a> Search<'a> {
    /// `beam` boards go on after each action.
    pub fn run(advisor: &'a Advisor, board: Board, decks: &Decks, beam: usize) -> Self {
        let mut evaluator = Evaluator::new(advisor.network, &board, decks);
        let (room, root) = (
            24 * (beam + 4),
            Node {
                board,
                score: evaluator.score(&board),
                parent: 0,
                moves: [None; 2],
            },
        );
        let mut search = Self {
            advisor,
            evaluator,
            nodes: Vec::with_capacity(room),
            seen: HashSet::with_capacity_and_hasher(room, NoOpHash),
            options: Vec::new(),
        };
        search.nodes.push(root);
        search.is_new(&board);
        let mut level = vec![0];
        for actions in (0..=board.actions).rev() {
            // An event costs no action, so its boards join the level that they came from.
            let events = search.expand(
                &level[..level.len().min(1 + beam / 16)],
                Board::board_events::<false>,
                1 + beam / 4,
            );
            level.extend(events);
            if actions > 0 {
                level = search.expand(&level, Board::actions::<false>, beam);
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
        list: fn(&Board, &mut Vec<Move>),
        keep: usize,
    ) -> Vec<usize> {
        let (first, mut options) = (self.nodes.len(), std::mem::take(&mut self.options));
        for &parent in parents {
            let before = self.nodes[parent].board;
            options.clear();
            if !before.is_won() {
                list(&before, &mut options);
            }
            for &chosen in options
                .iter()
                .filter(|&&chosen| self.advisor.allows(&before, chosen))
            {
                let mut board = before;
                board.make(chosen);
                let shared = matches!(chosen, Move::Give { .. } | Move::Take { .. });
                let discard = board
                    .over_the_limit()
                    .filter(|_| shared)
                    .and_then(|seat| board.spare_card(seat))
                    .map(|card| Move::Discard(Card::City(card)));
                discard.into_iter().for_each(|discard| board.make(discard));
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
