//! The rooms stage: loading crates and its waste, recycling, and delivering.

use bevy::prelude::*;

use super::{Stage, Task, due};
use crate::{
    engine::Outcome,
    rapid::{Happening, Move, Room, SPACES, Step, View, pieces::CardPlace, table::Table},
};

pub fn plugin(schedule: &mut Schedule) {
    schedule.add_systems(
        (activate, roll_for_waste.run_if(due(Step::Waste)))
            .chain()
            .in_set(Stage::Rooms),
    );
}

fn activate(task: Res<Task>, mut table: Table) {
    let Task::Move(Move::Activate(returning)) = *task else {
        return;
    };
    let view = table.view();
    let room = view.active().room;
    if let Some(supply) = room.supply() {
        if !returning.is_empty() {
            table.unload(returning);
            table.record(Happening::Unloaded(returning));
        }
        let count = view.harvest(supply) - (view.overflow(supply) - returning.len());
        table.shift_crates(supply, count, true);
        table.turn.step = Step::Waste;
        return table.record(Happening::Loaded(supply, count));
    }
    table.clear_room(room);
    if room == Room::CargoBay {
        return deliver(&mut table, &view);
    }
    let drop = view.reward(room).min(view.waste);
    table.tracks.waste -= drop;
    table.record(Happening::Recycled(drop));
}

fn deliver(table: &mut Table, view: &View) {
    let city = view.plane;
    let urgent = view.cover(view.plane).is_some();
    let token = !urgent && view.reserve > 0;
    table.unload(view.needs(city));
    if urgent {
        let covers = table.crises.iter_mut().filter(
            |card| matches!(card.place, CardPlace::Covering(_, covered) if covered == city),
        );
        covers
            .max_by_key(|card| card.place)
            .into_iter()
            .for_each(|mut card| card.place = CardPlace::Gone);
    } else {
        table
            .cities
            .iter_mut()
            .filter(|card| card.face == city)
            .for_each(|mut card| card.place = CardPlace::Gone);
    }
    table.tracks.reserve -= u8::from(token);
    table.tracks.tokens += u8::from(token);
    table.record(Happening::Delivered {
        city,
        urgent,
        token,
    });
    if table.view().face_up.is_empty() && view.deck == 0 {
        table.end_game(Outcome::Won);
    }
}

fn roll_for_waste(mut table: Table) {
    let view = table.view();
    let room = view.active().room;
    let faces: tinyvec::ArrayVec<[_; SPACES]> =
        (0..view.waste_dice(room)).map(|_| table.roll()).collect();
    let waste = faces
        .iter()
        .filter(|face| view.kit.circled.contains(face))
        .count() as u8;
    table.tracks.waste = (view.waste + waste).min(view.kit.waste);
    table.clear_room(room);
    table.turn.step = Step::Play;
    table.record(Happening::Wasted(faces, waste));
    if table.tracks.waste == view.kit.waste {
        table.end_game(Outcome::Waste);
    }
}
