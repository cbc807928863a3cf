//! What the network is told of the table. A change here needs `cargo tune rapid`.

use super::{
    USUAL_CLICK,
    route::{Stop, flying, route},
};
use crate::{
    bots::layers,
    rapid::{Crates, Face, Handful, Role, Room, Supply, Timer, View},
};

pub const FEATURES: usize = 1312;

type Inputs = layers::Inputs<FEATURES>;

/// With so many dice `aloft`, about to land in the hand.
pub fn describe(view: &View, aloft: u8) -> [f32; FEATURES] {
    let mut inputs = Inputs::default();
    let route = route(view);
    let stops = [0, 1, 2].map(|place| route.get(place).copied());
    let missing = stops.map(|stop| stop.unwrap_or_default().missing);
    describe_the_route(&mut inputs, view, stops);
    describe_the_rooms(&mut inputs, view, missing);
    let urgency = Room::ALL.map(|room| urgency(view, room, missing));
    describe_the_crew(&mut inputs, view, urgency);
    describe_the_hand(&mut inputs, view, aloft, urgency, stops[0]);
    inputs.values
}

/// How much a room is wanted: not yet, later, or now.
fn urgency(view: &View, room: Room, missing: [Crates; 3]) -> u8 {
    match (room.supply(), room) {
        (Some(supply), _) if missing[0][supply] > 0 => 2,
        (Some(supply), _) => missing[1][supply].min(1),
        (None, Room::Recycling) => 2_u8.saturating_sub(room_for_waste(view).saturating_sub(2) / 3),
        (None, _) => 2_u8.saturating_sub(missing[0].len().div_ceil(2)),
    }
}

fn room_for_waste(view: &View) -> u8 {
    view.kit.waste - view.waste
}

fn describe_the_route(inputs: &mut Inputs, view: &View, stops: [Option<Stop>; 3]) {
    let leg = |stop: Option<Stop>| {
        stop.map_or([0; 2], |stop| {
            [stop.way.unsigned_abs() + 1, stop.missing.len() + 1]
        })
    };
    let [first, second, third] = stops.map(leg);
    inputs.one_of([(first[0], 14)]);
    inputs.one_of([(first[0], 8), (first[1], 6)]);
    inputs.one_of([(second[0], 14)]);
    inputs.one_of([(second[0] / 2, 4), (second[1], 6)]);
    for [distance, missing] in [first, second, third] {
        inputs.amount(f32::from(distance) / 6.0);
        inputs.amount(f32::from(missing) / 3.0);
    }
    let all = flying(view.plane, &view.face_up);
    inputs.amount(f32::from(all) / 8.0);
    let distances = view.face_up.iter().map(|&city| view.plane.distance(city));
    inputs.one_of([(distances.min().unwrap_or(u8::MAX), 8)]);
    let in_need = view.face_up.len() as u8;
    inputs.one_of([(in_need, 6), (view.deck, 3)]);
    inputs.one_of([(in_need + view.deck, 8)]);
    let clicks = match view.timer {
        Timer::Seconds(_) => view.turn.time_left / USUAL_CLICK,
        Timer::Turns(_) => view.turn.time_left * 6,
    };
    let next_city = if view.deck == 0 {
        7
    } else {
        (clicks / 5).min(6) as u8
    };
    inputs.one_of([(in_need, 4), (next_city, 8)]);
    inputs.one_of([(view.covers.len() as u8, 3)]);
    inputs.one_of([(view.crisis.map_or(0, |crisis| crisis as u8 + 1), 4)]);
}

