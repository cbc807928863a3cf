//! The infect stage: one infection card, of the setup or of a turn.

use bevy::prelude::*;

use super::{Recording, cascade::Exposed, in_order};
use crate::classic::{Happening, Tracks, Turn, View, entities::InfectionCards, rules::steps};

pub fn schedule(recording: Recording) -> Schedule {
    in_order(recording.of(infect))
}

pub fn refill_schedule(recording: Recording) -> Schedule {
    in_order(recording.of(refill))
}

pub(super) fn refill(mut deck: InfectionCards) -> Option<Happening> {
    steps::refill(&mut deck)
}

fn infect(
    view: Res<View>,
    tracks: Res<Tracks>,
    mut turn: ResMut<Turn>,
    mut deck: InfectionCards,
    mut exposed: ResMut<Exposed>,
) -> Option<Happening> {
    exposed.0 = steps::infect(view.ruleset, *tracks, &mut turn, &mut deck);
    Some(Happening::Turned(exposed.0?.city))
}
