//! The epidemic stage: Increase and Infect, and Intensify once their window has passed.

use bevy::prelude::*;

use super::{Recording, cascade::Exposed, in_order, infect::refill};
use crate::classic::{
    Happening, Tracks, Turn,
    entities::{InfectionCards, PlayerCards},
    rules::steps,
};

pub fn schedule(recording: Recording) -> Schedule {
    in_order((
        recording.of(increase),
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

fn strike(
    mut turn: ResMut<Turn>,
    mut deck: InfectionCards,
    mut exposed: ResMut<Exposed>,
) -> Option<Happening> {
    exposed.0 = steps::strike(&mut turn, &mut deck);
    Some(Happening::Struck(exposed.0?.city))
}

fn intensify(
    mut turn: ResMut<Turn>,
    mut deck: InfectionCards,
    mut player_cards: PlayerCards,
) -> Option<Happening> {
    Some(steps::intensify(&mut turn, &mut deck, &mut player_cards))
}
