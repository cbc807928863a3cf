//! After each stage: reads the view, and passes the steps that move no piece until someone has a
//! choice or a stage is due.

use bevy::prelude::*;

use super::in_order;
use crate::classic::{
    Happening, Turn, View,
    entities::Observed,
    journal::Journal,
    rules::{
        phase,
        steps::{Passed, pass},
    },
};

pub fn schedule() -> Schedule {
    in_order(hand_over)
}

/// Only the turn changes here, so the pieces are read once.
fn hand_over(
    pieces: Observed,
    turn: ResMut<Turn>,
    view: ResMut<View>,
    mut journal: ResMut<Journal>,
) {
    let turn = turn.into_inner();
    let view = view.into_inner();
    pieces.read_into(view, *turn);
    loop {
        if let Some(window) = turn.window() {
            journal.add(Happening::Paused(window), view);
        }
        if view.phase.is_some() {
            return;
        }
        let passed = pass(view.ruleset, view.players.len(), turn);
        view.turn = *turn;
        view.phase = phase(view);
        match passed {
            Passed::No => return,
            Passed::Quietly => {}
            Passed::With(what) => journal.add(what, view),
        }
    }
}
