//! Finds a win in this turn whenever there is one. It scores nothing and guesses nothing: it only
//! leaves out what cannot help.

use bevy::platform::{collections::HashSet, hash::NoOpHash};

use super::{BoardTable, Favours, Model};
use crate::{
    classic::{
        Move, Phase, Step, Table, Target,
        ability::CityUse,
        rules::{self, Shortlist},
    },
    outbreak::{CitySet, Colour},
};

/// The cities with a station or a pawn, or whose card is in a hand. A flight or an event that goes
/// anywhere else could as well have gone straight to one of these, later.
struct Useful(CitySet);

impl Shortlist for Useful {
    const SKIPS_DEARER_WAYS: bool = true;

    fn flights(&self, cities: CitySet) -> CitySet {
        cities & self.0
    }

    fn picks(&self, _: CityUse, cities: CitySet) -> CitySet {
        cities & self.0
    }
}

/// No win takes fewer actions: one for each cure and each card that it lacks, and one to reach a
/// station. `None` if the hands together lack the cards.
fn fewest_actions(table: &BoardTable) -> Option<usize> {
    let (active, map, cost) = (table.turn().active, table.ruleset().map, table.cure_cost());
    let mut actions = 0;
    for colour in Colour::CLASSIC {
        if !table.is_cured(colour) {
            let held = |seat| table.hand(seat).of_colour(map, colour).len();
            (table.seats().map(held).sum::<usize>() >= cost).then_some(())?;
            actions += 1 + cost.saturating_sub(held(active));
        }
    }
    let is_free = !table.board_events().is_empty() || table.stations().contains(table.city(active));
    Some(actions + usize::from(!is_free))
}

impl BoardTable<'_> {
    /// Those of the held events that act on the board.
    pub(super) fn board_events(&self) -> crate::classic::EventSet {
        let held = self.held_events().iter();
        held.filter(|event| event.card().ability.target == Target::Board)
            .collect()
    }
}

/// With more than the usual actions, showing that there is no win could take minutes. The solver then
/// gives up after so many positions, and leaves the rest to the search.
const IN_A_LONG_TURN: usize = 20_000;

struct Solver {
    refused: Favours,
    /// How many more positions it may look at.
    room: usize,
    /// The boards from which nothing won, each mixed with the moves that it was allowed.
    failed: HashSet<u64, NoOpHash>,
    moves: Vec<Move>,
    /// Some line was given up only for its length.
    cut_short: bool,
}

impl Solver {
    fn wins(&mut self, table: &BoardTable, most_moves: usize) -> bool {
        if table.board.is_won() {
            return true;
        }
        let Some(room) = self.room.checked_sub(1) else {
            return false;
        };
        self.room = room;
        let left = usize::from(table.turn().actions_left);
        let Some(fewest) = fewest_actions(table).filter(|&fewest| fewest <= left) else {
            return false;
        };
        self.cut_short |= fewest > most_moves;
        let key = table
            .board
            .fingerprint_with_turn()
            .rotate_left(most_moves as u32);
        if fewest > most_moves || !self.failed.insert(key) {
            return false;
        }
        let hands = table.seats().map(|seat| table.hand(seat).cities());
        let useful =
            Useful(hands.fold(table.stations() | table.occupied(), |all, more| all | more));
        let mut options = Vec::new();
        match table.over_the_limit().first() {
            Some(seat) => {
                let hand = table.hand(seat).sorted(table.ruleset().map);
                options.extend(hand.map(Move::Discard))
            }
            None => rules::list_actions(table, &useful, &mut options),
        }
        rules::plays::list_events(table, table.board_events(), &useful, &mut options);
        for chosen in options {
            let is_aside = chosen
                .target()
                .is_some_and(|target| target != Target::Board);
            if is_aside || matches!(chosen, Move::Treat(_)) || self.refused.meet(table, chosen) {
                continue;
            }
            self.moves.push(chosen);
            if self.wins(&table.with(&table.after(chosen)), most_moves - 1) {
                return true;
            }
            self.moves.pop();
        }
        false
    }
}

impl Model {
    /// The fewest moves that win before the draw, and need no favour that has been `refused`.
    pub fn winning_turn(&self, refused: Favours) -> Option<Vec<Move>> {
        let is_long = self.board.turn.actions_left > self.board.ruleset.actions;
        self.winning_turn_within(
            refused,
            &mut if is_long { IN_A_LONG_TURN } else { usize::MAX },
        )
    }

    /// The same for an imagined turn, of which there are hundreds: with events in hand, showing
    /// that there is no win is slow. Each position takes one from `room`, and at none it gives up.
    pub(super) fn winning_turn_within(
        &self,
        refused: Favours,
        room: &mut usize,
    ) -> Option<Vec<Move>> {
        let table = self.table();
        let is_acting = table.turn().step == Step::Actions && self.phase() != Some(Phase::Reorder);
        let mut solver = Solver {
            refused,
            room: *room,
            failed: HashSet::default(),
            moves: Vec::new(),
            cut_short: is_acting,
        };
        let mut most_moves = fewest_actions(&table)?;
        while std::mem::take(&mut solver.cut_short) {
            solver.failed.clear();
            let wins = solver.wins(&table, most_moves);
            *room = solver.room;
            if wins {
                return Some(solver.moves);
            }
            most_moves += 1;
        }
        None
    }
}
