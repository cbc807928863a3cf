//! Keeps a player from a certain loss. Scores are estimates, and when all are near nothing they can
//! put a turn that must lose above one that might not.

use bevy::platform::collections::HashSet;

use super::{Advisor, Board, Model, Sampler, every_turn::Next, search::Search};
use crate::{
    classic::{CARDS_PER_DRAW, Move, Phase, Table},
    outbreak::Colour,
};

/// The futures that must all be lost before the chosen turn is given up, and the best few others
/// that get as many. Any other gets two.
const FUTURES: u64 = 64;
const RUNNERS_UP: usize = 12;
/// The positions that an exhaustive search may add for each board of the beam, and in all.
const POSITIONS: usize = 4_000;
const MOST_POSITIONS: usize = 400_000;
/// Trying one in futures costs as much as so many of those.
const TRY: usize = 40;
/// The solver's positions are cheaper, and it gets so many for each of those.
const SOLVED: usize = 5;

/// The best that can follow a turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    LostNow,
    /// The next player gets a turn, but a cure lacks its cards or the time.
    LostLater,
    Open,
}

impl Model {
    /// Whether every cure still has its cards.
    pub(super) fn has_the_cards(&self) -> bool {
        let table = self.table();
        let ruleset = table.ruleset();
        let hands = table.seats().map(|seat| table.hand(seat));
        let cards = hands.fold(self.decks.player.cards, |cards, hand| cards | hand);
        let has_its_cards = |colour| {
            let left = cards.of_colour(ruleset.map, colour).len();
            let suffices = |seat| left >= ruleset.cure_cost(table.role(seat));
            table.is_cured(colour) || table.seats().any(suffices)
        };
        Colour::CLASSIC.into_iter().all(has_its_cards)
    }

    /// The same, and there is a turn after this one.
    fn could_go_on(&self) -> bool {
        self.decks.player.size() >= CARDS_PER_DRAW && self.has_the_cards()
    }
}

impl Advisor<'_> {
    /// The best of so many futures, once `ended`'s actions are over. The solver takes from `room`.
    fn fate(&self, ended: &Model, futures: u64, room: &mut usize) -> Fate {
        let hasty = Self {
            window_futures: 2,
            ..self.unbound()
        };
        let mut in_future = |future: u64| {
            let (mut model, mut sampler) = (*ended, Sampler(!future));
            model.play(Move::End, &mut sampler);
            // Events between the cards are slow to weigh, and most futures need none.
            let mut plain = (model, sampler);
            hasty.finish_the_turn(&mut plain.0, &mut plain.1);
            if plain.0.outcome().is_none() {
                model = plain.0;
            }
            while !matches!(model.phase(), Some(Phase::Actions | Phase::Over)) {
                model.play(hasty.choose(&model)[0], &mut sampler);
            }
            match model.outcome() {
                Some(_) => Fate::LostNow,
                None if model.could_go_on()
                    || model.winning_turn_within(hasty.refused, room).is_some() =>
                {
                    Fate::Open
                }
                None => Fate::LostLater,
            }
        };
        let mut fate = Fate::LostNow;
        for future in 0..futures {
            fate = fate.max(in_future(future));
            if fate == Fate::Open {
                break;
            }
        }
        fate
    }

    /// A turn with a better fate than the one that ends in `chosen`, if that one cannot win.
    pub(super) fn rescue(
        &self,
        start: &Model,
        search: &Search,
        chosen: &Board,
    ) -> Option<Vec<Move>> {
        let ended = |&board: &Board| Model { board, ..*start };
        let deck = start.decks.player.size();
        let attainable = if start.has_the_cards() {
            Fate::Open
        } else {
            Fate::LostLater
        };
        let mut room = MOST_POSITIONS.min(POSITIONS * self.beam);
        let mut to_solve = SOLVED * room;
        let mut fate =
            (deck >= CARDS_PER_DRAW).then(|| self.fate(&ended(chosen), FUTURES, &mut to_solve))?;
        if fate >= attainable {
            return None;
        }
        let (mut tried, mut found) = (HashSet::new(), None);
        let mut consider = |board: &Board, moves: &dyn Fn() -> Vec<Move>| {
            // Boards that the infections cannot tell apart get one try between them.
            let guards = board
                .pawns
                .iter()
                .filter(|(role, _)| role.card().shields.is_some());
            let (guards, model) = (Vec::from_iter(guards), ended(board));
            let whole = (deck < 2 * CARDS_PER_DRAW).then(|| board.fingerprint());
            let cards = (model.table().held_events(), model.has_the_cards());
            let is_new =
                tried.insert((board.cubes, board.field, board.cured, guards, cards, whole));
            if is_new {
                let futures = if tried.len() <= RUNNERS_UP {
                    FUTURES
                } else {
                    2
                };
                let other = self.fate(&model, futures, &mut to_solve);
                if other > fate {
                    (fate, found) = (other, Some(moves()));
                }
            }
            room = room.saturating_sub(if is_new { TRY } else { 1 });
            fate < attainable && room > 0 && to_solve > 0 && !self.is_cancelled()
        };
        let mut nodes = search.best_from(0, search.nodes.len()).into_iter();
        if nodes.all(|node| consider(&search.nodes[node].board, &|| search.turn(node))) {
            start.every_turn(|model, moves| match model.phase() {
                _ if !start.is_allowed(moves, self.refused) => Next::Back,
                Some(Phase::Actions)
                    if !consider(&model.board, &|| [moves, &[Move::End]].concat()) =>
                {
                    Next::Stop
                }
                _ => Next::GoOn,
            });
        }
        found
    }
}
