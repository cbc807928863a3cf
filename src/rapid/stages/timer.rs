//! The timer stage: the clock's readings, and what follows when it runs out.

use bevy::prelude::*;

use super::{Stage, Task, due};
use crate::{
    engine::Outcome,
    rapid::{
        Happening, Move, Step,
        pieces::{CardPlace, DiePlace},
        table::{Table, draw},
    },
};

pub fn plugin(schedule: &mut Schedule) {
    let steps = (
        read_the_clock,
        pay_a_token.run_if(due(Step::PayToken)),
        turn_a_city.run_if(due(Step::NewCity)),
        restart.run_if(due(Step::Restart)),
    );
    schedule.add_systems(steps.chain().in_set(Stage::Timer));
}

fn read_the_clock(task: Res<Task>, mut table: Table) {
    if let Task::Move(Move::Clock(reading)) = *task {
        table.turn.time_left = reading;
        table.turn.step = if reading == 0 {
            Step::PayToken
        } else {
            Step::Play
        };
    }
}

fn pay_a_token(mut table: Table) {
    table.reveal();
    if table.tracks.tokens == 0 {
        return table.end_game(Outcome::Time);
    }
    table.tracks.tokens -= 1;
    table
        .crises
        .iter_mut()
        .filter(|card| card.place == CardPlace::FaceUp)
        .for_each(|mut card| card.place = CardPlace::Gone);
    table.return_dice(|place| place == DiePlace::Aside);
    table.turn.step = Step::NewCity;
    table.record(Happening::TokenPaid);
}

fn turn_a_city(mut table: Table) {
    table.turn.step = Step::DrawCrisis;
    draw(&mut table.cities)
        .into_iter()
        .for_each(|city| table.record(Happening::NewCity(city)));
}

fn restart(mut table: Table) {
    table.turn.time_left = table.tracks.timer.full();
    table.turn.step = Step::Play;
    table.record(Happening::Restarted);
}
