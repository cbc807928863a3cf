//! What the player on turn could gain in each city. Half a journey scores no better than none, so
//! without this a search would drop the turns that go somewhere before they do something.

use super::{Board, BoardTable, evaluator::Evaluator, outlook::StationDistances, pruning};
use crate::{
    classic::Table,
    outbreak::{City, CitySet, PerCity},
};

/// The most actions that are tried in one city.
const DEEDS: usize = 3;

pub struct Prospects {
    start: Board,
    travel: StationDistances,
    /// By the actions spent there: how much better than the start the turn can end.
    gains: PerCity<[f32; DEEDS + 1]>,
    /// The cards in hand that those actions spend.
    costs: PerCity<CitySet>,
    /// Where an action gains something.
    worth_a_visit: CitySet,
}

impl Prospects {
    pub fn of(table: &BoardTable, evaluator: &mut Evaluator, start_score: f32) -> Self {
        let start = *table.board;
        let mut prospects = Self {
            start,
            travel: StationDistances::of(&start),
            gains: PerCity::default(),
            costs: PerCity::default(),
            worth_a_visit: CitySet::EMPTY,
        };
        let mut deeds = Vec::new();
        for city in pruning::places_of_work(table) {
            let mut board = start;
            board.pawns.cities[start.turn.active.index()] = city;
            let mut score = evaluator.score(&board);
            let mut gains = [score - start_score; DEEDS + 1];
            let travelled = u8::from(city != table.city(start.turn.active));
            for spent in 1..=DEEDS.min(start.turn.actions_left.saturating_sub(travelled).into()) {
                let before = board;
                let there = table.with(&before);
                deeds.clear();
                pruning::list_deeds(&there, &mut deeds);
                for &deed in &deeds {
                    let after = there.after(deed);
                    let better = evaluator.score(&after);
                    if better > score {
                        (board, score) = (after, better);
                    }
                }
                if board.turn.actions_left == before.turn.actions_left {
                    break;
                }
                gains[spent..].fill(score - start_score);
                if board.is_won() {
                    break;
                }
            }
            let hand = |board: &Board| board.cards.hands[start.turn.active.index()].cities();
            prospects.costs[city] = hand(&start) - hand(&board);
            prospects.gains[city] = gains;
            prospects.worth_a_visit.insert(city);
        }
        prospects
    }

    /// What the actions that are left on `board` may add to its score.
    #[inline]
    pub fn from(&self, board: &Board) -> f32 {
        let left = board.turn.actions_left;
        if left == 0 {
            return 0.0;
        }
        let active = board.turn.active.index();
        let here: City = board.pawns.cities[active];
        let mut done = CitySet::EMPTY;
        let stacks = self.start.cubes.stacks.as_flattened();
        for (&before, &now) in stacks.iter().zip(board.cubes.stacks.as_flattened()) {
            done = done | (before - now);
        }
        let (had, has) = (self.start.cards.hands[active], board.cards.hands[active]);
        if !(has - had).cities().is_empty() {
            done.insert(here);
        }
        done = done | (has - had).cities() | (board.stations - self.start.stations);
        let mut best = self.gains[here][0];
        for city in self.travel.reach(here, left.min(4)) & (self.worth_a_visit - done) {
            if !(self.costs[city] - has.cities()).is_empty() {
                continue;
            }
            let way = if city == here {
                0
            } else {
                self.travel.between(here, city)
            };
            best = best.max(self.gains[city][usize::from(left.saturating_sub(way)).min(DEEDS)]);
        }
        best - self.gains[here][0]
    }
}
