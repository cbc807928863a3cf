//! The epidemic stage: Increase, Infect and Intensify, one per run.

use bevy::prelude::*;

use super::{Stage, due};
use crate::{
    classic::{Card, Happening, Step, Window, piles::Pile, table::Table},
    outbreak::FULL,
};

pub fn plugin(schedule: &mut Schedule) {
    let steps = (
        increase.run_if(due(Step::Increase)),
        strike.run_if(due(Step::Strike)),
        intensify.run_if(due(Step::Intensify)),
    );
    schedule.add_systems(steps.chain().in_set(Stage::Epidemic));
}

fn increase(mut table: Table) {
    table.tracks.epidemics_resolved += 1;
    table.turn.step = Step::Strike;
    table.record(Happening::Increased);
}

fn strike(mut table: Table) {
    if let Some(city) = table.turn_infection_card(<[_]>::first) {
        table.cubes.expose(city, FULL);
        table.record(Happening::Struck(city));
    }
    table.turn.step = Step::Window(Window::BeforeIntensify);
}

fn intensify(mut table: Table) {
    let cards = table.restack_infection_discards();
    table
        .player_cards
        .shift(Card::Epidemic, Pile::Resolving, Pile::Removed);
    table.record(Happening::Intensified { cards });
    let another = !table.player_cards.list(Pile::Resolving).is_empty();
    table.turn.step = if another {
        Step::Window(Window::BetweenEpidemics)
    } else {
        Step::HandLimit
    };
}
