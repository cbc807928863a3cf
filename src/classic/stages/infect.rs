//! The infect stage: one infection card per run, and then the next player's turn.

use bevy::prelude::*;

use super::{Stage, due};
use crate::classic::{Happening, INFECTION_RATES, Step, Window, table::Table};

/// Cubes for each of the setup's nine cards.
const FIRST_INFECTIONS: [u8; 9] = [3, 3, 3, 2, 2, 2, 1, 1, 1];

pub fn plugin(schedule: &mut Schedule) {
    let systems = (
        seed_city.run_if(due(Step::FirstInfections)),
        infect_city.run_if(due(Step::Infect)),
        pass_turn.run_if(due(Step::NextTurn)),
    );
    schedule.add_systems(systems.chain().in_set(Stage::Infect));
}

fn seed_city(mut table: Table) {
    if let Some(&cubes) = FIRST_INFECTIONS.get(usize::from(table.turn.infections)) {
        return turn_card(&mut table, cubes);
    }
    table.turn.infections = 0;
    table.turn.step = Step::Actions;
    table.record(Happening::TurnBegan);
}

fn infect_city(mut table: Table) {
    turn_card(&mut table, 1);
    let more =
        table.turn.infections < INFECTION_RATES[usize::from(table.tracks.epidemics_resolved)];
    table.turn.step = if more {
        Step::Window(Window::BeforeInfection)
    } else {
        Step::NextTurn
    };
}

fn turn_card(table: &mut Table, cubes: u8) {
    table.turn.infections += 1;
    if let Some(city) = table.turn_infection_card(<[_]>::last) {
        table.cubes.expose(city, cubes);
        table.record(Happening::Turned(city));
    }
}

fn pass_turn(mut table: Table) {
    *table.turn = table.turn.next(table.seats());
    table.record(Happening::TurnBegan);
}
