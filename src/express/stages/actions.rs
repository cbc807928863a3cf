//! The actions stage: carries out the move that the player chose.

use bevy::prelude::*;

use super::{Stage, Task, research};
use crate::{
    engine::Outcome,
    express::{Happening, Move, Step, table::Table},
    outbreak::Colour,
};

pub fn plugin(schedule: &mut Schedule) {
    schedule.add_systems(make_move.in_set(Stage::Actions));
}

fn make_move(task: Res<Task>, mut table: Table) {
    let Task::Move(chosen) = *task else { return };
    let view = table.view();
    table.turn.actions_left -= view.cost(chosen);
    if let Step::Event(_) = view.turn.step {
        table.turn.step = Step::Points;
    }
    match chosen {
        Move::Drive(to) => table.move_pawn(to, false),
        Move::Fly(to) | Move::Airlift(to) => table.move_pawn(to, true),
        Move::Treat(colour) => {
            table.remove_cubes(view.pawn, colour, view.treatment(view.pawn, colour).0)
        }
        Move::Cure(colour) => cure(&mut table, colour),
        Move::End => (table.turn.actions_left, table.turn.step) = (0, Step::Roll),
        Move::Reroll => research::reroll_a_black(&mut table),
        Move::Keep(faces) => research::keep(&mut table, faces),
        Move::Remove(colour, city) => table.remove_cubes(
            city,
            colour,
            if view.cured[colour] {
                view.cubes[colour][city]
            } else {
                1
            },
        ),
        Move::Breakthrough(colour) => table.add_point(colour),
        Move::Quarantine(city) => {
            table.turn.quarantine = Some(city);
            table.record(Happening::Quarantined(city));
        }
        Move::Forgo(colour) => {
            table.change_vial(colour, |marker| marker.points -= 1);
            research::check_the_cap(&mut table);
            table.record(Happening::Forwent(colour));
        }
        Move::Role(role) => (table.turn.role, table.turn.step) = (Some(role), Step::NextTurn),
    }
}

fn cure(table: &mut Table, colour: Colour) {
    table.change_vial(colour, |marker| (marker.points, marker.cured) = (0, true));
    table.record(Happening::Cured(colour));
    table.note_eradication(colour);
    if Colour::EXPRESS
        .iter()
        .all(|&colour| table.view().cured[colour])
    {
        table.end_game(Outcome::Won);
    }
}
