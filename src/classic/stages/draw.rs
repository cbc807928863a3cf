//! The draw stage: the turn's player cards, together.

use bevy::prelude::*;

use super::{Recording, in_order};
use crate::classic::{Happening, Turn, entities::PlayerCards, rules::steps};

pub fn schedule(recording: Recording) -> Schedule {
    in_order(recording.of(draw))
}

fn draw(mut turn: ResMut<Turn>, mut cards: PlayerCards) -> Option<Happening> {
    Some(steps::draw(&mut turn, &mut cards))
}
