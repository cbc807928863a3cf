//! The upkeep stage, between two turns of a game with Fieldwork.

use bevy::prelude::*;

use super::{Recording, in_order};
use crate::{
    classic::{Field, Happening, Table, View, rules::upkeep},
    outbreak::pieces::Cubes,
};

pub fn schedule(recording: Recording) -> Schedule {
    in_order((
        recording.of(count_down),
        recording.of(turn_the_season),
        recording.of(let_volunteers_treat),
        recording.of(prepare),
    ))
}

fn count_down(view: Res<View>, mut field: ResMut<Field>, mut cubes: Cubes) -> Option<Happening> {
    upkeep::count_down(view.ruleset, &mut field, &mut cubes).map(Happening::Field)
}

fn turn_the_season(view: Res<View>, mut field: ResMut<Field>) -> Option<Happening> {
    upkeep::turn_the_season(view.ruleset, &mut field).map(Happening::Field)
}

fn let_volunteers_treat(view: Res<View>, field: Res<Field>, mut cubes: Cubes) -> Option<Happening> {
    upkeep::let_volunteers_treat(view.ruleset, &view.links, &field, &mut cubes)
        .map(Happening::Field)
}

fn prepare(view: Res<View>, field: Res<Field>, mut cubes: Cubes) -> Option<Happening> {
    upkeep::prepare(view.next_role(), &field, &mut cubes).map(Happening::Field)
}
