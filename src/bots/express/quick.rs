//! The sensible player, which goes by rules of thumb.

use super::quick_turn::{best_turn, harm};
use crate::{
    express::{
        ACTIONS_PER_TURN, Face, Level, Move, NUMBERS, POINT_CAP, Role, Step, Turn, View,
        legal_moves,
    },
    outbreak::Colour,
};

/// What a kept black costs and an event brings, in research points.
const BLACK: f32 = 1.1;
const EVENT: f32 = 0.5;

/// What the sensible player would do, up to the next roll of the dice. Empty once the game is over.
pub fn advice(view: &View) -> Vec<Move> {
    if view.turn.step == Step::Actions {
        let mut actions = best_turn(view).1;
        actions.reverse();
        let wins = Colour::EXPRESS
            .iter()
            .all(|&colour| view.cured[colour] || actions.contains(&Move::Cure(colour)));
        let last_cure = actions
            .iter()
            .rposition(|action| matches!(action, Move::Cure(_)))
            .filter(|_| wins);
        return last_cure.map_or_else(
            || [&actions[..], &[Move::End]].concat(),
            |last| actions[..=last].to_vec(),
        );
    }
    let scored = legal_moves(view)
        .into_iter()
        .map(|chosen| (merit(view, chosen), chosen));
    scored
        .rev()
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, chosen)| chosen)
        .into_iter()
        .collect()
}

fn merit(view: &View, chosen: Move) -> f32 {
    let next_turn = |role, dispatch, pawn| {
        best_turn(&View {
            pawn,
            turn: Turn {
                step: Step::Actions,
                role,
                dispatch,
                actions_left: ACTIONS_PER_TURN,
                ..view.turn
            },
            ..*view
        })
        .0
    };
    match chosen {
        Move::Reroll => f32::MAX,
        Move::Keep(faces) => keeping(view, &view.faces(true).chain(faces).collect::<Vec<_>>()),
        Move::Airlift(city) => next_turn(None, None, city),
        Move::Remove(colour, city) => harm(view, city, colour),
        Move::Quarantine(city) => harm(view, city, view.board.map.colour(city)),
        Move::Breakthrough(colour) => point(view, colour, 0),
        Move::Forgo(colour) => -f32::from(view.research[colour]),
        Move::Role(Role::Dispatcher) => {
            NUMBERS
                .map(|number| next_turn(Some(Role::Dispatcher), Some(number), view.pawn))
                .iter()
                .sum::<f32>()
                / 6.0
        }
        Move::Role(Role::Researcher) => next_turn(None, None, view.pawn) + BLACK,
        Move::Role(role) => next_turn(Some(role), None, view.pawn),
        _ => 0.0,
    }
}

/// The worth of a point of `colour`, after `earlier` others from the same roll.
fn point(view: &View, colour: Colour, earlier: u8) -> f32 {
    let held = view.research[colour] + earlier;
    let crowded = view.level == Level::Standard && view.points() + 1 >= POINT_CAP;
    let rank = Colour::EXPRESS
        .iter()
        .filter(|&&other| view.research[other] > held)
        .count();
    match held >= view.board.cure {
        true => 0.0,
        // Under the cap, a point for a track that trails only pushes another out.
        false if crowded && rank >= 2 => 0.1,
        false => 1.0 + 0.04 * f32::from(held),
    }
}

/// The worth of having kept `faces`, with the best play of any rolls to come.
fn keeping(view: &View, faces: &[Face]) -> f32 {
    if let &[first, second] = faces {
        let points = |face: Face, earlier| {
            face.colour()
                .map_or(0.0, |colour| point(view, colour, earlier))
        };
        let to = view.board.advanced(
            view.marker,
            faces.iter().filter(|&&face| face == Face::Black).count(),
        );
        let harm = if to == view.board.death() {
            100.0
        } else {
            BLACK * f32::from(to - view.marker)
        };
        return points(first, 0) + points(second, (first == second).into()) - harm
            + if faces == [Face::White; 2] {
                EVENT
            } else {
                0.0
            };
    }
    let best = |rolled: [Face; 2]| {
        let choices = rolled.into_iter().filter(|&face| {
            view.can_keep(face) && (face == Face::Black || !rolled.contains(&Face::Black))
        });
        choices
            .map(|face| keeping(view, &[faces[0], face]))
            .reduce(f32::max)
    };
    let rolls: Vec<_> = Face::ALL
        .into_iter()
        .flat_map(|one| Face::ALL.map(|other| [one, other]))
        .filter_map(best)
        .collect();
    rolls.iter().sum::<f32>() / rolls.len() as f32
}
