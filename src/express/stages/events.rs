//! The event stage: what two whites bring. Those that need a choice wait for it.

use bevy::prelude::*;

use super::{Stage, due};
use crate::{
    express::{CUBES_PER_COLOUR, Event, Happening, Step, table::Table},
    outbreak::{CitySet, Colour, Disease},
};

pub fn plugin(schedule: &mut Schedule) {
    schedule.add_systems(
        roll_an_event
            .run_if(due(Step::EventRoll))
            .in_set(Stage::Event),
    );
}

fn roll_an_event(mut table: Table) {
    let event = Event::ALL[usize::from(table.roll_number()) - 1];
    let view = table.view();
    let clean = Colour::EXPRESS
        .iter()
        .all(|&colour| view.supply(colour) == CUBES_PER_COLOUR);
    table.turn.quiet_night = event == Event::OneQuietNight;
    table.turn.step = match event {
        Event::OneQuietNight | Event::Reemergence => Step::Points,
        Event::ResilientPopulation if clean => Step::Points,
        _ => Step::Event(event),
    };
    table.record(Happening::EventRolled(event));
    if event == Event::Reemergence {
        let number = table.roll_number();
        let eradicated = Colour::EXPRESS
            .into_iter()
            .filter(|&colour| view.disease(colour) == Disease::Eradicated);
        let cities: CitySet = eradicated
            .map(|colour| view.board.city(colour, number))
            .collect();
        cities
            .iter()
            .for_each(|city| table.cubes.add(city, view.board.map.colour(city), 1));
        table.record(Happening::Reemerged { number, cities });
    }
}
