//! The outbreak cascade stage: delivers the cubes that a card sent, and follows the chain.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Stage, Task};
use crate::{
    classic::{Happening, Step, table::Table, world},
    outbreak::{Shields, spread},
};

pub fn plugin(schedule: &mut Schedule) {
    schedule.add_systems(spread_disease.run_if(infects).in_set(Stage::Cascade));
}

fn infects(task: Res<Task>) -> bool {
    matches!(
        *task,
        Task::Step(Step::FirstInfections | Step::Strike | Step::Infect)
    )
}

fn spread_disease(mut table: Table) {
    let Some((city, cubes)) = table.cubes.take_exposed() else {
        return;
    };
    let colour = world().colour(city);
    let mut context = table.spread_context(colour);
    if table.turn.step == Step::FirstInfections {
        context.shields = Shields::default();
    }
    let chain = Arc::new(spread(context, city, cubes));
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
    if let Some(collapse) = chain.collapse {
        table.end_game(collapse.into());
    }
}
