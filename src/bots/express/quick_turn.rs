//! The sensible player's use of a turn's actions, found by trying them all on a copy of the view.

use super::after;
use crate::{
    express::{Move, View, check},
    outbreak::{City, Colour, Disease, FULL},
};

/// The harm in a stack of no cubes, one, two and three.
const STACK: [f32; 4] = [0.0, 0.35, 1.3, 4.2];
/// What a full stack adds for each cube of its colour next door, where it would spill.
const NEXT_DOOR: [f32; 4] = [0.0, 0.0, 0.35, 1.4];
const CURE: f32 = 30.0;
const ERADICATION: f32 = 4.0;

/// The harm in one city's cubes of one colour.
pub fn harm(view: &View, city: City, colour: Colour) -> f32 {
    let map = view.board.map;
    let cubes = &view.cubes[colour];
    let next_door: f32 = if cubes[city] == FULL {
        map.neighbours(city)
            .iter()
            .map(|other| NEXT_DOOR[usize::from(cubes[other])])
            .sum()
    } else {
        0.0
    };
    // Dice add only a city's own colour.
    (STACK[usize::from(cubes[city])] + next_door)
        * if map.colour(city) == colour {
            1.0
        } else {
            0.35
        }
}

fn worth(view: &View) -> f32 {
    let map = view.board.map;
    let mut total = 0.0;
    for colour in Colour::EXPRESS {
        for city in map
            .cities()
            .iter()
            .filter(|&city| view.cubes[colour][city] > 0)
        {
            let near = city == view.pawn || map.neighbours(view.pawn).contains(city);
            total -= harm(view, city, colour) * if near { 0.85 } else { 1.0 };
        }
        total -= 0.3 * f32::from(6_u8.saturating_sub(view.supply(colour)).pow(2));
        total += match view.disease(colour) {
            Disease::Active => 0.0,
            Disease::Cured => CURE,
            Disease::Eradicated => CURE + ERADICATION,
        };
    }
    total
}

/// The worth of the best turn from here, and its actions, the last first.
pub fn best_turn(view: &View) -> (f32, Vec<Move>) {
    search(view, None)
}

/// Going straight back to `came_from` is never better than having stayed.
fn search(view: &View, came_from: Option<City>) -> (f32, Vec<Move>) {
    let legal = |action: &Move| check(view, *action).is_ok();
    // A cure costs the same whenever it is made, so it is made at once.
    let cure = Colour::EXPRESS.into_iter().map(Move::Cure).find(legal);
    let links = view.board.map.neighbours(view.pawn);
    let left = came_from.into_iter().collect();
    let trips = (links - left)
        .iter()
        .map(Move::Drive)
        .chain((view.flights() - links - left).iter().map(Move::Fly));
    let others = Colour::EXPRESS
        .into_iter()
        .map(Move::Treat)
        .chain(trips)
        .filter(|_| cure.is_none());
    let mut best = (worth(view), Vec::new());
    for action in cure.into_iter().chain(others).filter(legal) {
        let next = after(view, action);
        let (worth, mut actions) = search(&next, (next.pawn != view.pawn).then_some(view.pawn));
        if worth > best.0 + 1e-3 {
            actions.push(action);
            best = (worth, actions);
        }
    }
    best
}
