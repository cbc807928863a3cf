//! The draw stage: the turn's player cards, together.

use bevy::prelude::*;

use super::{Recorded, in_order};
use crate::classic::{Happening, Turn, entities::PlayerCards, rules::steps};

pub fn schedule(journal: Recorded) -> Schedule {
    in_order(journal.told(draw))
}

fn draw(mut turn: ResMut<Turn>, mut cards: PlayerCards) -> Option<Happening> {
    Some(steps::draw(&mut turn, &mut cards))
}
