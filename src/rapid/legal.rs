//! The list of legal moves.

use super::{Crates, Face, Handful, Move, Room, Step, View, check};

/// Every move that [`check`] passes. Of the clock's readings, only zero is listed.
pub fn legal_moves(view: &View) -> Vec<Move> {
    if let Step::Crisis(crisis) = view.turn.step {
        return view.crisis_choices(crisis);
    }
    let mut moves = vec![Move::Roll];
    for dice in selections(view.usable().dice(), Handful::with) {
        moves.extend([Move::Reroll(dice), Move::Assign(dice)]);
        if dice.len() <= 2 {
            moves.extend(Room::ALL.map(|room| Move::Walk(room, dice)));
            moves.extend([-2, -1, 1, 2].map(|by| Move::Fly(view.plane.step(by), dice)));
        }
    }
    let overflows = view
        .active()
        .room
        .supply()
        .is_some_and(|supply| view.overflow(supply) > 0);
    let add = |crates: Crates, supply| crates.iter().chain([supply]).collect();
    moves.extend(
        selections(view.bay.iter().filter(|_| overflows), add)
            .into_iter()
            .map(Move::Activate),
    );
    moves.extend(
        Face::ALL
            .into_iter()
            .flat_map(|face| [Move::Leave(face), Move::Convert(face)]),
    );
    moves.extend([Move::End, Move::Clock(0)]);
    moves.retain(|&chosen| check(view, chosen).is_ok());
    moves
}

/// Each different selection from `things`, the empty one included.
fn selections<T: Copy, S: Copy + Default + PartialEq>(
    things: impl Iterator<Item = T>,
    add: impl Fn(S, T) -> S,
) -> Vec<S> {
    let mut all = vec![S::default()];
    for thing in things {
        let larger: Vec<_> = all
            .iter()
            .map(|&selection| add(selection, thing))
            .filter(|larger| !all.contains(larger))
            .collect();
        all.extend(larger);
    }
    all
}
