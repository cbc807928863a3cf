//! Why a hint is good, in words.

use super::{TurnEnd, after, model::next_turn};
use crate::{
    express::{DICE_KEPT, Move, View, legal_moves},
    i18n::{Words, say},
};

/// Why `moves`, which are a player's advice, are good.
pub fn reason(view: &View, moves: &[Move], words: Words) -> String {
    let legal = legal_moves(view);
    let last_keep = |chosen: &Move| matches!(chosen, Move::Keep(faces) if faces.len() + view.faces(true).count() == DICE_KEPT);
    match moves.first() {
        _ if moves.iter().any(|chosen| matches!(chosen, Move::Cure(_))) => {
            say!(words, "express-why-cure")
        }
        Some(Move::Reroll) => say!(words, "express-why-black"),
        Some(Move::End) => say!(words, "express-why-done"),
        _ if legal.len() == 1 => say!(words, "express-why-forced"),
        Some(Move::Keep(_)) if legal.iter().all(last_keep) => say!(words, "express-why-best"),
        Some(chosen) if last_keep(chosen) => say!(words, "express-why-settle"),
        Some(Move::Keep(_)) => say!(words, "express-why-roll-on"),
        Some(Move::Breakthrough(_) | Move::Forgo(_)) => say!(words, "express-why-points"),
        Some(&Move::Role(role))
            if TurnEnd::all(&next_turn(view, role, 1))
                .iter()
                .any(TurnEnd::is_won) =>
        {
            say!(words, "express-why-winning-role")
        }
        Some(Move::Role(_)) => say!(words, "express-why-role"),
        Some(Move::Airlift(_) | Move::Remove(..) | Move::Quarantine(_)) => {
            say!(words, "express-why-city")
        }
        _ => {
            let [before, after] = [
                *view,
                moves
                    .iter()
                    .fold(*view, |view, &action| after(&view, action)),
            ]
            .map(|view| view.risk().calm.any_outbreak);
            if after + 0.01 < before {
                say!(
                    words,
                    "express-why-risk",
                    before = words.percent(before),
                    after = words.percent(after)
                )
            } else if moves.iter().any(|action| matches!(action, Move::Treat(_))) {
                say!(words, "express-why-cubes")
            } else {
                say!(words, "express-why-place")
            }
        }
    }
}
