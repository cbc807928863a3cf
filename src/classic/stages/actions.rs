//! The actions stage: carries out the move that a player chose.

use bevy::prelude::*;

use super::{Stage, Task, events};
use crate::{
    classic::{
        Card, CityList, Happening, Move, Outcome, Role, Step, Transport, Trip, piles::Pile,
        table::Table,
    },
    outbreak::Colour,
};

pub fn plugin(schedule: &mut Schedule) {
    schedule.add_systems(
        make_move
            .run_if(|task: Res<Task>| matches!(*task, Task::Move(_)))
            .in_set(Stage::Actions),
    );
}

fn make_move(task: Res<Task>, mut table: Table) {
    let Task::Move(chosen) = *task else { return };
    let active = table.turn.active;
    if chosen.is_action() {
        table.turn.actions_left -= 1;
    }
    match chosen {
        Move::Travel(trip) => travel(&mut table, trip),
        Move::Build { from } => {
            let view = table.view();
            let city = view.active().city;
            view.building_cost()
                .into_iter()
                .for_each(|card| table.pay(card));
            table.place_station(city, from);
            table.record(Happening::Built { city, from });
        }
        Move::Treat(colour) => treat(&mut table, colour),
        Move::Cure { colour, cards } => cure(&mut table, colour, cards),
        Move::Give { card, to } => share(&mut table, None, Some(to), card),
        Move::Take { card, from } => share(&mut table, Some(from), None, card),
        Move::Store(event) => {
            table
                .player_cards
                .shift(Card::Event(event), Pile::Discard, Pile::Stored(active));
            table.record(Happening::Stored(event));
        }
        Move::Discard(card) => {
            let seat = table.view().owner(card).unwrap_or(active);
            table
                .player_cards
                .shift(card, Pile::Hand(seat), Pile::Discard);
            table.record(Happening::Discarded { seat, card });
        }
        Move::Play(play) => events::play(&mut table, play),
        Move::Order(cards) => events::order(&mut table, cards),
        Move::End => {
            table.turn.actions_left = 0;
            table.turn.step = Step::Draw;
        }
        Move::Continue => {
            if let Some(window) = table.turn.window() {
                table.turn.step = window.then();
            }
        }
    }
}

fn travel(table: &mut Table, trip: Trip) {
    let (pawn, from) = table.pawn(trip.dispatched);
    trip.fare(from).into_iter().for_each(|card| table.pay(card));
    table.turn.redeployed |= matches!(trip.by, Transport::Redeploy(_));
    table.move_pawn(pawn, trip.to);
    table.record(Happening::Travelled { pawn, from, trip });
    table.clear_medics_city();
}

fn treat(table: &mut Table, colour: Colour) {
    let view = table.view();
    let city = view.active().city;
    let thorough = view.cured[colour] || view.active().role == Role::Medic;
    let cubes = if thorough {
        view.cubes[colour][city]
    } else {
        1
    };
    table.remove_cubes(
        city,
        colour,
        cubes,
        Happening::Treated {
            city,
            colour,
            cubes,
        },
    );
}

fn share(table: &mut Table, giver: Option<Role>, taker: Option<Role>, card: Card) {
    let ((giver, _), (taker, _)) = (table.pawn(giver), table.pawn(taker));
    table
        .player_cards
        .shift(card, Pile::Hand(giver), Pile::Hand(taker));
    table.record(Happening::Shared { giver, taker, card });
}

fn cure(table: &mut Table, colour: Colour, cards: CityList) {
    cards.into_iter().for_each(|card| table.pay(card));
    for mut marker in table
        .cure_markers
        .iter_mut()
        .filter(|marker| marker.colour == colour)
    {
        marker.found = true;
    }
    table.record(Happening::Cured { colour, cards });
    table.note_eradication(colour);
    table.clear_medics_city();
    if table.cure_markers.iter().all(|marker| marker.found) {
        table.end_game(Outcome::Won);
    }
}
