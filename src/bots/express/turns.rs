//! The ways to spend a turn's actions.

use super::after;
use crate::{
    express::{Move, View, check},
    outbreak::{City, Colour, PerCity, PerColour},
};

#[derive(Clone)]
pub struct TurnEnd {
    pub actions: Vec<Move>,
    pub view: View,
}

/// What a turn has done: a bit for each cure, and then one for each cube that was on the board.
type Deeds = u64;
const CURES: Deeds = (1 << Colour::ALL.len()) - 1;

struct Node {
    view: View,
    deeds: Deeds,
    /// The node before it, and the action from there.
    way: Option<(usize, Move)>,
}

fn is_won(view: &View) -> bool {
    Colour::EXPRESS.iter().all(|&colour| view.cured[colour])
}

impl TurnEnd {
    pub fn is_won(&self) -> bool {
        is_won(&self.view)
    }

    /// Each by the fewest moves that reach it. One is left out if another ends in the same city with
    /// the same cures, and takes the same cubes and more.
    pub fn all(view: &View) -> Vec<Self> {
        let (nodes, by_city) = explore(view);
        let is_outdone = |node: &Node| {
            let outdoes =
                |&other: &Deeds| other != node.deeds && other & (node.deeds | CURES) == node.deeds;
            by_city[node.view.pawn].iter().any(outdoes)
        };
        let end = |node: &Node| {
            let way = std::iter::successors(node.way, |&(before, _)| nodes[before].way);
            let mut actions: Vec<_> = way.map(|(_, action)| action).collect();
            actions.reverse();
            Self {
                actions,
                view: node.view,
            }
        };
        nodes
            .iter()
            .filter(|node| is_won(&node.view) || !is_outdone(node))
            .map(end)
            .collect()
    }
}

/// Every board that the turn can reach, and for each city the deeds with which it can end there.
fn explore(start: &View) -> (Vec<Node>, PerCity<Vec<Deeds>>) {
    let map = start.board.map;
    let mut first_bits = PerColour::<PerCity<u8>>::default();
    let mut bit = Colour::ALL.len() as u8;
    for colour in Colour::EXPRESS {
        for city in map.cities() {
            first_bits[colour][city] = bit;
            bit += start.cubes[colour][city];
        }
    }
    let mut nodes = vec![Node {
        view: *start,
        deeds: 0,
        way: None,
    }];
    let mut by_city = PerCity::<Vec<Deeds>>::default();
    by_city[start.pawn].push(0);
    let mut done = 0;
    while let Some(&Node { view, deeds, .. }) = nodes.get(done) {
        let here = view.pawn;
        let mut reach = |action: Move, city: City, deeds: Deeds| {
            if !by_city[city].contains(&deeds) && check(&view, action).is_ok() && !is_won(&view) {
                by_city[city].push(deeds);
                nodes.push(Node {
                    view: after(&view, action),
                    deeds,
                    way: Some((done, action)),
                });
            }
        };
        // Cures come first, since the Medic treats a cured disease for nothing.
        for colour in Colour::EXPRESS
            .into_iter()
            .filter(|&colour| view.research[colour] > 0)
        {
            reach(Move::Cure(colour), here, deeds | 1 << colour as u8);
        }
        for colour in Colour::EXPRESS
            .into_iter()
            .filter(|&colour| view.cubes[colour][here] > 0)
        {
            let taken = start.cubes[colour][here] - view.cubes[colour][here]
                + view.treatment(here, colour).0;
            reach(
                Move::Treat(colour),
                here,
                deeds | ((1 << taken) - 1) << first_bits[colour][here],
            );
        }
        if view.turn.actions_left > 0 {
            for to in map.neighbours(here) {
                reach(Move::Drive(to), to, deeds);
            }
            for to in view.flights() {
                reach(Move::Fly(to), to, deeds);
            }
        }
        done += 1;
    }
    (nodes, by_city)
}
