//! The infect stage: one infection card, of the setup or of a turn, or what earlier turns left.

use bevy::prelude::*;

use super::{Recording, cascade::Exposed, in_order};
use crate::classic::{
    Field, Happening, News, Tracks, Turn, View,
    entities::InfectionCards,
    fieldwork::silent,
    rules::{cubes::Infection, steps},
};

pub fn schedule(recording: Recording) -> Schedule {
    in_order(recording.of(infect))
}

pub fn refill_schedule(recording: Recording) -> Schedule {
    in_order(recording.of(refill))
}

pub fn catch_up_schedule(recording: Recording) -> Schedule {
    in_order(recording.of(catch_up))
}

pub fn incubate_schedule(recording: Recording) -> Schedule {
    in_order(recording.of(incubate))
}

pub fn face_down_schedule(recording: Recording) -> Schedule {
    in_order((recording.of(refill), recording.of(draw_face_down)))
}

pub(super) fn refill(mut field: ResMut<Field>, mut deck: InfectionCards) -> Option<Happening> {
    steps::refill(&mut field, &mut deck)
}

fn catch_up(
    mut turn: ResMut<Turn>,
    (mut field, mut deck): (ResMut<Field>, InfectionCards),
    mut exposed: ResMut<Exposed>,
) -> Option<Happening> {
    exposed.0 = steps::catch_up(&mut turn, &mut field, &mut deck);
    Some(Happening::Field(match exposed.0? {
        Infection::Held(cube) => News::Released(cube),
        Infection::Card(exposure) => News::Surfaced(exposure),
    }))
}

fn incubate(view: Res<View>, mut field: ResMut<Field>) -> Option<Happening> {
    silent::incubate(view.ruleset.numbers(), &mut field).map(Happening::Field)
}

fn draw_face_down(
    view: Res<View>,
    mut field: ResMut<Field>,
    mut deck: InfectionCards,
) -> Option<Happening> {
    silent::draw(view.map(), view.ruleset.numbers(), &mut field, &mut deck).map(Happening::Field)
}

fn infect(
    view: Res<View>,
    tracks: Res<Tracks>,
    mut turn: ResMut<Turn>,
    mut deck: InfectionCards,
    mut exposed: ResMut<Exposed>,
) -> Option<Happening> {
    let exposure = steps::infect(view.ruleset, *tracks, &mut turn, &mut deck)?;
    exposed.0 = Some(Infection::Card(exposure));
    Some(Happening::Turned(exposure.city))
}
