//! The outbreak cascade stage: delivers the cubes that a card sent, and follows the chain.

use std::{mem::take, sync::Arc};

use bevy::prelude::*;

use super::Stage;
use crate::{
    classic::{Happening, Step, pieces::Whereabouts, table::Table, world},
    outbreak::{Colour, Contact, Shields, spread},
};

pub fn plugin(schedule: &mut Schedule) {
    schedule.add_systems(spread_disease.in_set(Stage::Cascade));
}

fn spread_disease(mut table: Table) {
    // One run turns one card, so at most one city is exposed.
    let exposed = table.sites.iter_mut().find(|(_, incoming)| incoming.0 > 0);
    let Some((city, cubes)) = exposed.map(|(site, mut incoming)| (site.0, take(&mut incoming.0))) else {
        return;
    };
    let colour = world().colour(city);
    let mut ground = table.view().ground(colour);
    if table.turn.step == Step::FirstInfections {
        ground.shields = Shields::default();
    }
    let chain = Arc::new(spread(ground, city, cubes));
    place_cubes(&mut table, colour, &chain.first);
    table.record(Happening::Reached { colour, contact: chain.first });
    for (index, outbreak) in chain.outbreaks.iter().enumerate() {
        table.tracks.outbreaks += 1;
        outbreak.contacts.iter().for_each(|contact| place_cubes(&mut table, colour, contact));
        table.record(Happening::BrokeOut { colour, chain: chain.clone(), index });
    }
    if let Some(collapse) = chain.collapse {
        table.end_game(collapse.into());
    }
}

fn place_cubes(table: &mut Table, colour: Colour, contact: &Contact) {
    table.move_cubes(colour, contact.added, Whereabouts::Supply, Whereabouts::In(contact.city));
}
