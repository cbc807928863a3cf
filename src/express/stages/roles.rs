//! The role stage: the roll for the next turn's role, and the start of that turn.

use bevy::prelude::*;

use super::{Stage, due};
use crate::express::{Happening, Role, Step, Turn, table::Table};

pub fn plugin(schedule: &mut Schedule) {
    schedule.add_systems(
        (
            roll_the_role.run_if(due(Step::RoleRoll)),
            pass_turn.run_if(due(Step::NextTurn)),
        )
            .chain()
            .in_set(Stage::Role),
    );
}

fn roll_the_role(mut table: Table) {
    let role = Role::ALL.get(usize::from(table.roll_number()) - 1).copied();
    let step = if role.is_some() {
        Step::NextTurn
    } else {
        Step::ChooseRole
    };
    *table.turn = Turn {
        step,
        actions_left: 0,
        ..Turn::new(table.turn.number, role, table.turn.last_infected)
    };
    table.set_dice(&[]);
    table.record(Happening::RoleRolled(role));
}

fn pass_turn(mut table: Table) {
    *table.turn = Turn::new(
        table.turn.number.saturating_add(1),
        table.turn.role,
        table.turn.last_infected,
    );
    begin_turn(&mut table);
}

pub fn begin_turn(table: &mut Table) {
    table.record(Happening::TurnBegan);
    if table.turn.role == Some(Role::Dispatcher) && table.turn.dispatch.is_none() {
        let number = table.roll_number();
        table.turn.dispatch = Some(number);
        table.record(Happening::Dispatched(number));
    }
}
