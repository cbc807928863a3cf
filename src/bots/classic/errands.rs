//! Requests, as the search sees them: how far short of them a board falls.

use super::{Board, BoardTable, Model};
use crate::{
    classic::{Card, Request, Table, Wish, rules::pieces::Cubes},
    outbreak::{City, CitySet, Colour, PerCity},
};

/// One request, in one turn.
struct Errand {
    request: Request,
    /// For a journey: the actions from each city, without a card.
    distances: PerCity<u8>,
    /// The effort that may be left for later turns.
    allowance: u8,
}

pub struct Errands {
    start: Board,
    errands: Vec<Errand>,
}

/// By drives and shuttles. `u8::MAX` where there is no way.
pub fn distances_to(table: &impl Table, goal: City) -> PerCity<u8> {
    let mut distances = PerCity::filled(u8::MAX);
    let (mut reached, mut edge) = (CitySet::EMPTY, CitySet::of(goal));
    for steps in 0..u8::MAX {
        let mut next = CitySet::EMPTY;
        for city in edge {
            distances[city] = steps;
            next = next | table.links(city);
            if table.stations().contains(city) {
                next = next | table.stations();
            }
        }
        reached = reached | edge;
        edge = next - reached;
    }
    distances
}

fn cubes_in(board: &Board, city: City) -> u8 {
    let counts = Colour::CLASSIC.map(|colour| board.cubes.count(colour, city));
    counts.into_iter().sum()
}

impl Errand {
    /// What is left to do: in actions for a journey, and otherwise in cards.
    fn effort(&self, start: &Board, board: &Board) -> u8 {
        let seat = self.request.of.index();
        let way = self.distances[board.pawns.cities[seat]];
        let hand = board.cards.hands[seat];
        match self.request.wish {
            Wish::Go(_) | Wish::Meet(..) => way,
            Wish::Treat(city) if cubes_in(board, city) < cubes_in(start, city) => 0,
            Wish::Treat(_) => way.saturating_add(1),
            Wish::Collect(colour) if board.cured[colour] => 0,
            Wish::Collect(colour) => {
                let cost = board.ruleset.cure_cost(board.pawns.roles[seat]);
                1 + cost.saturating_sub(hand.of_colour(board.ruleset.map, colour).len()) as u8
            }
            Wish::Keep(card) => u8::from(
                !hand.contains(card) && board.cards.stored[seat].map(Card::Event) != Some(card),
            ),
        }
    }

    fn shortfall(&self, start: &Board, board: &Board) -> u8 {
        self.effort(start, board).saturating_sub(self.allowance)
    }
}

impl Errands {
    pub fn of(requests: &[Request], table: &BoardTable) -> Self {
        let start = *table.board;
        let errand = |&request: &Request| {
            let goal = request.wish.destination();
            let mut errand = Errand {
                request,
                distances: goal.map_or(PerCity::default(), |goal| distances_to(table, goal)),
                allowance: 0,
            };
            let effort = errand.effort(&start, &start);
            errand.allowance = match goal {
                // Another player's errand is only not to be set back.
                _ if request.of != start.turn.active || effort == u8::MAX => effort,
                // It arrives in the turn that walking would, and may spend the spare actions.
                Some(_) => {
                    let later = effort.saturating_sub(start.turn.actions_left);
                    later.next_multiple_of(start.ruleset.actions)
                }
                None => 0,
            };
            errand
        };
        Self {
            start,
            errands: requests.iter().map(errand).collect(),
        }
    }

    /// If the turn ended with `board`.
    #[inline]
    pub fn shortfall(&self, board: &Board) -> f32 {
        self.sum(board, 0)
    }

    /// What the actions that are left could not make up on foot.
    #[inline]
    pub fn lateness(&self, board: &Board) -> f32 {
        self.sum(board, board.turn.actions_left)
    }

    #[inline]
    fn sum(&self, board: &Board, actions: u8) -> f32 {
        let of = |errand: &Errand| {
            let shortfall = errand.shortfall(&self.start, board);
            let Request { of, wish, .. } = errand.request;
            let walks = wish.destination().is_some() && of == board.turn.active;
            f32::from(shortfall.saturating_sub(if walks { actions } else { 0 }))
        };
        self.errands.iter().map(of).sum()
    }

    /// Whether nothing of one request is left for later turns.
    pub fn is_done(&self, request: Request, board: &Board) -> bool {
        let mut errands = self
            .errands
            .iter()
            .filter(|errand| errand.request == request);
        errands.all(|errand| errand.effort(&self.start, board) == 0)
    }

    /// The requests that `one` does better by than `other`.
    pub fn better_served(&self, one: &Model, other: &Model) -> impl Iterator<Item = Request> {
        let short = |errand: &Errand, model: &Model| errand.shortfall(&self.start, &model.board);
        let errands = self.errands.iter();
        let served = errands.filter(move |errand| short(errand, one) < short(errand, other));
        served.map(|errand| errand.request)
    }
}
