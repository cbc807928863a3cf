//! The draw stage: two player cards together, and later the hand limit.

use bevy::prelude::*;

use super::{Stage, due};
use crate::classic::{
    CARDS_PER_DRAW, Card, Happening, Outcome, Step, Turn, Window, piles::Pile, table::Table,
};

pub fn plugin(schedule: &mut Schedule) {
    let systems = (
        draw_cards.run_if(due(Step::Draw)),
        leave_hand_limit.run_if(due(Step::HandLimit)),
    );
    schedule.add_systems(systems.chain().in_set(Stage::Draw));
}

fn draw_cards(mut table: Table) {
    if table.player_cards.list(Pile::Deck).len() < CARDS_PER_DRAW {
        return table.end_game(Outcome::Cards);
    }
    let hand = Pile::Hand(table.turn.active);
    let destination = |card| {
        if card == Card::Epidemic {
            Pile::Resolving
        } else {
            hand
        }
    };
    let cards = [(); CARDS_PER_DRAW].map(|()| {
        table
            .player_cards
            .shift_top(Pile::Deck, destination)
            .unwrap_or_default()
    });
    table.turn.step = if cards.contains(&Card::Epidemic) {
        Step::Increase
    } else {
        Step::HandLimit
    };
    table.reveal();
    table.record(Happening::Drew(cards));
}

/// Runs only once no hand is over the limit, since until then someone has a choice.
fn leave_hand_limit(mut turn: ResMut<Turn>) {
    turn.step = Step::Window(Window::BeforeInfection);
}
