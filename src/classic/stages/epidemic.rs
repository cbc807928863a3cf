//! The epidemic stage: Increase and Infect, and Intensify once their window has passed.

use bevy::prelude::*;

use super::{Recording, cascade::Exposed, in_order, infect::refill};
use crate::classic::{
    Field, Happening, Tracks, Turn, View,
    entities::{InfectionCards, Links, PlayerCards, Shuffler},
    rules::{cubes::Infection, steps, upkeep},
};

pub fn schedule(recording: Recording) -> Schedule {
    in_order((
        recording.of(increase),
        recording.of(wane),
        recording.of(open_bridges),
        recording.of(refill),
        recording.of(strike),
    ))
}

pub fn intensify_schedule(recording: Recording) -> Schedule {
    in_order(recording.of(intensify))
}

fn increase(mut turn: ResMut<Turn>, mut tracks: ResMut<Tracks>) -> Option<Happening> {
    Some(steps::increase(&mut turn, &mut tracks))
}

fn wane(mut field: ResMut<Field>) -> Option<Happening> {
    upkeep::wane(&mut field).map(Happening::Field)
}

fn open_bridges(
    view: Res<View>,
    mut links: ResMut<Links>,
    mut shuffler: ResMut<Shuffler>,
) -> Option<Happening> {
    let pick = |pairs: &[_]| pairs[shuffler.0.below(pairs.len())];
    upkeep::open_bridges(view.ruleset, &mut links.0, pick).map(Happening::Field)
}

fn strike(
    (view, field): (Res<View>, Res<Field>),
    mut turn: ResMut<Turn>,
    mut deck: InfectionCards,
    mut exposed: ResMut<Exposed>,
) -> Option<Happening> {
    let exposure = steps::strike(view.ruleset, &mut turn, &field, &mut deck)?;
    exposed.0 = Some(Infection::Card(exposure));
    Some(Happening::Struck(exposure.city))
}

fn intensify(
    mut turn: ResMut<Turn>,
    (mut field, mut deck): (ResMut<Field>, InfectionCards),
    mut player_cards: PlayerCards,
) -> Option<Happening> {
    Some(steps::intensify(
        &mut turn,
        &mut field,
        &mut deck,
        &mut player_cards,
    ))
}
