//! The infect stage: one city roll per run, for the setup, an epidemic or the turn's infections.

use bevy::prelude::*;

use super::{Stage, due};
use crate::{
    express::{FIRST_INFECTIONS, Happening, Step, table::Table},
    outbreak::FULL,
};

pub fn plugin(schedule: &mut Schedule) {
    let steps = (
        seed_city.run_if(due(Step::FirstInfections)),
        strike.run_if(due(Step::Epidemic)),
        infect_city.run_if(due(Step::Infect)),
    );
    schedule.add_systems(steps.chain().in_set(Stage::Infect));
}

fn seed_city(mut table: Table) {
    let Some(&cubes) = FIRST_INFECTIONS.get(usize::from(table.turn.infections)) else {
        table.turn.infections = 0;
        table.turn.step = Step::Actions;
        return super::begin_turn(&mut table);
    };
    let city = table.roll_city();
    let view = table.view();
    let colour = view.board.map.colour(city);
    // Otherwise the step runs again, and rolls again.
    if view.cubes[colour][city] == 0 && view.supply(colour) >= cubes {
        table.turn.infections += 1;
        table.expose(city, cubes, false);
    }
}

fn strike(mut table: Table) {
    let city = table.roll_city();
    table.expose(city, FULL, true);
    table.turn.step = Step::Points;
}

fn infect_city(mut table: Table) {
    if table.turn.quiet_night {
        table.turn.step = Step::RoleRoll;
        return table.record(Happening::Slept);
    }
    let city = table.roll_city();
    table.turn.infections += 1;
    table.expose(city, 1, false);
    if table.turn.infections == table.view().infection_rate() {
        table.turn.step = Step::RoleRoll;
    }
}
