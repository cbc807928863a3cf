//! What follows from a move, whichever move it was.

use super::{Table, cubes::disease, pieces::Cubes, steps::end_game};
use crate::{
    classic::{Happening, Move, Outcome, Role, Ruleset, Turn},
    outbreak::{City, Colour, Disease, PerColour},
};

/// Whether `chosen` could have any of these consequences. Early in a game, few moves can.
#[inline]
pub fn may_follow(table: &impl Table, chosen: Move) -> bool {
    let clears_uncured = |seat| {
        table
            .role(seat)
            .card()
            .clears
            .is_some_and(|clears| clears(Disease::Active))
    };
    matches!(chosen, Move::Cure { .. })
        || Colour::CLASSIC
            .into_iter()
            .any(|colour| table.is_cured(colour))
        || table.seats().any(clears_uncured)
}

/// Removes one colour from the city of a pawn whose role clears it. Call it until it does nothing.
#[inline]
pub fn clear_city(
    ruleset: &Ruleset,
    pawns: impl Iterator<Item = (Role, City)>,
    cured: PerColour<bool>,
    pieces: &mut impl Cubes,
) -> Option<Happening> {
    for (role, city) in pawns {
        let Some(clears) = role.card().clears else {
            continue;
        };
        for colour in Colour::CLASSIC {
            let cubes = pieces.count(colour, city);
            if cubes > 0 && clears(disease(ruleset, cured[colour], pieces.supply(colour))) {
                pieces.remove(colour, city, cubes);
                return Some(Happening::Cleared {
                    role,
                    city,
                    colour,
                    cubes,
                });
            }
        }
    }
    None
}

#[inline]
pub fn is_won(cured: PerColour<bool>) -> bool {
    Colour::CLASSIC.iter().all(|&colour| cured[colour])
}

#[inline]
pub fn win(cured: PerColour<bool>, turn: &mut Turn) -> Option<Happening> {
    let won = is_won(cured) && turn.outcome().is_none();
    won.then(|| end_game(turn, Outcome::Won))
}
