//! The outbreak cascade stage: delivers the cubes that a city roll sent, and follows the chain.

use std::sync::Arc;

use bevy::prelude::*;

use super::Stage;
use crate::{
    express::{Happening, table::Table},
    outbreak::{Effect, Exposure, spread},
};

pub fn plugin(schedule: &mut Schedule) {
    schedule.add_systems(spread_disease.in_set(Stage::Cascade));
}

fn spread_disease(mut table: Table) {
    let Some(Exposure { city, cubes }) = table.exposed.0.take() else {
        return;
    };
    let view = table.view();
    let colour = view.board.map.colour(city);
    let chain = Arc::new(spread(view.spread_context(colour), city, cubes));
    if chain.first.added > 0 || chain.first.effect == Effect::Tipped {
        table.turn.last_infected = Some(city);
    }
    table.cubes.deliver(colour, &[chain.first]);
    table.record(Happening::Reached {
        colour,
        contact: chain.first,
    });
    for (index, outbreak) in chain.outbreaks.iter().enumerate() {
        table.tracks.outbreaks += 1;
        table.cubes.deliver(colour, &outbreak.contacts);
        table.record(Happening::BrokeOut {
            colour,
            chain: chain.clone(),
            index,
        });
    }
    chain
        .collapse
        .into_iter()
        .for_each(|collapse| table.end_game(collapse.into()));
}