fn describe_the_rooms(inputs: &mut Inputs, view: &View, missing: [Crates; 3]) {
    let mut spare = view.bay;
    for &city in &view.face_up {
        spare = spare.without(view.needs(city));
    }
    for supply in Supply::ALL {
        let [first, second, third] = missing.map(|missing| missing[supply]);
        inputs.one_of([(first, 4), (second, 3), (view.filled(supply.room()), 6)]);
        inputs.one_of([(view.bay[supply], 5)]);
        inputs.amount(f32::from(third) / 2.0);
        inputs.amount(f32::from(spare[supply]) / 2.0);
    }
    let space = view.kit.bay - view.bay.len();
    inputs.one_of([(space, 10)]);
    inputs.one_of([(
        (space + spare.len() + 2).saturating_sub(missing[0].len()),
        6,
    )]);
    inputs.one_of([(room_for_waste(view), 12)]);
    inputs.one_of([
        (room_for_waste(view) / 3, 4),
        (view.filled(Room::Recycling), 6),
    ]);
    inputs.one_of([(view.filled(Room::CargoBay), 2), (missing[0].len(), 4)]);
}

/// Seats count from the one on turn.
fn describe_the_crew(inputs: &mut Inputs, view: &View, urgency: [u8; Room::ALL.len()]) {
    let count = view.players.len();
    let mut seat = view.turn.active;
    inputs.one_of([(count as u8 - 2, 3)]);
    for place in 0..4 {
        let [roles, rooms, dice] = [7, 7, 7].map(|size| inputs.table([size]));
        let standing = inputs.table([3, 3]);
        if place < count {
            let player = view.players[seat.index()];
            inputs.count(roles, [player.role as u8]);
            inputs.count(rooms, [player.room as u8]);
            inputs.count(dice, [view.locked(seat)]);
            inputs.count(
                standing,
                [urgency[player.room as usize], view.filled(player.room) / 2],
            );
        }
        seat = seat.next(count);
    }
    let next = view.players[view.turn.active.next(count).index()];
    for room in Room::ALL {
        let doors = view
            .players
            .iter()
            .map(|player| view.kit.distance(player.room, room));
        let urgency = (urgency[room as usize], 3);
        inputs.one_of([urgency, (doors.min().unwrap_or(0), 3)]);
        inputs.one_of([urgency, (view.kit.distance(next.room, room), 3)]);
    }
}

fn describe_the_hand(
    inputs: &mut Inputs,
    view: &View,
    aloft: u8,
    urgency: [u8; Room::ALL.len()],
    first: Option<Stop>,
) {
    let faces: Handful = view.faces(view.usable()).collect();
    let (planes, rerolls) = (faces.count(Face::Plane), view.turn.rerolls);
    inputs.one_of([(aloft, 7), (rerolls, 4)]);
    inputs.one_of([(faces.len() + aloft, 8), (rerolls, 3)]);
    inputs.one_of([(view.hq.map_or(0, |face| face as u8 + 1), 7)]);
    let flight = first.map_or(0, |stop| view.flying_cost(stop.city));
    inputs.one_of([(planes, 5), (flight, 5)]);
    let wild = if view.plays(Role::Engineer) {
        planes
    } else {
        0
    };
    let work = inputs.table([3, 4, 3]);
    for room in Room::ALL {
        let fitting = match room.face() {
            Some(Face::Plane) => planes,
            Some(face) => faces.count(face) + wild,
            None => {
                let is_new = |&&face: &&Face| faces.count(face) > 0 && view.takes(room, face);
                Face::ALL.iter().filter(is_new).count() as u8 + wild.saturating_sub(1)
            }
        };
        let (walk, start) = (view.walking_cost(room), view.filled_for_assigning(room));
        let free = (faces.len() + aloft).saturating_sub(walk);
        let (mut filled, mut short) = (start, 0);
        while let Some(size) = view.group_after(room, filled) {
            let dice = filled + size - start;
            if dice > fitting.min(free) {
                short = if dice > free { 0 } else { dice - fitting };
                break;
            }
            filled += size;
        }
        let urgency = urgency[room as usize];
        inputs.one_of([(urgency, 3), (walk, 4)]);
        inputs.one_of([(urgency, 3), (if filled > start { filled } else { 0 }, 6)]);
        inputs.one_of([(urgency, 3), (fitting.min(free), 4)]);
        if short > 0 && (aloft > 0 || rerolls > 0) {
            inputs.count(work, [urgency, short - 1, aloft.div_ceil(3)]);
        }
    }
}
