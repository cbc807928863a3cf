//! The end of the actions stage: what follows from any move. It runs until nothing more does.

use bevy::prelude::*;

use super::{Recording, in_order};
use crate::{
    classic::{
        Happening, Turn, View,
        entities::{CureMarker, PawnPlaces},
        rules::{cubes::disease, reactions},
    },
    engine::placement::Holds,
    outbreak::{
        Disease,
        pieces::{Cube, Cubes, MapEntities},
    },
};

/// Something followed in the last run, so there must be another.
#[derive(Resource, Default)]
pub struct Unsettled(pub bool);

pub fn schedule(recording: Recording) -> Schedule {
    in_order((
        recording.of(note_eradication),
        recording.of(clear_city),
        recording.of(declare_win),
    ))
}

fn note_eradication(
    view: Res<View>,
    map: Res<MapEntities>,
    supplies: Query<&Holds<Cube>>,
    mut markers: Query<&mut CureMarker>,
    mut unsettled: ResMut<Unsettled>,
) -> Option<Happening> {
    let found = markers
        .iter_mut()
        .filter(|marker| marker.cured && !marker.eradicated)
        .find(|marker| {
            let supply = supplies
                .get(map.supplies[marker.colour])
                .expect("every colour has a supply");
            disease(view.ruleset, marker.cured, supply.len() as u8) == Disease::Eradicated
        });
    unsettled.0 = found.is_some();
    let mut marker = found?;
    marker.eradicated = true;
    Some(Happening::Eradicated(marker.colour))
}

fn clear_city(
    view: Res<View>,
    pawns: PawnPlaces,
    markers: Query<&CureMarker>,
    mut cubes: Cubes,
    mut unsettled: ResMut<Unsettled>,
) -> Option<Happening> {
    let cleared = reactions::clear_city(
        view.ruleset,
        pawns.by_seat().into_iter(),
        CureMarker::cures(markers),
        &mut cubes,
    );
    unsettled.0 |= cleared.is_some();
    cleared
}

fn declare_win(
    unsettled: Res<Unsettled>,
    markers: Query<&CureMarker>,
    mut turn: ResMut<Turn>,
) -> Option<Happening> {
    if unsettled.0 {
        return None;
    }
    reactions::win(CureMarker::cures(markers), &mut turn)
}
